#include "distance.hpp"

#include <algorithm>
#include <cstdlib>

namespace rookery::openings {
namespace {

constexpr int kNever = 1000;
/// A pawn's cost holds its captures, in this unit, above its moves.
constexpr int kPawnCapture = 32;
constexpr std::array kCountsAtStart = {8, 2, 2, 2, 1, 1};

/// The least total cost of giving each target a source of its own.
template <class Cost>
int cheapest_pairing(SquareSet sources, SquareSet targets, const Cost& cost) {
  if (!targets) return 0;
  const Square target = targets.first();
  int least = kNever;
  for (const Square source : sources) {
    const int first = cost(source, target);
    if (first >= least) continue;
    least = std::min(least, first + cheapest_pairing(sources - SquareSet::of(source),
                                                     targets - SquareSet::of(target), cost));
  }
  return least;
}

int pawn_cost(Color color, Square from, Square to) {
  const int ranks = to.seen_by(color).rank() - from.seen_by(color).rank();
  const int files = std::abs(to.file() - from.file());
  if (ranks < 1 || files > ranks) return kNever;
  const bool steps_twice = from.seen_by(color).rank() == 1 && ranks - files >= 2;
  return files * kPawnCapture + ranks - int(steps_twice);
}

/// Exact up to two moves, on a board that is empty but for `obstacles`.
int piece_moves(Piece piece, Square from, Square to, SquareSet obstacles) {
  if (piece.role() == King) return distance(from, to);
  const SquareSet reach = attacks::of(piece, from, obstacles);
  if (reach.has(to)) return 1;
  if ((reach & attacks::of(piece, to, obstacles)) - obstacles) return 2;
  if (SquareSet::dark().has(from) != SquareSet::dark().has(to))
    return piece.role() == Bishop ? kNever : 3;
  return piece.role() == Knight ? 4 : 3;
}

/// The moves that one side needs to bring its pieces to their squares in `to`.
class SideDistance {
 public:
  SideDistance(const Position& from, const Position& to, Color color)
      : from_(from),
        to_(to),
        color_(color),
        obstacles_((from.pieces(White, Pawn) & to.pieces(White, Pawn)) |
                   (from.pieces(Black, Pawn) & to.pieces(Black, Pawn))) {}

  /// Its captures, and a step for each piece that has to leave home, if only to be captured.
  [[nodiscard]] int other_work() const {
    const SquareSet home = SquareSet::of_rank(home_rank(color_));
    const SquareSet leaving = from_.pieces(color_) - to_.pieces(color_);
    return captures() + (leaving & (home | home.advanced(color_))).count();
  }

  [[nodiscard]] int moves() const {
    const int pawns = cheapest_pairing(from_.pieces(color_, Pawn) - obstacles_,
                                       to_.pieces(color_, Pawn) - obstacles_,
                                       [&](Square a, Square b) { return pawn_cost(color_, a, b); });
    if (pawns >= kNever || pawns / kPawnCapture > captures()) return kNever;
    int total = pawns % kPawnCapture + king_and_rook_moves();
    for (const Role role : {Knight, Bishop, Queen})
      total += role_moves(role, from_.pieces(color_, role));
    return std::max(total, captures());
  }

 private:
  [[nodiscard]] int captures() const {
    return from_.pieces(~color_).count() - to_.pieces(~color_).count();
  }

  [[nodiscard]] int role_moves(Role role, SquareSet sources) const {
    const SquareSet targets = to_.pieces(color_, role);
    SquareSet movers = sources - targets;
    if (targets.count() > kCountsAtStart[role]) movers |= from_.pieces(color_, Pawn) - obstacles_;
    return cheapest_pairing(movers, targets - sources, [&](Square a, Square b) {
      if (from_.pieces(Pawn).has(a)) return 7 - a.seen_by(color_).rank();
      return piece_moves({color_, role}, a, b, obstacles_);
    });
  }

  [[nodiscard]] int king_and_rook_moves() const {
    const SquareSet rooks = from_.pieces(color_, Rook);
    int least = role_moves(King, from_.pieces(color_, King)) + role_moves(Rook, rooks);
    if (to_.castling_rooks(color_)) return least;
    for (const Square rook : from_.castling_rooks(color_)) {
      const Move castling(from_.king(color_), rook, Move::Castling);
      const SquareSet after =
          (rooks - SquareSet::of(rook)) | SquareSet::of(castling.rook_landing());
      least = std::min(
          least, 1 + role_moves(King, SquareSet::of(castling.landing())) + role_moves(Rook, after));
    }
    return least;
  }

  const Position& from_;
  const Position& to_;
  Color color_;
  /// The pawns that stay where they are.
  SquareSet obstacles_;
};

/// A quick test for what no move gives back.
bool has_lost_something(const Position& from, const Position& to) {
  const SquareSet unmoved_pawns = (to.pieces(White, Pawn) & SquareSet::of_rank(1)) |
                                  (to.pieces(Black, Pawn) & SquareSet::of_rank(6));
  return (unmoved_pawns - from.pieces(Pawn)) || (to.castling_rooks() - from.castling_rooks()) ||
         to.pieces(White).count() > from.pieces(White).count() ||
         to.pieces(Black).count() > from.pieces(Black).count();
}

}  // namespace

std::optional<Distance> distance_between(const Position& from, const Position& to) {
  if (has_lost_something(from, to)) return std::nullopt;
  const SideDistance mover(from, to, from.turn());
  const int first = mover.moves();
  if (first >= kNever) return std::nullopt;
  const SideDistance other(from, to, ~from.turn());
  const int second = other.moves();
  if (second >= kNever) return std::nullopt;
  int plies = std::max(2 * first - 1, 2 * second);
  if ((plies % 2 == 0) != (from.turn() == to.turn())) ++plies;
  return Distance{plies, first + second + mover.other_work() + other.other_work()};
}

}  // namespace rookery::openings
