#include "vision/model.hpp"

#include <cassert>
#include <cstring>
#include <utility>

namespace rookery::vision {
namespace {

using Numbers = std::vector<float>;

struct Filters {
  Numbers biases;
  Numbers weights;
};

std::array<Filters, kLayers.size()> unpack(std::span<const unsigned char> bytes) {
  const auto take_floats = [&bytes](int count) {
    Numbers numbers(count);
    std::memcpy(numbers.data(), bytes.data(), numbers.size() * sizeof(float));
    bytes = bytes.subspan(numbers.size() * sizeof(float));
    return numbers;
  };
  std::array<Filters, kLayers.size()> all;
  for (std::size_t index = 0; index < all.size(); ++index) {
    const Layer& layer = kLayers[index];
    Filters& filters = all[index];
    filters.biases = take_floats(layer.outputs);
    const Numbers units = take_floats(layer.outputs);
    filters.weights.resize(std::size_t(layer.fan_in()) * layer.outputs);
    for (std::size_t at = 0; at < filters.weights.size(); ++at)
      filters.weights[at] = float(std::int8_t(bytes[at])) * units[at % units.size()];
    bytes = bytes.subspan(filters.weights.size());
  }
  assert(bytes.empty());
  return all;
}

// With the layer's shape as a constant, its sums stay in vector registers. Each is added up in one
// fixed order, so every processor gets the same bits.
template <std::size_t index>
Numbers convolve(const Filters& filters, const Numbers& input) {
  static constexpr Layer kLayer = kLayers[index];
  constexpr bool kIsLast = index + 1 == kLayers.size();
  Numbers output;
  output.reserve(std::size_t{kLayer.outputs} * kLayer.places());
  for (int place = 0; place < kLayer.places(); ++place) {
    std::array<float, kLayer.outputs> sums;
    std::copy_n(filters.biases.begin(), sums.size(), sums.begin());
    kLayer.for_each_tap(place, [&](std::size_t tap, std::size_t source) {
      const float* weights = &filters.weights[tap * kLayer.inputs * kLayer.outputs];
      for (int channel = 0; channel < kLayer.inputs; ++channel, weights += kLayer.outputs) {
        const float value = input[source * kLayer.inputs + channel];
        if (value == 0) continue;
        for (std::size_t to = 0; to < sums.size(); ++to) sums[to] += value * weights[to];
      }
    });
    for (const float sum : sums) output.push_back(kIsLast ? sum : std::max(sum, 0.0F));
  }
  return output;
}

template <std::size_t... index>
Numbers run_layers(Numbers values, std::index_sequence<index...> /*layers*/) {
  static const auto kFilters = unpack(model_bytes());
  ((values = convolve<index>(kFilters[index], values)), ...);
  return values;
}

}  // namespace

Scores score(const GreyImage& patch) {
  assert(patch.width == kPatchSide && patch.height == kPatchSide);
  Numbers input(patch.pixels.size());
  std::transform(patch.pixels.begin(), patch.pixels.end(), input.begin(), as_input);
  const Numbers output = run_layers(std::move(input), std::make_index_sequence<kLayers.size()>());
  Scores scores;
  std::copy_n(output.begin(), kPieces.size(), scores.pieces.begin());
  std::copy_n(output.begin() + kPieces.size(), kLabels.size(), scores.labels.begin());
  return scores;
}

}  // namespace rookery::vision
