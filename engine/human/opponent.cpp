#include "human/opponent.hpp"

#include <cmath>

#include "human/rating.hpp"
#include "insight/attack_facts.hpp"
#include "insight/material.hpp"
#include "rules/legal_moves.hpp"

namespace rookery::human {
namespace {

constexpr Score kWon = 500;
constexpr Score kHopeless = -700;

bool lets_go_of_a_win(const Line& line, const Prediction& prediction, Move move) {
  if (prediction.best.score < kWon) return false;
  const Line next = line.after(move);
  const auto outcome = next.outcome(DrawRule::Auto);
  return outcome ? !outcome->winner : next.occurrences() > 1;
}

bool has_just_missed_mate(const Line& line) {
  const std::size_t plies = line.moves().size();
  return plies >= 2 && !mates_in_one(line.prefix(plies - 2).position()).empty();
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
  // People overlook a mate again and again, but an opponent that does only drags the game out.
  if (is_mate(prediction.best.score) && has_just_missed_mate(line)) return chosen;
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
  const bool is_won =
      prediction.best.score >= kWon ||
      (!position.officers(~position.turn()) && material_advantage(position, position.turn()) >= 5);
  return is_won && position.halfmove_clock() >= kPliesWithoutProgress;
}

bool resigns(const Line& line, const Prediction& prediction, int rating, Random& random) {
  // Whoever sets up a won position wants to play it out, and so does one who is about to mate.
  constexpr std::size_t kEarliestPly = 16;
  constexpr int kMateToAllow = -2;
  const Score score = prediction.best.score;
  const int deficit = material_advantage(line.position(), ~line.position().turn());
  if (line.moves().size() < kEarliestPly || score > kHopeless || deficit < 3 ||
      moves_to_mate(score) >= kMateToAllow)
    return false;
  // A queen down, 2% of beginners resign at each move and 8% of strong players. This resigns
  // about twice as readily, since it knows that the game is lost.
  const double a_queen_down = 0.11 + 0.08 * skill_of(rating);
  return random.fraction() < a_queen_down * std::min(deficit, 12) / 9;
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
