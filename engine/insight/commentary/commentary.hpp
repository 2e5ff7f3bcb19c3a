#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/line.hpp"

namespace rookery {

enum class Truth : std::uint8_t { True, False, Unchecked };
constexpr std::array<std::string_view, 3> names_of(Truth /*tag*/) {
  return {"true", "false", "unchecked"};
}

struct Claim {
  /// As it stands in the commentary.
  std::string text;
  Truth verdict;
  /// Of a false claim: what the board shows instead.
  std::string fact;
  /// Where `text` begins in the commentary, in bytes.
  std::size_t begin = 0;
  /// If it is nothing but moves, and they can be played.
  std::optional<Line> line;
};

/// Checks English prose about the position at the end of `game`: its moves, and what it says of
/// pieces, attacks, pins, checks and mates. A claim that the board does not bear out is only
/// unchecked where it may be about another position, as a plan is. So is a sentence with no claim.
/// Numbered moves may also be among those that were played `later`.
[[nodiscard]] std::vector<Claim> check_commentary(const Line& game, std::string_view text,
                                                  std::span<const Move> later = {});

}  // namespace rookery
