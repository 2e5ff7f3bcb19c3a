#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>

#include "search/net/network.hpp"

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__x86_64__)
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

/// The three steps of the net that a compiler does not find the instructions for. `Plain` says what
/// each does. Vectors go by reference, because code without AVX2 cannot pass its vectors by value.
namespace rookery::network {

struct Vectors128 {
  using Lanes [[gnu::vector_size(16), gnu::may_alias]] = std::int16_t;
  using WideLanes [[gnu::vector_size(16)]] = std::int32_t;

  static Lanes* of(void* numbers) { return static_cast<Lanes*>(numbers); }
  static const Lanes* of(const void* numbers) { return static_cast<const Lanes*>(numbers); }
};

struct Plain : Vectors128 {
  static void multiply_clipped(Lanes& product, const Lanes& a, const Lanes& b) {
    for (int at = 0; at < 8; ++at)
      product[at] =
          std::int16_t(std::clamp<int>(a[at], 0, kSumOne) * std::clamp<int>(b[at], 0, kSumOne));
  }
  /// `pair` holds two inputs, and `weights` two weights for each of the totals.
  static void multiply_add(WideLanes& totals, std::int32_t pair, const Lanes& weights) {
    for (int at = 0; at < 4; ++at)
      totals[at] += (pair & 0xffff) * weights[2 * at] + (pair >> 16) * weights[2 * at + 1];
  }
  /// A bit for each of 32 pairs, none of whose numbers is negative.
  static std::uint32_t nonzero_pairs(const std::int16_t* numbers) {
    std::uint32_t bits = 0;
    for (int at = 0; at < 64; ++at) bits |= std::uint32_t(numbers[at] != 0) << at / 2;
    return bits;
  }
};

#if defined(__wasm_simd128__)

struct Simd128 : Vectors128 {
  static void multiply_clipped(Lanes& product, const Lanes& a, const Lanes& b) {
    const auto clipped = [](const Lanes& lanes) {
      return wasm_i16x8_min(wasm_i16x8_max(v128_t(lanes), v128_t{}), wasm_i16x8_splat(kSumOne));
    };
    product = Lanes(wasm_i16x8_mul(clipped(a), clipped(b)));
  }
  static void multiply_add(WideLanes& totals, std::int32_t pair, const Lanes& weights) {
    totals += wasm_i32x4_dot_i16x8(wasm_i32x4_splat(pair), v128_t(weights));
  }
  static std::uint32_t nonzero_pairs(const std::int16_t* numbers) {
    const auto sixteen = [](const Lanes* four) {
      const v128_t bytes =
          wasm_i8x16_narrow_i16x8(wasm_i16x8_narrow_i32x4(v128_t(four[0]), v128_t(four[1])),
                                  wasm_i16x8_narrow_i32x4(v128_t(four[2]), v128_t(four[3])));
      return std::uint32_t(wasm_i8x16_bitmask(wasm_i8x16_gt(bytes, v128_t{})));
    };
    return sixteen(of(numbers)) | sixteen(of(numbers) + 4) << 16;
  }
};

#elif defined(__x86_64__)

struct Avx2 {
  using Lanes [[gnu::vector_size(32), gnu::may_alias]] = std::int16_t;
  using WideLanes [[gnu::vector_size(32)]] = std::int32_t;

  static Lanes* of(void* numbers) { return static_cast<Lanes*>(numbers); }
  static const Lanes* of(const void* numbers) { return static_cast<const Lanes*>(numbers); }

  [[gnu::target("avx2")]] static void multiply_clipped(Lanes& product, const Lanes& a,
                                                       const Lanes& b) {
    const __m256i one = _mm256_set1_epi16(kSumOne);
    product = Lanes(_mm256_min_epi16(_mm256_max_epi16(__m256i(a), __m256i{}), one)) *
              Lanes(_mm256_min_epi16(_mm256_max_epi16(__m256i(b), __m256i{}), one));
  }
  [[gnu::target("avx2")]] static void multiply_add(WideLanes& totals, std::int32_t pair,
                                                   const Lanes& weights) {
    totals += WideLanes(_mm256_madd_epi16(_mm256_set1_epi32(pair), __m256i(weights)));
  }
  [[gnu::target("avx2")]] static std::uint32_t nonzero_pairs(const std::int16_t* numbers) {
    std::uint32_t bits = 0;
    for (int at = 0; at < 4; ++at) {
      const __m256i nonzero = _mm256_cmpgt_epi32(__m256i(of(numbers)[at]), __m256i{});
      bits |= std::uint32_t(_mm256_movemask_ps(_mm256_castsi256_ps(nonzero))) << 8 * at;
    }
    return bits;
  }
};

#elif defined(__aarch64__)

struct Neon : Vectors128 {
  static void multiply_clipped(Lanes& product, const Lanes& a, const Lanes& b) {
    const auto clipped = [](const Lanes& lanes) {
      return vminq_s16(vmaxq_s16(int16x8_t(lanes), vdupq_n_s16(0)), vdupq_n_s16(kSumOne));
    };
    product = Lanes(vmulq_s16(clipped(a), clipped(b)));
  }
  static void multiply_add(WideLanes& totals, std::int32_t pair, const Lanes& weights) {
    const int16x8_t inputs = vreinterpretq_s16_s32(vdupq_n_s32(pair));
    totals +=
        WideLanes(vpaddq_s32(vmull_s16(vget_low_s16(inputs), vget_low_s16(int16x8_t(weights))),
                             vmull_high_s16(inputs, int16x8_t(weights))));
  }
  static std::uint32_t nonzero_pairs(const std::int16_t* numbers) {
    constexpr uint32x4_t kBits = {1, 2, 4, 8};
    uint32x4_t bits{};
    for (int at = 0; at < 8; ++at) bits |= vcgtzq_s32(int32x4_t(of(numbers)[at])) & kBits << 4 * at;
    return vaddvq_u32(bits);
  }
};

#endif

}  // namespace rookery::network
