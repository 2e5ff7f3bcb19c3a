#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.hpp"

namespace rookery::fuzz {

/// One of our parsers, with what has to hold whatever it is given.
struct Target {
  std::string_view name;
  /// Throws if it does not hold.
  void (*check)(std::string_view input);
  /// Sound inputs to start from.
  std::vector<std::string> (*seeds)();
  /// How many inputs the tests try, which is a few seconds' worth under the sanitizers.
  int quick_runs;
};

[[nodiscard]] Target fen_target();
[[nodiscard]] Target move_target();
[[nodiscard]] Target pgn_target();
[[nodiscard]] Target csv_target();
[[nodiscard]] Target picture_target();
[[nodiscard]] Target uci_line_target();
[[nodiscard]] Target model_target();
[[nodiscard]] Target tool_target();
[[nodiscard]] Target mcp_target();

[[nodiscard]] inline std::vector<Target> all_targets() {
  return {fen_target(),      move_target(),  pgn_target(),  csv_target(), picture_target(),
          uci_line_target(), model_target(), tool_target(), mcp_target()};
}

/// Small pieces, after a longer one. The last may be empty.
[[nodiscard]] inline std::vector<std::string_view> pieces_of(std::string_view file) {
  std::vector<std::string_view> pieces = {file.substr(0, 64)};
  const std::size_t step = 1 + file.size() % 13;
  for (std::size_t at = 64; at <= file.size(); at += step) pieces.push_back(file.substr(at, step));
  return pieces;
}

inline void require(bool holds, const std::string& claim) {
  if (!holds) throw std::logic_error("Untrue: " + claim);
}

/// With one word, number or byte changed, or with a piece of one of `others` put in.
[[nodiscard]] std::string mutated(std::string input, const std::vector<std::string>& others,
                                  Random& random);

}  // namespace rookery::fuzz
