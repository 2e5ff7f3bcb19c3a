#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "rules/position.hpp"

namespace rookery {

/// `Auto` ends a game at threefold repetition or fifty moves. `Claim` follows FIDE: a player may
/// claim those, and fivefold repetition or seventy-five moves end it.
enum class DrawRule : std::uint8_t { Auto, Claim };
constexpr std::array<std::string_view, 2> names_of(DrawRule /*tag*/) {
  return {"auto", "claim"};
}

enum class Termination : std::uint8_t {
  Checkmate,
  Stalemate,
  Threefold,
  FiftyMove,
  InsufficientMaterial,
  Fivefold,
  SeventyFiveMove,
  Resignation,
  Timeout,
  Agreement,
  Forfeit,
  Aborted,
  FourInARow,
  BoardFull,
  Adjudication,
};
constexpr std::array<std::string_view, 15> names_of(Termination /*tag*/) {
  return {"checkmate", "stalemate",         "threefold",     "fifty-move", "insufficient-material",
          "fivefold",  "seventy-five-move", "resignation",   "timeout",    "agreement",
          "forfeit",   "aborted",           "four-in-a-row", "board-full", "adjudication"};
}

struct Outcome {
  Termination termination;
  std::optional<Color> winner;
  bool operator==(const Outcome&) const = default;
};

/// "1-0", "0-1", "1/2-1/2", or "*" for a game that goes on or was aborted.
[[nodiscard]] std::string_view result_of(const std::optional<Outcome>& outcome);

/// A game's own words.
struct Terms {
  std::string_view game;
  ByColor<std::string_view> sides;
  /// What a player does to win.
  std::string_view goal;
};
inline constexpr Terms kChessTerms{"Chess", {title_of(White), title_of(Black)}, "mate"};

/// Such as "White wins by checkmate."
[[nodiscard]] std::string describe(const Outcome& outcome, const Terms& terms = kChessTerms);

/// Whether `color` could still mate if the opponent helped. It errs only towards yes: it knows
/// too little material, and kings shut in by locked pawns.
[[nodiscard]] bool can_mate(const Position& position, Color color);

}  // namespace rookery
