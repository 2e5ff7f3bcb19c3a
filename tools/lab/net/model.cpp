#include "model.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "deflated_size.hpp"
#include "search/net/number_reader.hpp"

namespace rookery::lab {
namespace {

using namespace network;

constexpr float kDecay = 0.01F;
constexpr float kLeastSizeCost = 1e-10F;
constexpr float kMostSizeCost = 1e-7F;
/// All but the stages' weights are stored in a byte.
constexpr float kLargestWeight = 127.0F / kSumOne;
static_assert(kSumOne == kFirstWeightOne);

/// Adds the gradients' numbers from `first` on to `slopes`, and clears them.
void collect(std::span<Gradient> gradients, std::size_t first, std::span<float> slopes) {
  std::ranges::fill(slopes, 0.0F);
  for (Gradient& gradient : gradients) {
    float* own = gradient.data() + first;
    for (std::size_t at = 0; at < slopes.size(); ++at) slopes[at] += std::exchange(own[at], 0);
  }
}

}  // namespace

Model::Model(const Layout& layout, Random& random)
    : layout_(layout), rows_(layout.zones * layout.set_of_rows / kWidthStep) {
  const auto scatter = [&](std::size_t first, std::size_t end, float middle, float reach) {
    for (std::size_t index = first; index < end; ++index)
      state_[index] = middle + reach * float(2 * random.fraction() - 1);
  };
  scatter(0, layout.set_of_rows, 0, 0.05F);
  scatter(layout.biases, layout.first, 0.15F, 0);
  scatter(layout.first, layout.stages, 0, 2 / std::sqrt(float(layout.width)));
  const std::size_t stage = layout.stages;
  scatter(stage + Layout::kFirstBiases, stage + Layout::kSecond, 0.2F, 0);
  scatter(stage + Layout::kSecond, stage + Layout::kOutputBias, 0, 0.2F);
  scatter(stage + Layout::kSecondBiases, stage + Layout::kOutputBySecond, 0.2F, 0);
  // The stages start alike, so that they want the same of the first layer, which they share.
  for (std::size_t index = stage + Layout::kStageSize; index < layout.size; ++index)
    state_[index] = state_[index - Layout::kStageSize];
  size_cost() = 10 * kLeastSizeCost;
  round_all();
}

void Model::step(float rate, std::span<Gradient> gradients, std::size_t part, std::size_t parts) {
  const std::size_t width = layout_.width;
  std::vector<float> slopes(width);
  std::vector<float> shared(width);
  for (std::size_t input = kInputs * part / parts; input < kInputs * (part + 1) / parts; ++input) {
    std::ranges::fill(shared, 0.0F);
    for (std::size_t zone = 0; zone < layout_.zones; ++zone) {
      const std::size_t row = layout_.first_zone + zone * layout_.set_of_rows + input * width;
      for (std::size_t unit = 0; unit < width; unit += kWidthStep)
        collect(gradients, layout_.slopes_of(zone, input, unit),
                std::span(slopes).subspan(unit, kWidthStep));
      move(row, slopes, rate, size_cost());
      for (std::size_t unit = 0; unit < width; ++unit) shared[unit] += slopes[unit];
    }
    if (layout_.zones > 1) move(input * width, shared, rate, size_cost());
    round_rows_of(input);
  }
  if (part != 0) return;
  slopes.resize(layout_.size - layout_.biases);
  collect(gradients, layout_.biases, slopes);
  move(layout_.biases, slopes, rate, 0);
  round_layers();
}

void Model::aim_at_size(double kilobytes) {
  const auto excess = float(deflated_kilobytes(packed()) / kilobytes);
  size_cost() = std::clamp(size_cost() * excess, kLeastSizeCost, kMostSizeCost);
}

// A weight's share of the compressed file grows about as the logarithm of its size.
void Model::move(std::size_t first, std::span<const float> slopes, float rate, float size_cost) {
  float* __restrict exact = &state_[first];
  float* __restrict momentum = exact + layout_.size;
  float* __restrict variance = momentum + layout_.size;
  for (std::size_t at = 0; at < slopes.size(); ++at) {
    const float weight = exact[at];
    const float slope =
        slopes[at] + std::copysign(size_cost, weight) / (std::abs(weight) + 2.0F / kSumOne);
    momentum[at] += 0.1F * (slope - momentum[at]);
    variance[at] += 0.01F * (slope * slope - variance[at]);
    const float moved =
        weight - rate * (momentum[at] / std::sqrt(variance[at] + 1e-22F) + kDecay * weight);
    exact[at] = std::min(std::max(moved, -kLargestWeight), kLargestWeight);
  }
}

void Model::round_all() {
  for (std::size_t input = 0; input < kInputs; ++input) round_rows_of(input);
  round_layers();
}

void Model::round_rows_of(std::size_t input) {
  const std::size_t width = layout_.width;
  const float has_zones = layout_.zones > 1 ? 1 : 0;
  for (std::size_t zone = 0; zone < layout_.zones; ++zone) {
    const std::size_t row = zone * layout_.set_of_rows + input * width;
    for (std::size_t unit = 0; unit < width; unit += kWidthStep) {
      const float* shared = &state_[input * width + unit];
      const float* own = &state_[layout_.first_zone + row + unit];
      Block& block = rows_[(row + unit) / kWidthStep];
      for (std::size_t at = 0; at < kWidthStep; ++at) {
        block[at] = std::int16_t(std::nearbyint(own[at] * kSumOne) +
                                 has_zones * std::nearbyint(shared[at] * kSumOne));
      }
    }
  }
}

void Model::round_layers() {
  for (std::size_t index = layout_.biases; index < layout_.size; ++index) {
    const float one = index < layout_.stages ? kSumOne : kStageWeightOne;
    rounded_[index] = std::nearbyint(state_[index] * one) / one;
  }
}

std::string Model::packed() const {
  std::string bytes;
  const auto add_word = [&](long word) { bytes += {char(word), char(word >> 8)}; };
  add_word(long(layout_.width));
  add_word(long(layout_.zones));
  for (std::size_t index = 0; index < layout_.stages; ++index)
    bytes += char(std::lrint(state_[index] * kSumOne));
  for (std::size_t index = layout_.stages; index < layout_.size; ++index)
    add_word(std::lrint(state_[index] * kStageWeightOne));
  return bytes;
}

bool Model::unpack(std::string_view bytes) {
  NumberReader reader({reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()});
  if (std::cmp_not_equal(reader.word(), layout_.width) ||
      std::cmp_not_equal(reader.word(), layout_.zones))
    return false;
  for (std::size_t index = 0; index < layout_.stages; ++index)
    state_[index] = float(reader.byte()) / kSumOne;
  for (std::size_t index = layout_.stages; index < layout_.size; ++index)
    state_[index] = float(reader.word()) / kStageWeightOne;
  round_all();
  return reader.took_exactly_all();
}

}  // namespace rookery::lab
