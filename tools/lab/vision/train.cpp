// Trains the model of engine/vision/model.hpp with AdamW. No sample is shown twice.

#include <fstream>
#include <future>
#include <numbers>

#include <Eigen/Core>
#include <fmt/format.h>

#include "../lab.hpp"
#include "samples.hpp"
#include "vision/model.hpp"

namespace rookery::lab {
namespace {

using vision::kLayers;
using vision::Layer;
/// A row for each place of each sample, and a column for each channel.
using Matrix = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
/// For each layer, a row of weights for each tap and input, and a last row of biases.
using Parameters = std::array<Matrix, kLayers.size()>;

/// The same on every machine, so that a seed gives one model.
constexpr int kWorkers = 2;
constexpr int kSamplesOfWorker = 32;
constexpr float kPeakRate = 0.0015F;
constexpr int kWarmUpSteps = 300;
constexpr float kDecay = 0.05F;
/// The share of belief that goes to the wrong answers, which keeps the scores' gaps meaningful.
constexpr float kDoubt = 0.02F;
constexpr int kStepsOfReport = 500;

Parameters zeros() {
  Parameters all;
  for (std::size_t index = 0; index < all.size(); ++index)
    all[index].setZero(kLayers[index].fan_in() + 1, kLayers[index].outputs);
  return all;
}

/// Calls `visit(row, column, source)` for each run of a layer's inputs under its kernel.
void for_each_run(const Layer& layer, const auto& visit) {
  for (int sample = 0; sample < kSamplesOfWorker; ++sample)
    for (int place = 0; place < layer.places(); ++place)
      layer.for_each_tap(place, [&](int tap, int source) {
        visit(sample * layer.places() + place, tap * layer.inputs,
              sample * layer.side * layer.side + source);
      });
}

/// Works out the gradient for some samples.
class Worker {
 public:
  Worker() {
    for (std::size_t index = 0; index < kLayers.size(); ++index) {
      const Layer& layer = kLayers[index];
      windows_[index].setZero(Eigen::Index{kSamplesOfWorker} * layer.places(), layer.fan_in() + 1);
      windows_[index].rightCols(1).setOnes();
    }
    values_[0].resize(Eigen::Index{kSamplesOfWorker} * vision::kPatchSide * vision::kPatchSide, 1);
  }

  void learn(const Parameters& parameters, const Art& art, std::uint64_t first_seed) {
    float* input = values_[0].data();
    for (int& answer : answers_) {
      const PatchSample sample = paint_sample(art, first_seed++);
      for (const std::uint8_t grey : sample.patch.pixels) *input++ = vision::as_input(grey);
      answer = sample.answer;
    }
    forward(parameters);
    judge();
    backward(parameters);
  }

  Parameters gradient = zeros();
  int mistakes = 0;

 private:
  void forward(const Parameters& parameters) {
    for (std::size_t index = 0; index < kLayers.size(); ++index) {
      const Layer& layer = kLayers[index];
      for_each_run(layer, [&](int row, int column, int source) {
        std::copy_n(&values_[index](source, 0), layer.inputs, &windows_[index](row, column));
      });
      Matrix& output = values_[index + 1];
      output.noalias() = windows_[index] * parameters[index];
      if (index + 1 < kLayers.size()) output = output.cwiseMax(0);
    }
  }

  /// Cross-entropy over the pieces' scores or the labels', whichever the sample is about.
  void judge() {
    constexpr int kPieceCount = vision::kPieces.size();
    Matrix& error = errors_.back();
    error.setZero(kSamplesOfWorker, kLayers.back().outputs);
    for (int sample = 0; sample < kSamplesOfWorker; ++sample) {
      const int first = answers_[sample] < kPieceCount ? 0 : kPieceCount;
      const int count = first == 0 ? kPieceCount : int(vision::kLabels.size());
      const auto scores = values_.back().row(sample).segment(first, count).array();
      int best = 0;
      const Eigen::ArrayXf odds = (scores - scores.maxCoeff(&best)).exp();
      error.row(sample).segment(first, count) = odds / odds.sum() - kDoubt / float(count);
      error(sample, answers_[sample]) -= 1 - kDoubt;
      mistakes += int(first + best != answers_[sample]);
    }
  }

