#pragma once

#include <string>
#include <vector>

#include "fields/fields.hpp"

namespace rookery {

/// What a model has answered.
struct Choice {
  /// As it was written, legal or not; empty if there is none.
  std::string move;
  /// Cut to the longest that a move may carry.
  std::string comment;
  bool accepts_draw = false;
  bool resigns = false;

  ROOKERY_FIELDS(move, comment, accepts_draw, resigns)
};

/// Reads the last "MOVE:" line; else a JSON object with a `move`; else "move:" within a line; else
/// a lone word, or the last that is one of `legal_moves`. A "COMMENT:" line never names the move.
[[nodiscard]] Choice read_choice(std::string_view text,
                                 const std::vector<std::string>& legal_moves);

}  // namespace rookery
