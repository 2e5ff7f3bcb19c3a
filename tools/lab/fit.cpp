// Fits the evaluation's weights by gradient descent. The error is measured in winning chances, so
// that a pawn matters more in a level position than in a won one.

#include <cmath>
#include <fstream>
#include <span>

#include <fmt/core.h>

#include "arena/openings.hpp"
#include "base/text.hpp"
#include "lab.hpp"
#include "notation/fen.hpp"
#include "search/endgame.hpp"
#include "search/piece_features.hpp"

namespace rookery::lab {
namespace {

constexpr double kChancePerCentipawn = 0.00368208;
constexpr std::size_t kBatch = 4096;
constexpr std::size_t kOneHeldOutIn = 20;

struct Feature {
  std::int16_t term;
  std::int16_t count;
};

struct Sample {
  std::vector<Feature> features;
  /// What a middlegame and an endgame weight count for here.
  std::array<double, 2> shares{};
  double chance = 0;
};

using Weights = std::vector<std::array<double, 2>>;

double winning_chance(double centipawns) {
  return 1 / (1 + std::exp(-kChancePerCentipawn * centipawns));
}

struct FeatureCounts {
  std::array<int, terms::kWeightCount> counts{};

  template <Color kSide>
  void add(int term, int count) {
    counts[term] += kSide == White ? count : -count;
  }
};

Sample make_sample(const Position& position, int score) {
  FeatureCounts tally;
  count_pawn_features<White>(position, tally);
  count_pawn_features<Black>(position, tally);
  PieceFeatures(position, tally)
      .count(passed_pawns<White>(position) | passed_pawns<Black>(position));
  Sample sample;
  for (int term = 0; term < terms::kWeightCount; ++term) {
    if (tally.counts[term] != 0)
      sample.features.push_back({std::int16_t(term), std::int16_t(tally.counts[term])});
  }
  const double scale = double(winning_scale(position, score > 0 ? White : Black)) / kFullScale;
  const double phase = double(game_phase(position)) / kFullPhase;
  sample.shares = {scale * phase, scale * (1 - phase)};
  sample.chance = winning_chance(score);
  return sample;
}

Result<std::vector<Sample>> read_samples(const std::string& path) {
  std::vector<Sample> samples;
  std::ifstream file(path);
  std::size_t number = 0;
  for (std::string row; std::getline(file, row);) {
    ++number;
    const auto fields = split(trim(row), ';');
    const auto fen = parse_fen(fields.front());
    const auto score = parse_integer<int>(fields.back());
    if (!fen || !score) return bad_request(fmt::format("Line {} is not FEN;score.", number));
    if (!bare_king_score(fen->position)) samples.push_back(make_sample(fen->position, *score));
  }
  if (samples.size() < kOneHeldOutIn) return bad_request("There are too few labels.");
  return samples;
}

double predict(const Sample& sample, const Weights& weights) {
  double score = 0;
  for (const auto [term, count] : sample.features) {
    score += count * (weights[term][0] * sample.shares[0] + weights[term][1] * sample.shares[1]);
  }
  return winning_chance(score);
}

double root_mean_square_error(std::span<const Sample> samples, const Weights& weights) {
  double sum = 0;
  for (const Sample& sample : samples) sum += std::pow(predict(sample, weights) - sample.chance, 2);
  return std::sqrt(sum / double(samples.size()));
}

/// The Adam optimiser, with a slight pull to zero that tames the weights of rare features.
class Optimiser {
 public:
  void step(std::span<const Sample> batch, double rate, Weights& weights) {
    constexpr double kShrinkage = 2e-8;
    Weights gradient(weights.size());
    for (const Sample& sample : batch) {
      const double chance = predict(sample, weights);
      const double slope = (chance - sample.chance) * chance * (1 - chance) / double(batch.size());
      for (const auto [term, count] : sample.features) {
        for (const int phase : {0, 1})
          gradient[term][phase] += slope * count * sample.shares[phase];
      }
    }
    for (std::size_t term = 0; term < weights.size(); ++term) {
      for (const int phase : {0, 1}) {
        const bool is_material = int(term) < terms::kMaterial.size;
        const double slope =
            gradient[term][phase] + (is_material ? 0 : kShrinkage * weights[term][phase]);
        double& mean = mean_[term][phase];
        double& square = square_[term][phase];
        mean += 0.1 * (slope - mean);
        square += 0.001 * (slope * slope - square);
        weights[term][phase] -= rate * mean / (std::sqrt(square) + 1e-9);
      }
    }
  }

 private:
  Weights mean_ = Weights(terms::kWeightCount);
  Weights square_ = Weights(terms::kWeightCount);
};

void print_header(const Weights& weights) {
  fmt::print(
      "// Written by `rookery-lab fit`; docs/engine.md tells how.\n#pragma once\n\n"
      "#include \"search/score.hpp\"\n#include \"search/terms.hpp\"\n\nnamespace rookery {{\n\n"
      "// clang-format off\ninline constexpr std::array<Tapered, terms::kWeightCount> kWeights = "
      "{{{{");
  for (const terms::Term& term : terms::kAll) {
    fmt::print("\n  // {}", term.name);
    for (int index = 0; index < term.size; ++index) {
      const auto& [middlegame, endgame] = weights[term[index]];
      fmt::print("{} {{{:4},{:4}}},", index % 8 == 0 ? "\n " : "", std::lround(middlegame),
                 std::lround(endgame));
    }
  }
  fmt::print("\n}}}};\n// clang-format on\n\n}}  // namespace rookery\n");
}

}  // namespace

Result<> fit(const FitOptions& options) {
  auto samples = read_samples(options.labels);
  if (!samples) return fail(samples.error());
  // The file's end is held out before shuffling, so that no game has positions on both sides.
  const auto kept = std::ptrdiff_t(samples->size() - samples->size() / kOneHeldOutIn);
  const std::vector<Sample> held_out(samples->begin() + kept, samples->end());
  samples->resize(std::size_t(kept));

  Weights weights(terms::kWeightCount);
  constexpr std::array kFirstGuess = {100.0, 300.0, 300.0, 500.0, 900.0};
  for (int role = 0; role < terms::kMaterial.size; ++role)
    weights[terms::kMaterial[role]].fill(kFirstGuess[role]);
  Optimiser optimiser;
  Random random(options.seed);
  for (int epoch = 0; epoch < options.epochs; ++epoch) {
    shuffle(*samples, random);
    const double rate = 1.0 - double(epoch) / options.epochs;
    for (std::size_t at = 0; at < samples->size(); at += kBatch) {
      optimiser.step(std::span(*samples).subspan(at, std::min(kBatch, samples->size() - at)), rate,
                     weights);
    }
    fmt::print(stderr, "epoch {}: held-out error {:.4f}\n", epoch + 1,
               root_mean_square_error(held_out, weights));
  }
  // A shallow search flatters the side to move. This term has soaked that up, so it is set anew.
  weights[terms::kTempo[0]] = {20, 15};
  print_header(weights);
  return {};
}

}  // namespace rookery::lab
