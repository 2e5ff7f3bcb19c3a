#pragma once

#include "human/policy_net.hpp"
#include "search/search_types.hpp"

/// What a person of some rating would play. As a person does, the model first sees which moves
/// suggest themselves, and then calculates those. A stronger player heeds the calculation more.
namespace rookery::human {

struct Impression {
  Move move;
  double logit;
  double probability;
  /// At a glance, as scores are reported.
  Score score;
};

struct Prediction {
  struct Option {
    Move move;
    double probability;
    /// Only a move that was calculated has one.
    std::optional<Score> score;
  };

  [[nodiscard]] const Option& of(Move move) const;

  /// Every legal move, the likeliest first.
  std::vector<Option> options;
  /// What the calculation found best.
  ScoredLine best;
};

/// Of every legal move, the likeliest first. The position must have one.
[[nodiscard]] std::vector<Impression> first_impressions(const PolicyNet& net, const Line& line,
                                                        int rating);
/// The search of the moves that are worth a look. It gives the same answer on every host.
[[nodiscard]] SearchRequest calculation_for(Line line, std::span<const Impression> impressions);
[[nodiscard]] Prediction predict(std::span<const Impression> impressions,
                                 const SearchReport& calculation, int rating);

/// What counts for and against a move. calculation_weights.hpp names each, and gives its weight.
using Merits = std::array<double, 9>;
[[nodiscard]] std::vector<Merits> merits_of(std::span<const Impression> impressions,
                                            const SearchReport& calculation);

}  // namespace rookery::human