  void backward(const Parameters& parameters) {
    for (std::size_t index = kLayers.size(); index-- > 0;) {
      const Layer& layer = kLayers[index];
      gradient[index].noalias() = windows_[index].transpose() * errors_[index + 1];
      if (index == 0) return;
      Matrix& spread = spreads_[index];
      Matrix& error = errors_[index];
      spread.noalias() = errors_[index + 1] * parameters[index].topRows(layer.fan_in()).transpose();
      error.setZero(values_[index].rows(), layer.inputs);
      for_each_run(layer, [&](int row, int column, int source) {
        error.row(source) += spread.row(row).segment(column, layer.inputs);
      });
      error.array() *= values_[index].array().sign();
    }
  }

  std::array<int, kSamplesOfWorker> answers_{};
  /// Each layer's input, and at the end the scores.
  std::array<Matrix, kLayers.size() + 1> values_, errors_;
  /// The input again, with a row for each laying of the kernel, so that a layer is one product.
  std::array<Matrix, kLayers.size()> windows_, spreads_;
};

Parameters first_guess(std::uint64_t seed) {
  Dice dice(seed);
  Parameters all = zeros();
  for (Matrix& layer : all) {
    // Keeps the variance of the values from layer to layer.
    const float reach = std::sqrt(6 / float(layer.rows() - 1));
    for (float& weight : layer.topRows(layer.rows() - 1).reshaped())
      weight = dice.between(-reach, reach);
  }
  return all;
}

std::string packed(const Parameters& parameters) {
  std::string bytes;
  for (const Matrix& layer : parameters) {
    const Matrix weights = layer.topRows(layer.rows() - 1);
    const Matrix biases = layer.bottomRows(1);
    const Matrix units = weights.cwiseAbs().colwise().maxCoeff().cwiseMax(1e-9F) / 127;
    for (const Matrix* floats : {&biases, &units})
      bytes.append(reinterpret_cast<const char*>(floats->data()), floats->size() * sizeof(float));
    for (Eigen::Index at = 0; at < weights.size(); ++at)
      bytes += char(std::lround(weights(at) / units(at % units.size())));
  }
  return bytes;
}

}  // namespace

Result<> train_vision(const VisionOptions& options) {
  const auto art = Art::read(options.sprites);
  if (!art) return fail(art.error());
  Parameters parameters = first_guess(options.seed);
  Parameters momentum = zeros();
  Parameters variance = zeros();
  std::vector<Worker> workers(kWorkers);
  std::uint64_t seed = options.seed << 32;
  for (int step = 1; step <= options.steps; ++step) {
    std::vector<std::future<void>> jobs;
    for (Worker& worker : workers) {
      jobs.push_back(
          std::async(std::launch::async, [&, seed] { worker.learn(parameters, *art, seed); }));
      seed += kSamplesOfWorker;
    }
    for (auto& job : jobs) job.get();

    const float progress = float(step) / float(options.steps);
    const float rate = kPeakRate * std::min(float(step) / kWarmUpSteps, 1.0F) *
                       (1 + std::cos(std::numbers::pi_v<float> * progress)) / 2;
    for (std::size_t index = 0; index < parameters.size(); ++index) {
      Matrix& gradient = workers[0].gradient[index];
      for (int other = 1; other < kWorkers; ++other) gradient += workers[other].gradient[index];
      momentum[index] += 0.1F * (gradient - momentum[index]);
      variance[index] += 0.01F * (gradient.cwiseAbs2() - variance[index]);
      parameters[index].array() -=
          rate * (momentum[index].array() / (variance[index].array().sqrt() + 1e-6F) +
                  kDecay * parameters[index].array());
    }

    if (step % kStepsOfReport != 0 && step != options.steps) continue;
    int mistakes = 0;
    for (Worker& worker : workers) mistakes += std::exchange(worker.mistakes, 0);
    fmt::print(stderr, "Step {}: {} mistakes\n", step, mistakes);
    if (!(std::ofstream(options.output, std::ios::binary) << packed(parameters)))
      return bad_request("Cannot write " + options.output + ".");
  }
  return {};
}

}  // namespace rookery::lab
