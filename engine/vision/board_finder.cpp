#include "vision/board_finder.hpp"

#include <array>
#include <cmath>

#include "vision/lattice.hpp"

namespace rookery::vision {
namespace {

/// The sides of the squares that are looked for in each picture of the pyramid, in pixels.
constexpr float kLeastSquare = 9;
constexpr float kMostSquare = 38;
/// These two bound the time, at the cost of tiny boards in huge or busy pictures.
constexpr std::size_t kMostPixels = 4'200'000;
constexpr std::size_t kMostSeeds = 4000;
/// Of the 49 inside a board. Pieces, arrows and highlights hide the others.
constexpr int kLeastCrossings = 22;

/// The median of the square's four corners, which a piece mostly leaves free.
float shade_of(const GreyImage& image, const Frame& board, int column, int row) {
  std::array<float, 4> corners{};
  float* corner = corners.data();
  for (const float down : {0.15F, 0.85F})
    for (const float across : {0.15F, 0.85F})
      *corner++ =
          image.cut(board.around(float(column) + across, float(row) + down, 0.2F), 1).at(0, 0);
  std::sort(corners.begin(), corners.end());
  return (corners[1] + corners[2]) / 2;
}

/// How many neighbours differ as light from dark, or 0 if some rank or file is not chequered.
int chequering(const GreyImage& image, const Frame& board) {
  std::array<std::array<float, 8>, 8> signed_shades{};
  float sum = 0;
  for (int row = 0; row < 8; ++row)
    for (int column = 0; column < 8; ++column)
      sum += signed_shades[row][column] =
          shade_of(image, board, column, row) * ((row + column) % 2 == 0 ? 1.0F : -1.0F);
  const float contrast = sum / 32;
  if (std::abs(contrast) < 4) return 0;
  int total = 0;
  for (int line = 0; line < 8; ++line) {
    int in_rank = 0;
    int in_file = 0;
    for (int at = 0; at < 7; ++at) {
      in_rank += int((signed_shades[line][at] + signed_shades[line][at + 1]) / contrast > 0.2F);
      in_file += int((signed_shades[at][line] + signed_shades[at + 1][line]) / contrast > 0.2F);
    }
    if (std::min(in_rank, in_file) < 3) return 0;
    total += in_rank + in_file;
  }
  return total >= 80 ? total : 0;
}

/// A board may lose a little to a tight crop, but not the middle of a square.
bool lies_within(const GreyImage& image, const Frame& board) {
  for (const float row : {0.35F, 7.65F}) {
    for (const float column : {0.35F, 7.65F}) {
      const Point point = board.at(column, row);
      if (std::min(point.x, point.y) < 0 || point.x > float(image.width) ||
          point.y > float(image.height))
        return false;
    }
  }
  return true;
}

/// Whether the chequer goes on past an edge of the board whose corner is at `left` and `top`.
bool goes_on(const Lattice& lattice, int left, int top) {
  constexpr int kMostStrays = 5;
  std::array<int, 4> on_edge{};
  for (const Lattice::Node& node : lattice.nodes) {
    const int column = node.column - left;
    const int row = node.row - top;
    if (column == 0 || column == 8) ++on_edge[column / 8];
    if (row == 0 || row == 8) ++on_edge[2 + row / 8];
  }
  return *std::max_element(on_edge.begin(), on_edge.end()) > kMostStrays;
}

/// The eight by eight squares that the lattice shows, unless it is a larger chequer or a part.
std::optional<Frame> board_in(const Lattice& lattice, const GreyImage& image) {
  std::optional<Frame> best;
  int best_evidence = 0;
  for (int top = -7; top < 0; ++top) {
    for (int left = -7; left < 0; ++left) {
      const auto inside =
          int(std::count_if(lattice.nodes.begin(), lattice.nodes.end(), [&](auto node) {
            return node.column > left && node.column < left + 8 && node.row > top &&
                   node.row < top + 8;
          }));
      const int outside = int(lattice.nodes.size()) - inside;
      if (inside < kLeastCrossings || 2 * outside > inside || goes_on(lattice, left, top)) continue;
      const Frame board{lattice.frame.at(float(left), float(top)), lattice.frame.across,
                        lattice.frame.down};
      const int pairs = lies_within(image, board) ? chequering(image, board) : 0;
      if (pairs == 0 || pairs + inside <= best_evidence) continue;
      best = board;
      best_evidence = pairs + inside;
    }
  }
  return best;
}

/// Axes from the seed to a crossing on its right and one below it, which are about as far.
std::vector<Frame> guesses_from(const Crossing& seed, const Crossings& crossings) {
  constexpr float kMostTilt = 3;
  constexpr float kMostStretch = 0.13F;
  std::vector<Frame> guesses;
  for (const int right : crossings.between(seed.point + Point{kLeastSquare, -kMostTilt},
                                           seed.point + Point{kMostSquare, kMostTilt})) {
    if (crossings.all()[right].falls == seed.falls) continue;
    const Point across = crossings.all()[right].point - seed.point;
    const auto below = crossings.near(seed.point + Point{-across.y, across.x},
                                      0.5F + kMostStretch * across.x, !seed.falls);
    if (below) guesses.push_back({seed.point, across, crossings.all()[*below].point - seed.point});
  }
  return guesses;
}

std::vector<Frame> boards_in(const GreyImage& image) {
  const Crossings crossings(image);
  std::vector<Frame> boards;
  std::vector<bool> is_spent(crossings.all().size());
  for (int seed = 0; seed < int(std::min(is_spent.size(), kMostSeeds)); ++seed) {
    if (is_spent[seed]) continue;
    for (const Frame& guess : guesses_from(crossings.all()[seed], crossings)) {
      const Lattice lattice = Lattice::grow(crossings, seed, guess);
      if (lattice.nodes.size() < kLeastCrossings) continue;
      const auto board = board_in(lattice, image);
      if (board) boards.push_back(*board);
      if (board || lattice.nodes.size() > 64)
        for (const Lattice::Node& node : lattice.nodes) is_spent[node.crossing] = true;
    }
  }
  return boards;
}

}  // namespace

std::vector<GreyImage> pyramid_of(GreyImage picture) {
  std::vector<GreyImage> pyramid;
  pyramid.push_back(std::move(picture));
  while (float(std::min(pyramid.back().width, pyramid.back().height)) >= 2 * 8 * kLeastSquare)
    pyramid.push_back(pyramid.back().halved());
  return pyramid;
}

std::optional<Frame> find_board(std::span<const GreyImage> pyramid) {
  std::optional<Frame> largest;
  for (std::size_t level = 0; level < pyramid.size(); ++level) {
    if (pyramid[level].pixels.size() > kMostPixels) continue;
    for (const Frame& found : boards_in(pyramid[level])) {
      const Frame board = found.scaled(float(1 << level));
      // One board is often seen at two sizes, and the first sight is the sharper.
      if (!largest || board.across.x > largest->across.x * 1.02F) largest = board;
    }
  }
  return largest;
}

}  // namespace rookery::vision
