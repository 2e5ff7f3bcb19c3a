#include "arena/match.hpp"

namespace rookery {

std::optional<Match::Pairing> Match::next() {
  if (begun_ == points_.size()) return std::nullopt;
  const std::size_t game = begun_++;
  return Pairing{game, game / 2, game % 2 == 0 ? White : Black};
}

void Match::record(const Pairing& pairing, const Outcome& outcome) {
  points_[pairing.game] = outcome.winner ? double(outcome.winner == pairing.first_player) : 0.5;
}

Match::Standing Match::standing() const {
  Standing standing;
  std::vector<double> pair_scores;
  for (std::size_t game = 0; game < points_.size(); ++game) {
    const std::optional<double> points = points_[game];
    if (!points) continue;
    ++(points == 1 ? standing.wins : points == 0 ? standing.losses : standing.draws);
    if (game % 2 == 1 && points_[game - 1])
      pair_scores.push_back((*points + *points_[game - 1]) / 2);
  }
  if (!pair_scores.empty()) standing.elo = estimate_elo(pair_scores);
  return standing;
}

}  // namespace rookery
