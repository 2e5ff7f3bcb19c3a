#include "backpropagation.hpp"

#include <cmath>

namespace rookery::lab {
namespace {

using namespace network;
using Eigen::Index;

template <int kRows, int kColumns>
using RowMajor = Eigen::Matrix<float, kRows, kColumns, Eigen::RowMajor>;
using FirstWeights = RowMajor<kFirstLayer, Eigen::Dynamic>;
using SecondWeights = RowMajor<kSecondLayer, 2 * kFirstLayer>;
using FirstUnits = Eigen::Vector<float, kFirstLayer>;
using SecondUnits = Eigen::Vector<float, kSecondLayer>;

/// So many positions' sums fit the processor's cache.
constexpr Index kChunk = 128;
/// What the loss is charged for a product of 1. The engine skips those that are 0.
constexpr float kProductCost = 3e-5F;

/// Errors are measured on a curve from -1 to 1, so that one in a won position counts for little.
constexpr float kCurveCentipawns = 350;
float curve(float centipawns) {
  return centipawns / std::hypot(centipawns, kCurveCentipawns);
}
float slope_of_curve(float centipawns) {
  const float length = std::hypot(centipawns, kCurveCentipawns);
  return kCurveCentipawns * kCurveCentipawns / (length * length * length);
}

float target_of(const LabelRecord& record, float result_share) {
  float for_white = curve(record.score);
  if (record.result != GameResult::Unknown && record.line == 0)
    for_white += result_share * (float(record.result) - 1 - for_white);
  return record.turn == White ? for_white : -for_white;
}

template <class Units>
auto clipped(const Units& units) {
  return units.cwiseMax(0).cwiseMin(1);
}

/// The slopes, where clipping has not cut them off.
template <class Units>
Units through_clip(const Units& units, const Units& slopes) {
  Units passed;
  for (Index at = 0; at < units.size(); ++at)
    passed[at] = slopes[at] * float(int(units[at] > 0) & int(units[at] < 1));
  return passed;
}

/// Replaces the two clipped halves of a sum by their slopes.
void pass_to_sum(float* __restrict a, float* __restrict b, const float* product_slopes, Index half,
                 float cost) {
  for (Index at = 0; at < half; ++at) {
    const float slope = product_slopes[at] + cost;
    const float was_a = a[at];
    const float was_b = b[at];
    a[at] = was_b * slope * float(int(was_a > 0) & int(was_a < 1));
    b[at] = was_a * slope * float(int(was_b > 0) & int(was_b < 1));
  }
}

}  // namespace

Backpropagation::Backpropagation(const Model& model, float result_share)
    : model_(model),
      result_share_(result_share),
      biases_(model.layout().width / kWidthStep),
      inputs_(2 * kChunk),
      sums_(model.layout().width, 2 * kChunk),
      products_(model.layout().width, kChunk) {}

double Backpropagation::run(std::span<const LabelRecord> records, Gradient* gradient,
                            float weight) {
  const Layout& layout = model_.layout();
  const auto width = Index(layout.width);
  const Index half = width / 2;
  const Eigen::Map<const FirstWeights> first_weights(model_.rounded(layout.first), kFirstLayer,
                                                     width);
  for (std::size_t unit = 0; unit < layout.width; ++unit)
    biases_[unit / kWidthStep][unit % kWidthStep] =
        std::int16_t(*model_.rounded(layout.biases + unit) * kSumOne);

  double errors = 0;
  for (Index count = 0; !records.empty(); records = records.subspan(count)) {
    count = std::min<Index>(kChunk, std::ssize(records));
    for (Index column = 0; column < 2 * count; ++column) {
      const LabelRecord& record = records[column / 2];
      sum_rows(record, column % 2 == 0 ? record.turn : ~record.turn, column);
      products_.col(column / 2).segment(column % 2 * half, half) =
          sums_.col(column).head(half).cwiseProduct(sums_.col(column).tail(half));
    }
    first_.noalias() = first_weights * products_.leftCols(count);
    for (Index sample = 0; sample < count; ++sample)
      errors += run_stage(records[sample], sample, gradient, weight);
    if (gradient == nullptr) continue;

    Eigen::Map<FirstWeights>(gradient->data() + layout.first, kFirstLayer, width).noalias() +=
        first_ * products_.leftCols(count).transpose();
    product_slopes_.noalias() = first_weights.transpose() * first_;
    for (Index column = 0; column < 2 * count; ++column) {
      pass_to_sum(&sums_(0, column), &sums_(half, column),
                  &product_slopes_(column % 2 * half, column / 2), half, kProductCost * weight);
    }
    pass_to_rows(2 * count, *gradient);
  }
  return errors;
}

void Backpropagation::sum_rows(const LabelRecord& record, Color side, Index column) {
  const Viewpoint view = Viewpoint::of_king(side, record.king(side));
  Inputs& inputs = inputs_[column];
  inputs.zone = model_.layout().zones > 1 ? view.king_zone : 0;
  int count = 0;
  std::array<const Block*, 32> rows;
  for (const Square square : record.occupied) {
    const int input = view.input(record.piece(count), square);
    rows[count] = model_.row(inputs.zone, input);
    inputs.numbers[count++] = std::uint16_t(input);
  }
  inputs.count = count;
  sum_ = biases_;
  kernels_.update(sum_, {rows.data(), std::size_t(inputs.count)}, {});
  float* unit = &sums_(0, column);
  for (const Block& block : sum_) {
    for (const int value : block) *unit++ = float(std::min(std::max(value, 0), kSumOne)) / kSumOne;
  }
}

/// The small layers, there and back. Returns the squared error.
float Backpropagation::run_stage(const LabelRecord& record, Index sample, Gradient* gradient,
                                 float weight) {
  const std::size_t stage =
      model_.layout().stages + stage_of(record.occupied.count()) * Layout::kStageSize;
  const float* weights = model_.rounded(stage);
  const auto second_weights = SecondWeights::Map(weights + Layout::kSecond);
  const auto by_second = SecondUnits::Map(weights + Layout::kOutputBySecond);
  const auto by_first = FirstUnits::Map(weights + Layout::kOutputByFirst);

  const FirstUnits first = first_.col(sample) + FirstUnits::Map(weights + Layout::kFirstBiases);
  Eigen::Vector<float, 2 * kFirstLayer> inputs;
  inputs << clipped(first), clipped(first).cwiseAbs2();
  const SecondUnits second =
      second_weights.lazyProduct(inputs) + SecondUnits::Map(weights + Layout::kSecondBiases);
  const float score = kLabelUnit * (by_second.dot(clipped(second)) + by_first.dot(first) +
                                    weights[Layout::kOutputBias]);
  const float error = curve(score) - target_of(record, gradient != nullptr ? result_share_ : 0);
  if (gradient == nullptr) return error * error;

  const float slope = weight * 2 * error * slope_of_curve(score) * kLabelUnit;
  const auto second_slopes = through_clip<SecondUnits>(second, slope * by_second);
  Eigen::Vector<float, 2 * kFirstLayer> input_slopes = decltype(input_slopes)::Zero();
  float* slopes = gradient->data() + stage;
  for (Index unit = 0; unit < kSecondLayer; ++unit) {
    input_slopes += second_slopes[unit] * second_weights.row(unit).transpose();
    SecondWeights::Map(slopes + Layout::kSecond).row(unit) +=
        second_slopes[unit] * inputs.transpose();
  }
  const FirstUnits first_slopes =
      slope * by_first +
      through_clip<FirstUnits>(first, input_slopes.head<kFirstLayer>() +
                                          2 * first.cwiseProduct(input_slopes.tail<kFirstLayer>()));
  slopes[Layout::kOutputBias] += slope;
  FirstUnits::Map(slopes + Layout::kOutputByFirst) += slope * first;
  SecondUnits::Map(slopes + Layout::kOutputBySecond) += slope * clipped(second);
  SecondUnits::Map(slopes + Layout::kSecondBiases) += second_slopes;
  FirstUnits::Map(slopes + Layout::kFirstBiases) += first_slopes;
  first_.col(sample) = first_slopes;
  return error * error;
}

// One block of every row at a time, which keeps the slopes in registers and the rows in the cache.
void Backpropagation::pass_to_rows(Index columns, Gradient& gradient) const {
  using Part = Eigen::Vector<float, kWidthStep>;
  const Layout& layout = model_.layout();
  for (std::size_t unit = 0; unit < layout.width; unit += kWidthStep) {
    for (Index column = 0; column < columns; ++column) {
      const Inputs& inputs = inputs_[column];
      const Part slopes = Part::Map(&sums_(Index(unit), column));
      Part::Map(gradient.data() + layout.biases + unit) += slopes;
      float* rows = gradient.data() + layout.slopes_of(inputs.zone, 0, unit);
      for (const std::size_t input : std::span(inputs.numbers).first(inputs.count))
        Part::Map(rows + input * kWidthStep) += slopes;
    }
  }
}

}  // namespace rookery::lab
