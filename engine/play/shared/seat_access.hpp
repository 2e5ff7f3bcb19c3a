#pragma once

#include <optional>
#include <string>

#include "play/play.hpp"

namespace rookery {

struct GameArguments {
  std::string game_id;
  /// Only there for the schema: the token is taken before any handler runs.
  std::string seat_token;

  void list(Fields& fields) {
    fields("game_id", game_id, rule::kGameId);
    fields("seat_token", seat_token, rule::text(256));
  }
};

struct SeatArguments : GameArguments {
  std::optional<Color> side;

  void list(Fields& fields) {
    GameArguments::list(fields);
    fields("side", side, rule::kSide);
  }
};

/// A relay's caller at one game, and which of its seats they have proved to be theirs.
struct SeatAccess {
  enum Purpose : std::uint8_t {
    /// Anyone may; `side` is only the point of view.
    Watch,
    /// Needs a seat.
    Attend,
    /// Needs a seat, and tells even a stranger first that the game is over.
    Play,
  };

  Call& call;
  Live live;
  /// The digest of the caller's token or, without one, of their identity.
  std::string key;
  /// The side acted for, or seen from. A spectator may have none.
  std::optional<Color> side;

  /// At the game that the call names, or that its token or identity has a seat in.
  static Task<SeatAccess> find(rookery::Play& play, Call& call, SeatArguments named,
                               Purpose purpose);

  [[nodiscard]] const Game& game() const { return live->game(); }
  [[nodiscard]] const std::string& game_id() const { return game().record().id; }
  [[nodiscard]] bool holds(Color color) const { return game().seat(color).opens_to(key); }
  [[nodiscard]] bool is_seated() const { return side && holds(*side); }
  [[nodiscard]] Player player() const { return {live, *side, key}; }
  /// No evaluation is ever part of what a player is told.
  [[nodiscard]] Sight sight() const;
  /// Notes that a seated caller has been told the offers and answers that stand now.
  void mark_news_heard() const;
};

/// The game that has taken this one's place, or itself if none has.
Task<Live> follow_resets(Table& table, Live live);

/// Makes a new game's seat the caller's, and returns its token.
[[nodiscard]] std::string reserve_seat(const Call& call, Seat& seat);
/// Claims an open seat for the caller, and gives its token.
Task<std::string> claim_seat(const Call& call, Live live, Color side, std::string name);

}  // namespace rookery
