#include "human/prediction.hpp"

#include <cmath>
#include <numeric>

#include "base/short_sort.hpp"
#include "human/calculation_weights.hpp"
#include "human/rating.hpp"
#include "search/calibration.hpp"
#include "search/outcome_odds.hpp"

namespace rookery::human {
namespace {

constexpr std::size_t kMostCalculated = 10;
constexpr double kRarestCalculated = 1.0 / 148;
/// A rare move that a person plays has a reason, and one that is drawn by lot has none. So moves
/// are made rarer still in proportion as they fall below this probability.
constexpr double kRareMove = 0.001;
constexpr Budget kCalculation{.depth = 9, .nodes = 20'000};

void normalize(std::vector<double>& weights) {
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  for (double& weight : weights) weight /= total;
}

std::vector<double> softmax(std::vector<double> logits) {
  const double highest = *std::max_element(logits.begin(), logits.end());
  for (double& logit : logits) logit = std::exp(logit - highest);
  normalize(logits);
  return logits;
}

std::optional<Score> score_in(const SearchReport& calculation, Move move) {
  for (const ScoredLine& line : calculation.lines) {
    if (line.moves[0] == move) return line.score;
  }
  return std::nullopt;
}

const Impression& best_at_a_glance(std::span<const Impression> impressions) {
  return *std::max_element(impressions.begin(), impressions.end(),
                           [](const auto& a, const auto& b) { return a.score < b.score; });
}

}  // namespace

const Prediction::Option& Prediction::of(Move move) const {
  return *std::find_if(options.begin(), options.end(),
                       [&](const Option& option) { return option.move == move; });
}

std::vector<Impression> first_impressions(const PolicyNet& net, const Line& line, int rating) {
  Evaluator evaluator(network::small_net());
  const Inputs inputs = inputs_of(line, evaluator);
  const std::vector<double> logits = net.logits(inputs, rating);
  const std::vector<double> shares = softmax(logits);
  std::vector<Impression> impressions;
  impressions.reserve(logits.size());
  for (const Inputs::Option& option : inputs.options)
    impressions.push_back({option.move, logits[impressions.size()], shares[impressions.size()],
                           calibration::to_reported(option.glance.settled)});
  short_sort(impressions.begin(), impressions.end(),
             [](const auto& a, const auto& b) { return a.logit > b.logit; });
  return impressions;
}

SearchRequest calculation_for(Line line, std::span<const Impression> impressions) {
  SearchRequest request{.line = std::move(line),
                        .budget = kCalculation,
                        .starts_fresh = true,
                        .is_handicapped = true};
  const Move tempting = best_at_a_glance(impressions).move;
  for (std::size_t rank = 0; const Impression& seen : impressions) {
    const bool is_likely = rank++ < kMostCalculated && seen.probability > kRarestCalculated;
    if (is_likely || seen.move == tempting) request.root_moves.push_back(seen.move);
  }
  request.lines = int(request.root_moves.size());
  return request;
}

std::vector<Merits> merits_of(std::span<const Impression> impressions,
                              const SearchReport& calculation) {
  constexpr Score kDecided = 1500;
  const Score best = calculation.lines[0].score;
  const double best_glance = winning_chances(best_at_a_glance(impressions).score);
  std::vector<Merits> merits;
  merits.reserve(impressions.size());
  for (const Impression& seen : impressions) {
    const std::optional<Score> calculated = score_in(calculation, seen.move);
    const Score score = calculated.value_or(std::min(seen.score, best));
    const double glance_loss = best_glance - winning_chances(seen.score);
    const double loss = winning_chances(best) - winning_chances(score);
    const Score pawns_lost =
        std::clamp(best, -kDecided, kDecided) - std::clamp(score, -kDecided, kDecided);
    const int mate = moves_to_mate(score).value_or(0);
    merits.push_back({seen.logit, glance_loss, std::sqrt(glance_loss), calculated ? 0.0 : 1.0, loss,
                      std::sqrt(loss), std::min(pawns_lost / 1000.0, 1.0),
                      mate > 0 ? 1.0 / mate : 0, mate < 0 ? -1.0 / mate : 0});
  }
  return merits;
}

Prediction predict(std::span<const Impression> impressions, const SearchReport& calculation,
                   int rating) {
  Merits weights{};
  for (std::size_t index = 0; index < weights.size(); ++index) {
    const auto [middle, slope] = kCalculationWeights[index];
    weights[index] = middle + slope * skill_of(rating) +
                     kExtraCare[index] * std::max(rating - kExtraCareFrom, 0) / 1000;
  }
  std::vector<double> scores;
  for (const Merits& merits : merits_of(impressions, calculation))
    scores.push_back(std::inner_product(merits.begin(), merits.end(), weights.begin(), 0.0));
  std::vector<double> shares = softmax(std::move(scores));
  for (double& share : shares) share *= share / (share + kRareMove);
  normalize(shares);
  Prediction prediction{.best = calculation.lines[0]};
  for (std::size_t index = 0; const Impression& seen : impressions)
    prediction.options.push_back({seen.move, shares[index++], score_in(calculation, seen.move)});
  short_sort(prediction.options.begin(), prediction.options.end(),
             [](const auto& a, const auto& b) { return a.probability > b.probability; });
  return prediction;
}

}  // namespace rookery::human
