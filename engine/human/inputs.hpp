#pragma once

#include <span>
#include <vector>

#include "human/choice.hpp"
#include "human/glance.hpp"
#include "rules/line.hpp"

namespace rookery::human {

/// How many rows of weights the facts of a position and of a move have.
inline constexpr int kPositionRows = 1147;
inline constexpr int kMoveRows = 1923;

/// What the policy net is told of a position and of each legal move, as the rows that apply.
struct Inputs {
  struct Option {
    Move move;
    Glance glance;
    /// Where its rows end in `move_rows`. They begin where those of the move before end.
    std::size_t rows_end = 0;
  };

  [[nodiscard]] std::span<const Row> rows_of(std::size_t option) const {
    const std::size_t first = option == 0 ? 0 : options[option - 1].rows_end;
    return std::span(move_rows).subspan(first, options[option].rows_end - first);
  }

  std::vector<Row> position_rows;
  std::vector<Row> move_rows;
  std::vector<Option> options;
};

/// The position has a legal move. The line may have no moves, as when only a FEN is known.
[[nodiscard]] Inputs inputs_of(const Line& line, Evaluator& evaluator);

}  // namespace rookery::human
