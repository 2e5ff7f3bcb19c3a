#include "search/net/kernels.hpp"

#include <algorithm>
#include <bit>

#include "search/net/instruction_sets.hpp"

// Each function is written once, for any `Set` of instruction_sets.hpp.
namespace rookery::network {
namespace {

using Rows = Kernels::Rows;
using Totals = std::array<int, kFirstLayer>;

/// What 1.0 is between the small layers.
constexpr int kActivationOne = 1024;

/// Registers hold a block of the sum while every row passes by.
template <class Set>
[[gnu::always_inline]] inline void update(std::span<Block> sum, Rows added, Rows removed) {
  using Lanes = typename Set::Lanes;
  constexpr std::size_t kRegisters = sizeof(Block) / sizeof(Lanes);
  for (std::size_t block = 0; block < sum.size(); ++block) {
    std::array<Lanes, kRegisters> part;
    for (std::size_t at = 0; at < kRegisters; ++at) part[at] = Set::of(&sum[block])[at];
    for (const Block* row : added) {
      for (std::size_t at = 0; at < kRegisters; ++at) part[at] += Set::of(row + block)[at];
    }
    for (const Block* row : removed) {
      for (std::size_t at = 0; at < kRegisters; ++at) part[at] -= Set::of(row + block)[at];
    }
    for (std::size_t at = 0; at < kRegisters; ++at) Set::of(&sum[block])[at] = part[at];
  }
}

/// Sixteen outputs of a layer, to which the inputs are added in pairs.
template <class Set>
struct Layer {
  static constexpr std::size_t kRegisters = sizeof(PairWeights) / sizeof(typename Set::Lanes);

  [[gnu::always_inline]] void add(const std::int16_t* pair, const PairWeights& weights) {
    std::int32_t both = 0;
    std::memcpy(&both, pair, sizeof(both));
    for (std::size_t at = 0; at < kRegisters; ++at)
      Set::multiply_add(wide[at], both, Set::of(&weights)[at]);
  }
  [[nodiscard, gnu::always_inline]] Totals totals() const {
    return __builtin_bit_cast(Totals, wide);
  }

  std::array<typename Set::WideLanes, kRegisters> wide{};
};

/// Most products are 0, and only the pairs with another value are visited.
template <class Set>
[[gnu::always_inline]] inline Totals first_layer(const Network& net, const Block* mover,
                                                 const Block* other) {
  using Lanes = typename Set::Lanes;
  constexpr std::size_t kPerStep = kWidthStep / 2 * sizeof(std::int16_t) / sizeof(Lanes);
  const std::size_t blocks = net.width();
  const std::size_t half = blocks * kPerStep;
  alignas(Block) std::array<std::int16_t, kLargestWidth> products;
  Lanes* next = Set::of(products.data());
  for (const Lanes* sum : {Set::of(mover), Set::of(other)}) {
    for (std::size_t first = 0; first < half; first += kPerStep) {
      for (std::size_t at = first; at < first + kPerStep; ++at)
        Set::multiply_clipped(*next++, sum[at], sum[half + at]);
    }
  }
  Layer<Set> layer;
  for (std::size_t block = 0; block < blocks; block += 2) {
    const std::int16_t* inputs = &products[block * kWidthStep];
    const PairWeights* weights = &net.first[block * kWidthStep / 2];
    std::uint64_t pairs = Set::nonzero_pairs(inputs);
    if (block + 1 < blocks) pairs |= std::uint64_t{Set::nonzero_pairs(inputs + kWidthStep)} << 32;
    for (; pairs != 0; pairs &= pairs - 1) {
      const auto pair = std::size_t(std::countr_zero(pairs));
      layer.add(inputs + 2 * pair, weights[pair]);
    }
  }
  return layer.totals();
}

template <class Set>
[[gnu::always_inline]] inline int output(const Network& net, const Block* mover, const Block* other,
                                         int stage_number) {
  constexpr int kFirstShift =
      std::countr_zero(unsigned{kSumOne * kSumOne * kFirstWeightOne / kActivationOne});
  constexpr int kStageShift = std::countr_zero(unsigned{kStageWeightOne});
  constexpr int kActivationShift = std::countr_zero(unsigned{kActivationOne});
  constexpr int kLargestUnclipped = 32 * kActivationOne;
  const Stage& stage = net.stages[stage_number];
  const Totals first = first_layer<Set>(net, mover, other);
  int total = stage.output_bias * kActivationOne;
  std::array<std::int16_t, std::size_t{2} * kFirstLayer> inputs;
  for (std::size_t unit = 0; unit < kFirstLayer; ++unit) {
    const int value = (first[unit] >> kFirstShift) +
                      stage.first_biases[unit] * (kActivationOne / kStageWeightOne);
    total += std::min(std::max(value, -kLargestUnclipped), kLargestUnclipped) *
             stage.output_by_first[unit];
    const int clipped = std::min(std::max(value, 0), kActivationOne);
    inputs[unit] = std::int16_t(clipped);
    inputs[kFirstLayer + unit] = std::int16_t(clipped * clipped >> kActivationShift);
  }
  for (std::size_t half = 0; half < stage.second.size(); ++half) {
    Layer<Set> layer;
    for (std::size_t pair = 0; pair < kFirstLayer; ++pair)
      layer.add(&inputs[2 * pair], stage.second[half][pair]);
    const Totals second = layer.totals();
    for (std::size_t at = 0; at < kFirstLayer; ++at) {
      const std::size_t unit = half * kFirstLayer + at;
      const int value = (second[at] + stage.second_biases[unit] * kActivationOne) >> kStageShift;
      total += std::min(std::max(value, 0), kActivationOne) * stage.output_by_second[unit];
    }
  }
  return total / kStageWeightOne * kLabelUnit / kActivationOne;
}

#if defined(__x86_64__)

// Only these two are compiled for AVX2, so the program still runs on a processor without it.
[[gnu::target("avx2"), gnu::flatten]] void update_avx2(std::span<Block> sum, Rows added,
                                                       Rows removed) {
  update<Avx2>(sum, added, removed);
}

[[gnu::target("avx2"), gnu::flatten]] int output_avx2(const Network& net, const Block* mover,
                                                      const Block* other, int stage) {
  return output<Avx2>(net, mover, other, stage);
}

#endif

}  // namespace

std::vector<Kernels> available_kernels() {
#if defined(__wasm_simd128__)
  return {{"SIMD128", update<Simd128>, output<Simd128>}};
#else
  std::vector<Kernels> kernels = {{"plain", update<Plain>, output<Plain>}};
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx2")) kernels.push_back({"AVX2", update_avx2, output_avx2});
#elif defined(__aarch64__)
  kernels.push_back({"NEON", update<Neon>, output<Neon>});
#endif
  return kernels;
#endif
}

}  // namespace rookery::network
