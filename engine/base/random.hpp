#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace rookery {

/// SplitMix64. Unlike <random>'s distributions it gives the same numbers on every platform.
/// Predictable by design: never use it for a secret.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  /// A whole number in [0, bound).
  template <class Integer>
  constexpr Integer below(Integer bound) {
    return Integer(next() % std::uint64_t(bound));
  }

  /// A real number in [0, 1).
  constexpr double fraction() { return double(next() >> 11) * 0x1p-53; }

 private:
  std::uint64_t state_;
};

/// The same order on every platform, which std::shuffle does not promise.
template <class Item>
void shuffle(std::vector<Item>& items, Random& random) {
  for (std::size_t left = items.size(); left > 1; --left)
    std::swap(items[left - 1], items[random.below(left)]);
}

/// Always the same for the same text.
[[nodiscard]] inline std::uint64_t seed_from(std::string_view text) {
  std::uint64_t seed = 0;
  for (const char c : text) seed = Random(seed ^ static_cast<unsigned char>(c)).next();
  return seed;
}

}  // namespace rookery
