#include "human/opponent.hpp"

#include <cmath>

#include "human/rating.hpp"
#include "insight/material.hpp"
#include "rules/legal_moves.hpp"

namespace rookery::human {
namespace {

constexpr Score kWon = 500;
constexpr Score kHopeless = -700;

/// In pawns, for the side to move.
int material_lead(const Position& position) {
  return material_advantage(position) * (position.turn() == White ? 1 : -1);
}

bool lets_go_of_a_win(const Line& line, const Prediction& prediction, Move move) {
  if (prediction.best.score < kWon) return false;
  const Line next = line.after(move);
  const auto outcome = next.outcome(DrawRule::Auto);
  return outcome ? !outcome->winner : next.occurrences() > 1;
}

/// The chance that two such players would choose different moves.
double disagreement(const Prediction& prediction) {
  double chance = 1;
  for (const Prediction::Option& option : prediction.options)
    chance -= option.probability * option.probability;
  return chance;
}

}  // namespace

Move choose_move(const Line& line, const Prediction& prediction, Random& random) {
  Move chosen = prediction.best.moves[0];
  double total = 0;
  for (const auto& [move, probability, score] : prediction.options) {
    if (lets_go_of_a_win(line, prediction, move)) continue;
    total += probability;
    if (random.fraction() * total < probability) chosen = move;
  }
  return chosen;
}

bool needs_a_plan(const Line& line, const Prediction& prediction) {
  constexpr int kPliesWithoutProgress = 10;
  const Position& position = line.position();
  const bool is_won = prediction.best.score >= kWon ||
                      (!position.officers(~position.turn()) && material_lead(position) >= 5);
  return is_won && position.halfmove_clock() >= kPliesWithoutProgress;
}

bool resigns(const Line& line, const Prediction& prediction, int rating, Random& random) {
  // Whoever sets up a won position wants to play it out, and so does one who is about to mate.
  constexpr std::size_t kEarliestPly = 16;
  constexpr int kMateToAllow = -2;
  const Score score = prediction.best.score;
  if (line.moves().size() < kEarliestPly || score > kHopeless ||
      material_lead(line.position()) > -3 || moves_to_mate(score) >= kMateToAllow)
    return false;
  // Stronger players give up sooner.
  return random.fraction() < 0.25 + 0.15 * skill_of(rating);
}

Milliseconds thinking_time(const Line& line, const Prediction& prediction,
                           const std::optional<TimeLeft>& clock, Random& random) {
  constexpr double kUsualWithoutClock = 3000;
  constexpr double kLongestUsual = 12'000;
  constexpr double kMovesToPlanFor = 50;
  constexpr double kPliesOfOpening = 16;
  const double usual =
      clock ? std::min(double(clock->remaining) / kMovesToPlanFor + double(clock->increment) / 2,
                       kLongestUsual)
            : kUsualWithoutClock;
  const double difficulty = 0.2 + 1.2 * disagreement(prediction);
  const double unfamiliarity = std::min(0.15 + double(line.moves().size()) / kPliesOfOpening, 1.0);
  // Most moves are quick, and a few take several times as long.
  const double whim = std::exp(1.2 * (random.fraction() + random.fraction() - 1));
  const double wanted = std::min(usual * difficulty * unfamiliarity * whim, 3 * usual);
  return Milliseconds(clock ? std::min(wanted, double(clock->remaining) / 8) : wanted);
}

}  // namespace rookery::human
