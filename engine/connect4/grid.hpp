#pragma once

#include <bit>
#include <cstdint>
#include <optional>

#include "rules/outcome.hpp"

/// Connect Four. Red moves first, and so is the table's White.
namespace rookery::connect4 {

inline constexpr int kColumns = 7;
inline constexpr int kRows = 6;
inline constexpr int kCells = kColumns * kRows;
inline constexpr Terms kTerms{"Connect Four", {"Red", "Yellow"}, "connect four"};

/// A bit for each cell, column by column from the bottom. A spare bit above each column keeps a
/// line from running on into the next.
using Cells = std::uint64_t;
inline constexpr int kColumnStride = kRows + 1;

/// Columns and rows count from 0, at the bottom left.
constexpr Cells cell_at(int column, int row) {
  return Cells{1} << (column * kColumnStride + row);
}
constexpr Cells column_cells(int column) {
  return cell_at(column, kRows) - cell_at(column, 0);
}
constexpr Cells row_cells(int row) {
  Cells cells = 0;
  for (int column = 0; column < kColumns; ++column) cells |= cell_at(column, row);
  return cells;
}
/// Of the first of `cells`.
constexpr int column_of(Cells cells) {
  return std::countr_zero(cells) / kColumnStride;
}
constexpr int row_of(Cells cells) {
  return std::countr_zero(cells) % kColumnStride;
}

inline constexpr Cells kFloor = row_cells(0);
inline constexpr Cells kAllCells = kFloor * column_cells(0);
/// Up, along, and the two diagonals.
inline constexpr std::array kDirections = {1, kColumnStride, kColumnStride - 1, kColumnStride + 1};

/// Those of `cells` that lie in a line of four.
constexpr Cells fours_in(Cells cells) {
  Cells fours = 0;
  for (const int step : kDirections) {
    const Cells pairs = cells & cells >> step;
    const Cells starts = pairs & pairs >> 2 * step;
    fours |= starts | starts << step | starts << 2 * step | starts << 3 * step;
  }
  return fours;
}

class Grid {
 public:
  constexpr Grid() = default;
  /// No disc floats, and Red has as many as Yellow or one more.
  explicit constexpr Grid(ByColor<Cells> discs)
      : discs_(discs), count_(std::popcount(discs[White] | discs[Black])) {}

  [[nodiscard]] constexpr Cells discs(Color side) const { return discs_[side]; }
  [[nodiscard]] constexpr Cells taken() const { return discs_[White] | discs_[Black]; }
  [[nodiscard]] constexpr int count() const { return count_; }
  [[nodiscard]] constexpr Color turn() const { return Color(count_ % 2); }
  [[nodiscard]] constexpr std::optional<Color> owner(Cells cell) const {
    if ((taken() & cell) == 0) return std::nullopt;
    return (discs_[White] & cell) != 0 ? White : Black;
  }
  /// Different for every grid, since the sum marks each column's height too.
  [[nodiscard]] constexpr Cells key() const { return discs_[White] + taken(); }

  /// Where the next disc of each column would land.
  [[nodiscard]] constexpr Cells landings() const { return (taken() + kFloor) & kAllCells; }
  /// Empty if the column is full.
  [[nodiscard]] constexpr Cells landing(int column) const {
    return landings() & column_cells(column);
  }
  [[nodiscard]] constexpr Grid after(Cells landing) const {
    Grid next = *this;
    next.discs_[turn()] |= landing;
    ++next.count_;
    return next;
  }

  /// The empty cells, within reach or not, where a disc would give `side` four.
  [[nodiscard]] constexpr Cells threats(Color side) const {
    const Cells own = discs_[side];
    Cells found = 0;
    for (const int step : kDirections) {
      const Cells after_two = own << step & own << 2 * step;
      const Cells before_two = own >> step & own >> 2 * step;
      found |= after_two & (own << 3 * step | own >> step);
      found |= before_two & (own >> 3 * step | own << step);
    }
    return found & kAllCells & ~taken();
  }
  [[nodiscard]] constexpr Cells wins_at_once(Color side) const {
    return threats(side) & landings();
  }
  /// The landings on top of which `side` would win.
  [[nodiscard]] constexpr Cells gifts_to(Color side) const {
    return threats(side) >> 1 & landings();
  }

  [[nodiscard]] constexpr Cells fours() const {
    return fours_in(discs_[White]) | fours_in(discs_[Black]);
  }
  /// Whether some line is still free of the opponent's discs.
  [[nodiscard]] constexpr bool can_win(Color side) const {
    return fours_in(kAllCells & ~discs_[~side]) != 0;
  }
  [[nodiscard]] constexpr std::optional<Outcome> outcome() const {
    if (fours() != 0) return Outcome{Termination::FourInARow, ~turn()};
    if (count_ == kCells) return Outcome{Termination::BoardFull};
    return std::nullopt;
  }

 private:
  ByColor<Cells> discs_{};
  int count_ = 0;
};

}  // namespace rookery::connect4
