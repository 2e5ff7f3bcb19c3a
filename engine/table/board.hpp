#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "notation/fen.hpp"
#include "search/analyst.hpp"
#include "table/record.hpp"

namespace rookery {

enum class Detail : std::uint8_t { Brief, Full };

struct PlayedMove {
  std::string san;
  std::string uci;
};

/// What an engine player is asked, and what it answers.
struct EngineOrder {
  int level;
  Budget budget;
  std::uint64_t seed;
};
struct EngineChoice {
  std::string move;
  bool would_draw;
};

/// All that the table knows of the game being played on it. White is whoever moves first from the
/// usual start.
class Board {
 public:
  virtual ~Board() = default;

  [[nodiscard]] virtual std::unique_ptr<Board> clone() const = 0;
  [[nodiscard]] virtual Color turn() const = 0;
  [[nodiscard]] virtual std::string fen() const = 0;
  [[nodiscard]] virtual std::vector<std::string> legal_moves() const = 0;
  [[nodiscard]] virtual std::optional<Outcome> outcome(DrawRule rule) const = 0;
  [[nodiscard]] virtual std::optional<Termination> claimable() const = 0;
  [[nodiscard]] virtual bool can_win(Color side) const = 0;

  /// A refused move changes nothing.
  [[nodiscard]] virtual Result<PlayedMove> play(std::string_view move) = 0;
  virtual void rewind_to(std::size_t plies) = 0;

  /// The board's part of a briefing.
  [[nodiscard]] virtual std::string describe(Color viewer, Assistance assistance,
                                             Detail detail) const = 0;
  virtual Pending think(Analyst& analyst, const EngineOrder& order,
                        std::function<void(Result<EngineChoice>)> done) const = 0;

  /// For the tools that only chess has; null in any other game.
  [[nodiscard]] virtual const Line* chess() const = 0;
};

[[nodiscard]] CastlingRules castling_rules_of(std::optional<Variant> variant);

/// The board at the start of a game.
[[nodiscard]] Result<std::unique_ptr<Board>> make_board(const Rules& rules);

/// The variant and start of a new game, from as much as its creator said.
struct Opening {
  Variant variant;
  std::string fen;
  std::vector<std::string> warnings{};
};
[[nodiscard]] Result<Opening> choose_opening(std::optional<Variant> variant, std::string_view fen,
                                             std::uint64_t seed);

}  // namespace rookery
