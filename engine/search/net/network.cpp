#include "search/net/network.hpp"

#include "search/net/number_reader.hpp"

namespace rookery::network {

std::optional<Network> Network::read(std::span<const unsigned char> bytes) {
  NumberReader reader(bytes);
  const int width = reader.word();
  const int zones = reader.word();
  if (width <= 0 || width > kLargestWidth || width % kWidthStep != 0) return std::nullopt;
  if (zones != 1 && zones != kKingZones) return std::nullopt;
  Network net{.has_king_zones = zones > 1,
              .biases = std::vector<Block>(width / kWidthStep),
              .first = std::vector<PairWeights>(width / 2),
              .stages = std::vector<Stage>(kStages)};

  // Each zone's rows are stored as their difference from shared ones, which is mostly 0.
  std::vector<Block> shared(kInputs * net.width());
  reader.add_bytes_to(shared);
  net.rows.reserve(zones * shared.size());
  for (int zone = 0; zone < zones; ++zone) {
    net.rows.insert(net.rows.end(), shared.begin(), shared.end());
    if (net.has_king_zones) reader.add_bytes_to(std::span(net.rows).last(shared.size()));
  }
  reader.add_bytes_to(net.biases);
  reader.read_layer(net.first, &NumberReader::byte);
  for (Stage& stage : net.stages) {
    reader.read_words(stage.first_biases);
    for (auto& half : stage.second) reader.read_layer(half, &NumberReader::word);
    reader.read_words(stage.second_biases);
    reader.read_words(stage.output_by_second);
    reader.read_words(stage.output_by_first);
    stage.output_bias = reader.word();
  }
  return reader.took_exactly_all() ? std::optional(std::move(net)) : std::nullopt;
}

const Network& small_net() {
  static const Network kNet = *Network::read(small_net_bytes());
  return kNet;
}

}  // namespace rookery::network
