#pragma once

#include <algorithm>

#include "rules/position.hpp"
#include "search/terms.hpp"

namespace rookery {

// A Tally is told `add<side>(weight index, count)` for each feature found. The searcher's tally
// sums weights; the fitter's lists the features. So the two cannot disagree.

template <Color kUs>
int placement_term(const Position& position, Role role, Square square) {
  const int mirror = position.king(kUs).file() < 4 ? 7 : 0;
  return terms::kPlacement[role * 64 + (square.seen_by(kUs).ordinal() ^ mirror)];
}

template <Color kUs>
SquareSet passed_pawns(const Position& position) {
  const SquareSet own = position.pieces(kUs, Pawn);
  const SquareSet stopped = position.pieces(~kUs, Pawn).ahead(~kUs);
  return own - stopped - stopped.beside() - own.ahead(~kUs);
}

template <Color kUs, class Tally>
void count_king_cover(const Position& position, Tally& tally) {
  const Square king = position.king(kUs);
  const SquareSet rank = SquareSet::of_rank(king.rank());
  const auto nearest_rank = [](SquareSet pawns) {
    return pawns ? (kUs == White ? pawns.first() : pawns.last()).seen_by(kUs).rank() : 0;
  };
  const int middle = std::clamp(king.file(), 1, 6);
  for (int file = middle - 1; file <= middle + 1; ++file) {
    const SquareSet front = SquareSet::of_file(file) & (rank | rank.ahead(kUs));
    const int row = std::min(file, 7 - file) * 8;
    tally.template add<kUs>(terms::kShelter[row + nearest_rank(front & position.pieces(kUs, Pawn))],
                            1);
    tally.template add<kUs>(terms::kStorm[row + nearest_rank(front & position.pieces(~kUs, Pawn))],
                            1);
  }
}

/// All that depends on pawns and kings alone, and can therefore be cached.
template <Color kUs, class Tally>
void count_pawn_features(const Position& position, Tally& tally) {
  const auto add = [&](int term, int count = 1) { tally.template add<kUs>(term, count); };
  const auto rank_of = [](Square square) { return square.seen_by(kUs).rank(); };
  const SquareSet own = position.pieces(kUs, Pawn);
  const SquareSet files = own | own.ahead(White) | own.ahead(Black);
  const SquareSet isolated = own - files.beside();
  const SquareSet opposed = position.pieces(~kUs, Pawn).ahead(~kUs);

  add(terms::kMaterial[Pawn], own.count());
  add(terms::kDoubledPawn[0], (own & own.ahead(kUs)).count());
  add(terms::kIsolatedPawn[0], (isolated - opposed).count());
  add(terms::kIsolatedPawn[1], (isolated & opposed).count());
  add(placement_term<kUs>(position, King, position.king(kUs)));
  for (const Square pawn : own) add(placement_term<kUs>(position, Pawn, pawn));
  for (const Square pawn : own& own.beside()) add(terms::kPhalanx[rank_of(pawn)]);
  for (const Square pawn : own& attacks::pawns(kUs, own)) add(terms::kDefendedPawn[rank_of(pawn)]);
  for (const Square pawn : passed_pawns<kUs>(position)) {
    const Square stop = pawn.step(forward(kUs));
    add(terms::kPassedPawn[rank_of(pawn)]);
    add(terms::kPasserOwnKing[rank_of(pawn)], std::min(distance(position.king(kUs), stop), 5));
    add(terms::kPasserEnemyKing[rank_of(pawn)], std::min(distance(position.king(~kUs), stop), 5));
  }
  count_king_cover<kUs>(position, tally);
}

}  // namespace rookery
