#include "vision/lattice.hpp"

#include <array>
#include <bitset>

namespace rookery::vision {
namespace {

/// In squares from the seed. It is more than a board has, so that a larger chequer shows as one.
constexpr int kFarthest = 9;
constexpr int kSpan = 2 * kFarthest + 1;
/// How far from its place a crossing may lie, in squares.
constexpr float kSlack = 0.11F;

/// Least squares. The guess counts as a little evidence, for when the nodes lie in one line.
Frame fit(const std::vector<Lattice::Node>& nodes, const Crossings& crossings, const Frame& guess) {
  constexpr float kGuessWeight = 0.05F;
  const float share = 1 / float(nodes.size());
  Point mean_node;
  Point mean_point;
  for (const Lattice::Node& node : nodes) {
    mean_node = mean_node + Point{float(node.column), float(node.row)} * share;
    mean_point = mean_point + crossings.all()[node.crossing].point * share;
  }
  float columns = kGuessWeight;
  float rows = kGuessWeight;
  float both = 0;
  Point by_column = guess.across * kGuessWeight;
  Point by_row = guess.down * kGuessWeight;
  for (const Lattice::Node& node : nodes) {
    const Point place = Point{float(node.column), float(node.row)} - mean_node;
    const Point point = crossings.all()[node.crossing].point - mean_point;
    columns += place.x * place.x;
    rows += place.y * place.y;
    both += place.x * place.y;
    by_column = by_column + point * place.x;
    by_row = by_row + point * place.y;
  }
  const float scale = 1 / (columns * rows - both * both);
  const Point across = (by_column * rows - by_row * both) * scale;
  const Point down = (by_row * columns - by_column * both) * scale;
  return {mean_point - across * mean_node.x - down * mean_node.y, across, down};
}

}  // namespace

Lattice Lattice::grow(const Crossings& crossings, int seed, const Frame& guess) {
  const Crossing& first = crossings.all()[seed];
  Lattice lattice{guess, {{0, 0, seed}}};
  std::bitset<std::size_t{kSpan} * kSpan> tried;
  const auto try_place = [&](int column, int row) {
    if (std::max(std::abs(column), std::abs(row)) > kFarthest) return;
    auto is_tried = tried[(row + kFarthest) * kSpan + column + kFarthest];
    if (is_tried || (column == 0 && row == 0)) return;
    is_tried = true;
    const auto found =
        crossings.near(lattice.frame.at(float(column), float(row)), 0.5F + kSlack * guess.across.x,
                       first.falls == ((column + row) % 2 == 0));
    if (found) lattice.nodes.push_back({column, row, *found});
  };
  for (std::size_t grown = 0; grown < lattice.nodes.size();) {
    for (const std::size_t wave_end = lattice.nodes.size(); grown < wave_end; ++grown) {
      const Node from = lattice.nodes[grown];
      for (const int row : {from.row - 1, from.row, from.row + 1})
        for (const int column : {from.column - 1, from.column, from.column + 1})
          try_place(column, row);
    }
    lattice.frame = fit(lattice.nodes, crossings, guess);
  }
  return lattice;
}

}  // namespace rookery::vision
