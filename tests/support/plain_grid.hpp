#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace rookery {

/// Connect Four as a child would write it, with nothing in common with the engine's bitboards.
struct PlainGrid {
  /// By column and row: 0, or 1 for the first player and -1 for the second.
  std::array<std::array<int, 6>, 7> cells{};
  std::array<int, 7> heights{};
  int mover = 1;

  [[nodiscard]] bool has_room(int column) const { return heights[column] < 6; }

  [[nodiscard]] int run(int column, int row, int across, int up, int player) const {
    int length = 0;
    for (column += across, row += up;
         column >= 0 && column < 7 && row >= 0 && row < 6 && cells[column][row] == player;
         column += across, row += up)
      ++length;
    return length;
  }

  [[nodiscard]] bool would_win(int column, int player) const {
    const auto line = [&](int across, int up) {
      return run(column, heights[column], across, up, player) +
             run(column, heights[column], -across, -up, player);
    };
    return has_room(column) && std::max({line(1, 0), line(0, 1), line(1, 1), line(1, -1)}) >= 3;
  }

  [[nodiscard]] PlainGrid after(int column) const {
    PlainGrid next = *this;
    next.cells[column][next.heights[column]++] = mover;
    next.mover = -mover;
    return next;
  }

  [[nodiscard]] std::uint64_t count_games(int depth) const {
    std::uint64_t games = 0;
    for (int column = 0; column < 7; ++column) {
      if (!has_room(column)) continue;
      games += depth == 1 ? 1 : would_win(column, mover) ? 0 : after(column).count_games(depth - 1);
    }
    return games;
  }

  /// For the mover with perfect play from both: 1, 0 or -1.
  [[nodiscard]] int value_of(int column) const {
    return would_win(column, mover) ? 1 : -after(column).value();
  }
  [[nodiscard]] int value() const {
    int best = -2;
    for (int column = 0; column < 7 && best < 1; ++column) {
      if (has_room(column)) best = std::max(best, value_of(column));
    }
    return best == -2 ? 0 : best;
  }
};

}  // namespace rookery
