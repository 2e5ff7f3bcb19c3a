#pragma once

#include <string>
#include <vector>

namespace rookery {

/// What a model has answered.
struct Choice {
  /// As it was written, legal or not; empty if there is none.
  std::string move{};
  /// Cut to the longest that a move may carry.
  std::string comment{};
  bool accepts_draw = false;
  bool resigns = false;
};

/// Reads a JSON object with a `move`, wherever it stands in the text; else the last "MOVE:" line;
/// else the last word that is one of `legal_moves`.
[[nodiscard]] Choice read_choice(std::string_view text,
                                 const std::vector<std::string>& legal_moves);

}  // namespace rookery
