#include "search/evaluator.hpp"

#include "search/endgame.hpp"
#include "search/piece_features.hpp"
#include "search/weights.hpp"

namespace rookery {
namespace {

struct WeightedSum {
  Tapered total;

  template <Color kSide>
  void add(int term, int count) {
    total.add(kWeights[term], kSide == White ? count : -count);
  }
};

}  // namespace

const Evaluator::PawnEntry& Evaluator::pawn_entry(const Position& position) {
  PawnEntry& entry = pawn_cache_[position.pawn_key() % kPawnEntries];
  if (entry.key != position.pawn_key()) {
    WeightedSum sum;
    count_pawn_features<White>(position, sum);
    count_pawn_features<Black>(position, sum);
    entry = {position.pawn_key(), passed_pawns<White>(position) | passed_pawns<Black>(position),
             sum.total};
  }
  return entry;
}

Score Evaluator::evaluate(const Position& position) {
  const int sign = position.turn() == White ? 1 : -1;
  if (const auto score = bare_king_score(position)) return sign * *score;
  const PawnEntry& pawns = pawn_entry(position);
  WeightedSum sum{pawns.score};
  PieceFeatures(position, sum).count(pawns.passers);

  const int phase = game_phase(position);
  const Score blend =
      (sum.total.middlegame() * phase + sum.total.endgame() * (kFullPhase - phase)) / kFullPhase;
  return sign * blend * winning_scale(position, blend > 0 ? White : Black) / kFullScale;
}

}  // namespace rookery
