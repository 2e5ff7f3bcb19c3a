#pragma once

#include <cstdint>
#include <span>

#include "search/net/network.hpp"

namespace rookery::network {

/// Signed numbers in little-endian order. Past the end they are 0.
class NumberReader {
 public:
  explicit NumberReader(std::span<const unsigned char> bytes) : bytes_(bytes) {}

  std::int16_t byte() { return std::int16_t((next() ^ 0x80) - 0x80); }
  std::int16_t word() {
    const int low = next();
    return std::int16_t(low + 256 * byte());
  }
  void add_bytes_to(std::span<Block> blocks) {
    for (Block& block : blocks) {
      for (std::int16_t& number : block) number = std::int16_t(number + byte());
    }
  }
  void read_words(std::span<int> numbers) {
    for (int& number : numbers) number = word();
  }
  /// The file has each output's weights together.
  void read_layer(std::span<PairWeights> pairs, std::int16_t (NumberReader::*number)()) {
    for (std::size_t output = 0; output < kFirstLayer; ++output) {
      for (PairWeights& pair : pairs) {
        pair[2 * output] = (this->*number)();
        pair[2 * output + 1] = (this->*number)();
      }
    }
  }
  [[nodiscard]] bool took_exactly_all() const { return taken_ == bytes_.size(); }

 private:
  int next() { return taken_++ < bytes_.size() ? bytes_[taken_ - 1] : 0; }

  std::span<const unsigned char> bytes_;
  std::size_t taken_ = 0;
};

}  // namespace rookery::network
