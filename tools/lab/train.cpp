// Trains the net of engine/search/network.hpp with Adam, on one thread.

#include <algorithm>
#include <cmath>
#include <fstream>
#include <numbers>

#include <fmt/core.h>

#include "base/random.hpp"
#include "lab.hpp"
#include "search/network.hpp"
#include "shards.hpp"

namespace rookery::lab {
namespace {

using namespace network;

constexpr std::size_t kBatch = 4096;
constexpr float kFirstRate = 0.002F;
constexpr float kDecay = 0.02F;
/// Errors are measured in expected scores, so that one in a won position counts for little.
constexpr float kCentipawnsOfLogit = 250;
/// The last hundredth of the labels is never trained on.
constexpr std::size_t kHeldOutShare = 100;

struct Sample {
  SquareSet occupied;
  /// In the order of `occupied`.
  std::array<Piece, 32> pieces;
  ByColor<Square> kings;
  Color turn;
  float expected_score;
};

float sigmoid(float logit) {
  return 1 / (1 + std::exp(-logit));
}

Sample sample_of(const LabelRecord& record) {
  const auto for_mover = float(record.turn == White ? record.score : -record.score);
  Sample sample{.occupied = record.occupied,
                .turn = record.turn,
                .expected_score = sigmoid(for_mover / kCentipawnsOfLogit)};
  int index = 0;
  for (const Square square : record.occupied) {
    const Piece piece = sample.pieces[index] = record.piece(index);
    if (piece.role() == King) sample.kings[piece.color()] = square;
    ++index;
  }
  return sample;
}

// The parameters lie in one array, in the order of `Weights`.
constexpr std::size_t kBiases = std::size_t{kInputs} * kWidth;
constexpr std::size_t kOutputs = kBiases + kWidth;
constexpr std::size_t kOutputBiases = kOutputs + std::size_t{kOutputLayers} * 2 * kWidth;
constexpr std::size_t kParameters = kOutputBiases + kOutputLayers;

constexpr float one_of(std::size_t parameter) {
  if (parameter < kOutputs) return kHiddenOne;
  return parameter < kOutputBiases ? kOutputOne : kHiddenOne;
}

class Trainer {
 public:
  explicit Trainer(Random& random) {
    for (std::size_t index = 0; index < kOutputBiases; ++index)
      exact_[index] = float(random.fraction() - 0.5) * (index < kBiases ? 0.1F : 0.2F);
    std::fill_n(exact_.begin() + kBiases, kWidth, 0.2F);
    rounded_ = exact_;
  }

  /// Returns the squared error, and adds its gradient to the next step's if it `learns`.
  float see(const Sample& sample, bool learns);
  void step(float rate);

  [[nodiscard]] std::string packed() const {
    std::string bytes;
    for (std::size_t index = 0; index < kParameters; ++index)
      bytes += char(std::lround(rounded_[index] * one_of(index)));
    return bytes;
  }

 private:
  using Numbers = std::vector<float>;

