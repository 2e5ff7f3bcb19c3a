#pragma once

#include <optional>
#include <string>
#include <vector>

#include "insight/replay.hpp"

/// The material that a line wins, counted once the captures have ended.
namespace rookery {

/// Whether, after so many plies, nobody is in check and no capture or promotion comes next.
[[nodiscard]] bool is_at_rest(const Replay& line, std::size_t plies);

struct Spoils {
  struct Capture {
    std::size_t ply;
    /// As it stood at the start, so a pawn that has promoted is still a pawn.
    Role role;
  };

  /// How much of the line it takes to win them.
  std::size_t plies = 0;
  int pawns = 0;
  /// Without even trades, the dearest first.
  std::vector<Capture> won;
  std::vector<Capture> given;
  /// The ply at which the winner promotes.
  std::optional<std::size_t> promotion;

  /// Such as "the exchange" or "the queen for a rook and a pawn". `with_square` asks for "the pawn
  /// on e5", where that is all that is won and it falls where it stood.
  [[nodiscard]] std::string words(const Replay& line, bool with_square) const;
};

/// The first time that a side has won material for good, unless it soon wins far more. What it has
/// won by then in the `other` line too does not count as winning.
[[nodiscard]] std::optional<Spoils> spoils_of(const Replay& line, Color side,
                                              const Replay* other = nullptr);

}  // namespace rookery
