#include "search/network.hpp"

#include <cassert>
#include <memory>

namespace rookery::network {
namespace {

std::unique_ptr<const Weights> unpack(std::span<const unsigned char> bytes) {
  auto unpacked = std::make_unique<Weights>();
  auto next = bytes.begin();
  const auto fill = [&](auto& numbers) {
    for (std::int16_t& number : numbers) number = std::int16_t((*next++ ^ 0x80) - 0x80);
  };
  for (Row& row : unpacked->inputs) fill(row);
  fill(unpacked->biases);
  for (auto& layer : unpacked->outputs) {
    for (Row& row : layer) fill(row);
  }
  fill(unpacked->output_biases);
  assert(next == bytes.end());
  return unpacked;
}

}  // namespace

const Weights& weights() {
  static const std::unique_ptr<const Weights> kWeights = unpack(packed_weights());
  return *kWeights;
}

}  // namespace rookery::network