  Numbers exact_ = Numbers(kParameters);
  /// Errors are those of the weights as they will be stored, so the net learns to live with that.
  Numbers rounded_;
  Numbers gradient_ = Numbers(kParameters);
  Numbers momentum_ = Numbers(kParameters);
  Numbers variance_ = Numbers(kParameters);
};

float Trainer::see(const Sample& sample, bool learns) {
  using Layer = std::array<float, kWidth>;
  const int count = sample.occupied.count();
  const std::size_t outputs = kOutputs + std::size_t(output_layer(count)) * 2 * kWidth;
  const std::size_t output_bias = kOutputBiases + std::size_t(output_layer(count));
  std::array<std::array<std::size_t, 32>, 2> rows;
  std::array<Layer, 2> hidden;
  float output = rounded_[output_bias];
  for (std::size_t half = 0; half < 2; ++half) {
    const Color side = half == 0 ? sample.turn : ~sample.turn;
    const Viewpoint view = Viewpoint::of_king(side, sample.kings[side]);
    Layer sum;
    std::copy_n(&rounded_[kBiases], kWidth, sum.begin());
    int piece = 0;
    for (const Square square : sample.occupied) {
      const std::size_t row = std::size_t(view.input(sample.pieces[piece], square)) * kWidth;
      rows[half][piece++] = row;
      for (std::size_t unit = 0; unit < kWidth; ++unit) sum[unit] += rounded_[row + unit];
    }
    for (std::size_t unit = 0; unit < kWidth; ++unit) {
      const float value = hidden[half][unit] = std::min(std::max(sum[unit], 0.0F), 1.0F);
      output += value * value * rounded_[outputs + half * kWidth + unit];
    }
  }
  const float score = sigmoid(output * kLabelUnit / kCentipawnsOfLogit);
  const float error = score - sample.expected_score;
  if (!learns) return error * error;

  const float slope = error * score * (1 - score);
  gradient_[output_bias] += slope;
  for (std::size_t half = 0; half < 2; ++half) {
    Layer back;
    for (std::size_t unit = 0; unit < kWidth; ++unit) {
      const float value = hidden[half][unit];
      const std::size_t weight = outputs + half * kWidth + unit;
      back[unit] = (value < 1 ? 2 * value : 0) * slope * rounded_[weight];
      gradient_[weight] += slope * value * value;
      gradient_[kBiases + unit] += back[unit];
    }
    for (int piece = 0; piece < count; ++piece) {
      float* row = &gradient_[rows[half][piece]];
      for (std::size_t unit = 0; unit < kWidth; ++unit) row[unit] += back[unit];
    }
  }
  return error * error;
}

void Trainer::step(float rate) {
  for (std::size_t index = 0; index < kParameters; ++index) {
    const float gradient = std::exchange(gradient_[index], 0);
    const float momentum = momentum_[index] = 0.9F * momentum_[index] + 0.1F * gradient;
    const float variance = variance_[index] =
        0.999F * variance_[index] + 0.001F * gradient * gradient;
    const float moved =
        exact_[index] - rate * (momentum / (std::sqrt(variance) + 1e-6F) + kDecay * exact_[index]);
    const float one = one_of(index);
    exact_[index] = std::min(std::max(moved, -kLargestWeight / one), kLargestWeight / one);
    rounded_[index] = std::nearbyint(exact_[index] * one) / one;
  }
}

}  // namespace

Result<> train(const TrainOptions& options) {
  auto records = read_shards(options.labels);
  if (!records) return fail(records.error());
  if (records->size() < kHeldOutShare) return bad_request("There are too few labels.");
  const auto first_held = records->end() - std::ssize(*records) / std::ptrdiff_t(kHeldOutShare);
  const std::vector<LabelRecord> held_out(first_held, records->end());
  records->erase(first_held, records->end());
  Random random(options.seed);
  Trainer trainer(random);
  const double total = double(options.epochs) * double(records->size());
  std::size_t seen = 0;
  for (int epoch = 1; epoch <= options.epochs; ++epoch) {
    shuffle(*records, random);
    double trained = 0;
    for (const LabelRecord& record : *records) {
      trained += trainer.see(sample_of(record), true);
      if (++seen % kBatch == 0)
        trainer.step(kFirstRate * float(1 + std::cos(std::numbers::pi * double(seen) / total)) / 2);
    }
    double held = 0;
    for (const LabelRecord& record : held_out) held += trainer.see(sample_of(record), false);
    fmt::print(stderr, "Epoch {}: mean squared error {:.6f}, held out {:.6f}\n", epoch,
               trained / double(records->size()), held / double(held_out.size()));
  }
  if (!(std::ofstream(options.output, std::ios::binary) << trainer.packed() << std::flush))
    return bad_request("Cannot write " + options.output + ".");
  return {};
}

}  // namespace rookery::lab
