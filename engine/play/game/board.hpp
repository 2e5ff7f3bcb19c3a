#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "notation/fen.hpp"
#include "picture/scene.hpp"
#include "play/game/board_view.hpp"
#include "play/game/record.hpp"
#include "search/analyst.hpp"
#include "search/level_ratings.hpp"
#include "tools/detail.hpp"

namespace rookery {

class Pool;

struct PlayedMove {
  std::string san;
  std::string uci;
};

/// What an engine player is asked, and what it answers.
struct EngineOrder {
  double level;
  Budget budget;
  std::uint64_t seed;
  /// Games that share this number take turns at the engine.
  std::uint64_t caller = 0;
  Pool* pool = nullptr;
};
struct EngineChoice {
  std::string move;
  bool would_draw;
  /// The time of the search itself, without any wait for the engine.
  Milliseconds think_time;
  bool resigns = false;
};

/// All that the table knows of the game being played on it. White is whoever moves first from the
/// usual start.
class Board {
 public:
  using Chosen = std::function<void(Result<EngineChoice>)>;

  virtual ~Board() = default;

  [[nodiscard]] virtual std::unique_ptr<Board> clone() const = 0;
  [[nodiscard]] virtual Color turn() const = 0;
  [[nodiscard]] virtual std::string fen() const = 0;
  /// Whether `fen` is this position, however it is written.
  [[nodiscard]] virtual Result<bool> is_at(std::string_view fen) const = 0;
  [[nodiscard]] virtual std::vector<std::string> legal_moves() const = 0;
  [[nodiscard]] virtual std::optional<Outcome> outcome(DrawRule rule) const = 0;
  [[nodiscard]] virtual std::optional<Termination> claimable() const = 0;
  [[nodiscard]] virtual bool can_win(Color side) const = 0;

  /// A refused move changes nothing.
  [[nodiscard]] virtual Result<PlayedMove> play(std::string_view move) = 0;
  virtual void rewind_to(std::size_t plies) = 0;

  [[nodiscard]] virtual bool engine_accepts_draw(Color side) const = 0;
  /// Never calls back before it has returned.
  virtual Pending think(Analyst& analyst, Clock& clock, const EngineOrder& order,
                        Chosen done) const = 0;

  /// The board's part of a briefing.
  [[nodiscard]] virtual std::string describe(Color viewer, Assistance assistance,
                                             Detail detail) const = 0;
  /// The safety report, a sentence each.
  [[nodiscard]] virtual std::vector<std::string> dangers(Color viewer) const = 0;
  [[nodiscard]] virtual Scene scene(Color bottom) const = 0;
  /// The FEN after each move.
  [[nodiscard]] virtual Texts fens() const = 0;
  [[nodiscard]] virtual BoardStatus status(bool shows_moves) const = 0;
  [[nodiscard]] virtual BoardFrames frames(bool shows_moves) const = 0;
  [[nodiscard]] virtual BoardFacts facts() const = 0;

  /// For the tools that only chess has; null in any other game.
  [[nodiscard]] virtual const Line* chess() const = 0;
};

/// The variant and start of a new game.
struct Opening {
  Variant variant;
  std::string fen;
  std::vector<std::string> warnings;
};

/// All that the table knows of a kind of game before there is a board.
struct Ruleset {
  Terms terms;
  Ladder level_ratings;
  /// The board at the start of a game.
  Result<std::unique_ptr<Board>> (*make_board)(const Rules& rules);
  /// From as much as a game's creator said.
  Result<Opening> (*choose_opening)(std::optional<Variant> variant, std::string_view fen,
                                    std::uint64_t seed);
};

extern const Ruleset kChessRules;
extern const Ruleset kConnect4Rules;

[[nodiscard]] inline const Ruleset& ruleset_of(std::optional<Variant> variant) {
  return variant == Variant::Connect4 ? kConnect4Rules : kChessRules;
}

[[nodiscard]] Variant variant_of(const Position& position);
[[nodiscard]] CastlingRules castling_rules_of(std::optional<Variant> variant);

}  // namespace rookery
