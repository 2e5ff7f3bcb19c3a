#include "search/kernels.hpp"

#include <algorithm>
#include <cstring>

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__x86_64__)
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

// A clipped sum times a weight still fits 16 bits. So each instruction set multiplies those first,
// and then uses its widening multiply-add for the second factor of the square.
namespace rookery::network {
namespace {

using Rows = Kernels::Rows;
using OutputLayer = std::array<Row, 2>;

static_assert(kHiddenOne * kLargestWeight <= 0x7fff);

void update_plainly(Row& sum, Rows added, Rows removed) {
  for (const Row* row : added) {
    for (int unit = 0; unit < kWidth; ++unit) sum[unit] = std::int16_t(sum[unit] + (*row)[unit]);
  }
  for (const Row* row : removed) {
    for (int unit = 0; unit < kWidth; ++unit) sum[unit] = std::int16_t(sum[unit] - (*row)[unit]);
  }
}

int output_plainly(const Row& mover, const Row& other, const OutputLayer& weights) {
  int total = 0;
  for (int half = 0; half < 2; ++half) {
    for (int unit = 0; unit < kWidth; ++unit) {
      const int value = std::clamp<int>((half == 0 ? mover : other)[unit], 0, kHiddenOne);
      total += value * value * weights[half][unit];
    }
  }
  return total;
}

using Lanes128 [[gnu::vector_size(16)]] = std::int16_t;
using Lanes256 [[gnu::vector_size(32)]] = std::int16_t;

/// Eight registers hold their part of the sum while every row passes by.
template <class Lanes>
[[gnu::always_inline]] inline void update_by(Row& sum, Rows added, Rows removed) {
  constexpr std::size_t kRegisters = 8;
  constexpr std::size_t kUnits = sizeof(Lanes) / sizeof(std::int16_t);
  for (std::size_t first = 0; first < kWidth; first += kRegisters * kUnits) {
    std::array<Lanes, kRegisters> part;
    Lanes weights;
    for (std::size_t at = 0; at < kRegisters; ++at)
      std::memcpy(&part[at], &sum[first + at * kUnits], sizeof(Lanes));
    for (const Row* row : added) {
      for (std::size_t at = 0; at < kRegisters; ++at) {
        std::memcpy(&weights, &(*row)[first + at * kUnits], sizeof(Lanes));
        part[at] += weights;
      }
    }
    for (const Row* row : removed) {
      for (std::size_t at = 0; at < kRegisters; ++at) {
        std::memcpy(&weights, &(*row)[first + at * kUnits], sizeof(Lanes));
        part[at] -= weights;
      }
    }
    for (std::size_t at = 0; at < kRegisters; ++at)
      std::memcpy(&sum[first + at * kUnits], &part[at], sizeof(Lanes));
  }
}

#if defined(__wasm_simd128__)

int output_simd128(const Row& mover, const Row& other, const OutputLayer& weights) {
  v128_t total = wasm_i32x4_splat(0);
  for (int half = 0; half < 2; ++half) {
    for (int unit = 0; unit < kWidth; unit += 8) {
      const v128_t sum = wasm_v128_load(&(half == 0 ? mover : other)[unit]);
      const v128_t value =
          wasm_i16x8_min(wasm_i16x8_max(sum, wasm_i16x8_splat(0)), wasm_i16x8_splat(kHiddenOne));
      const v128_t weighted = wasm_i16x8_mul(value, wasm_v128_load(&weights[half][unit]));
      total = wasm_i32x4_add(total, wasm_i32x4_dot_i16x8(weighted, value));
    }
  }
  return total[0] + total[1] + total[2] + total[3];
}

#elif defined(__x86_64__)

[[gnu::target("avx2")]] void update_avx2(Row& sum, Rows added, Rows removed) {
  update_by<Lanes256>(sum, added, removed);
}

[[gnu::target("avx2")]] int output_avx2(const Row& mover, const Row& other,
                                        const OutputLayer& weights) {
  __m256i total = _mm256_setzero_si256();
  for (int half = 0; half < 2; ++half) {
    const auto* sums = reinterpret_cast<const __m256i*>((half == 0 ? mover : other).data());
    const auto* factors = reinterpret_cast<const __m256i*>(weights[half].data());
    for (int at = 0; at < kWidth / 16; ++at) {
      const __m256i value = _mm256_min_epi16(_mm256_max_epi16(sums[at], _mm256_setzero_si256()),
                                             _mm256_set1_epi16(kHiddenOne));
      total =
          _mm256_add_epi32(total, _mm256_madd_epi16(_mm256_mullo_epi16(value, factors[at]), value));
    }
  }
  __m128i four = _mm_add_epi32(_mm256_castsi256_si128(total), _mm256_extracti128_si256(total, 1));
  four = _mm_hadd_epi32(four, four);
  return _mm_cvtsi128_si32(_mm_hadd_epi32(four, four));
}

#elif defined(__aarch64__)

int output_neon(const Row& mover, const Row& other, const OutputLayer& weights) {
  int32x4_t total = vdupq_n_s32(0);
  for (int half = 0; half < 2; ++half) {
    for (int unit = 0; unit < kWidth; unit += 8) {
      const int16x8_t sum = vld1q_s16(&(half == 0 ? mover : other)[unit]);
      const int16x8_t value = vminq_s16(vmaxq_s16(sum, vdupq_n_s16(0)), vdupq_n_s16(kHiddenOne));
      const int16x8_t weighted = vmulq_s16(value, vld1q_s16(&weights[half][unit]));
      total = vmlal_s16(total, vget_low_s16(weighted), vget_low_s16(value));
      total = vmlal_high_s16(total, weighted, value);
    }
  }
  return vaddvq_s32(total);
}

#endif

}  // namespace

std::vector<Kernels> available_kernels() {
  std::vector<Kernels> kernels = {{"plain", update_plainly, output_plainly}};
#if defined(__wasm_simd128__)
  kernels.push_back({"SIMD128", update_by<Lanes128>, output_simd128});
#elif defined(__x86_64__)
  if (__builtin_cpu_supports("avx2")) kernels.push_back({"AVX2", update_avx2, output_avx2});
#elif defined(__aarch64__)
  kernels.push_back({"NEON", update_by<Lanes128>, output_neon});
#endif
  return kernels;
}

}  // namespace rookery::network
