#pragma once

#include "models/prompt.hpp"
#include "play/table/ports.hpp"

/// What a game's models were asked, and what they answered.
namespace rookery {

/// One question for a move, and what came of it.
struct Exchange {
  enum class Ending : std::uint8_t {
    /// The request is still open, was withdrawn, or failed.
    Unanswered,
    Moved,
    Illegal,
    /// The reply was cut off, refused or empty.
    NoMove,
    /// It resigned, or took a draw.
    EndedGame,
  };

  /// As it was last sent. A command's has only the prompt.
  struct Request {
    IfAny<std::string> model;
    IfAny<std::string> effort;
    IfAny<double> temperature;
    IfAny<int> max_tokens;
    IfAny<bool> has_picture;
    IfAny<bool> has_schema;
    IfAny<std::string> instructions;
    std::string prompt;

    ROOKERY_FIELDS(model, effort, temperature, max_tokens, has_picture, has_schema, instructions,
                   prompt)
  };

  struct Reply {
    Spread<ModelReply> said;
    IfAny<std::string> reasoning;

    ROOKERY_FIELDS(said, reasoning)
  };

  std::string game_id;
  /// The game's number in its arena.
  IfAny<int> round;
  /// The number that the move is to have, from 1.
  int ply = 0;
  Color side = White;
  std::string player;
  std::string fen;
  Milliseconds at = 0;
  Milliseconds ms = 0;
  Request request;
  /// Why each sending failed that did. These are the provider's words.
  IfAny<Texts> faults;
  IfAny<Reply> reply;
  Ending outcome = Ending::Unanswered;
  /// The move that was made, in SAN, or the illegal one as it was written.
  IfAny<std::string> move;
  /// What the player is told before it is asked again.
  IfAny<std::string> feedback;
  IfAny<bool> forfeits;

  /// For the side to move.
  [[nodiscard]] static Exchange begin(const Game& game, Milliseconds now);
  /// Notes the reply, and what `answer` makes of the game.
  void conclude(const Game& game, const ModelReply& said, const ExternalPlayers::Answer& answer);
  /// `number` tells apart those of one moment. An exchange that is stored again replaces itself.
  [[nodiscard]] Write stored(std::int64_t number) const;

  ROOKERY_FIELDS(game_id, round, ply, side, player, fen, at, ms, request, faults, reply, outcome,
                 move, feedback, forfeits)
};
constexpr std::array<std::string_view, 5> names_of(Exchange::Ending /*tag*/) {
  return {"unanswered", "moved", "illegal", "no-move", "ended-game"};
}

inline constexpr const char* kJsonLinesMediaType = "application/jsonl; charset=utf-8";

/// All of a game's exchanges as JSON Lines, by ply and then by time. A provider's words may name
/// the operator's account, so only those who may read problems get the `faults`.
Task<std::string> transcript_lines(Store& store, std::string game_id, const Principal& reader);

void add_transcript_routes(Catalogue& catalogue);

}  // namespace rookery
