#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <cstring>
#include <vector>

#include "rules/move.hpp"
#include "rules/zobrist.hpp"
#include "search/score.hpp"

namespace rookery {

/// How a stored score relates to the true one.
enum class Bound : std::uint8_t { None, Upper, Lower, Exact };

/// Lower than any real one. A position in check has none.
inline constexpr Score kNoEvaluation = -kInfinite;

/// What an earlier search learnt about a position.
struct Recollection {
  Move move{};
  Score score = 0;
  Score evaluation = kNoEvaluation;
  int depth = 0;
  Bound bound = Bound::None;
  /// Whether it was once on a principal variation.
  bool was_pv = false;

  /// Whether the true score is known to lie on the same side of `threshold` as the stored one.
  [[nodiscard]] bool settles(Score threshold) const {
    return bound == Bound::Exact || bound == (score >= threshold ? Bound::Lower : Bound::Upper);
  }
};

/// A recollection in two words. The second is folded into the first's share of the key, so an entry
/// that two threads have each written half of matches no position.
class PackedEntry {
 public:
  using Words = std::array<std::uint64_t, 2>;

  explicit PackedEntry(const Words& words) : words_(words) {}
  PackedEntry(Key key, int ply, const Recollection& found, std::uint8_t generation) {
    const Verdict verdict{std::int16_t(shift_mate(found.score, ply)),
                          std::int16_t(found.evaluation),
                          std::uint8_t(found.depth),
                          found.bound,
                          found.was_pv,
                          generation};
    words_[1] = __builtin_bit_cast(std::uint64_t, verdict);
    words_[0] = std::uint64_t(__builtin_bit_cast(std::uint32_t, found.move)) << 32 | check_for(key);
  }

  [[nodiscard]] const Words& words() const { return words_; }
  [[nodiscard]] bool is_of(Key key) const { return std::uint32_t(words_[0]) == check_for(key); }
  [[nodiscard]] int depth_in(std::uint8_t generation) const {
    return verdict().generation == generation ? verdict().depth : 0;
  }
  [[nodiscard]] Move move() const {
    return __builtin_bit_cast(Move, std::uint32_t(words_[0] >> 32));
  }

  [[nodiscard]] Recollection recall(Key key, int ply) const {
    if (!is_of(key)) return {};
    const Verdict found = verdict();
    return {move(),      shift_mate(found.score, -ply), found.evaluation, found.depth, found.bound,
            found.was_pv};
  }

 private:
  struct Verdict {
    std::int16_t score;
    std::int16_t evaluation;
    std::uint8_t depth;
    Bound bound;
    bool was_pv;
    std::uint8_t generation;
  };

  // A mate is stored as its distance from this position, which holds by whatever path we come.
  static Score shift_mate(Score score, int plies) {
    if (!is_mate(score)) return score;
    return score > 0 ? score + plies : score - plies;
  }

  [[nodiscard]] Verdict verdict() const { return __builtin_bit_cast(Verdict, words_[1]); }
  [[nodiscard]] std::uint32_t check_for(Key key) const {
    return std::uint32_t(key ^ words_[1] ^ words_[1] >> 32);
  }

  Words words_;
};

/// Any number of threads may use one table at once, without locks.
class TranspositionTable {
 public:
  explicit TranspositionTable(std::size_t bytes) : slots_(bytes / sizeof(Slot)) {}

  // These three are for between searches.
  void clear() { std::memset(static_cast<void*>(slots_.data()), 0, used_ * sizeof(Slot)); }
  /// Uses no more than so many entries. If that changes the table, it is cleared.
  void limit_to(std::uint64_t entries) {
    const auto size = std::size_t(std::clamp<std::uint64_t>(entries, 1, slots_.size()));
    if (size != used_) clear();
    used_ = size;
  }
  /// Marks what is stored as left over from an earlier search.
  void age() { ++generation_; }

  /// Starts fetching an entry from memory. WASM has no prefetch instruction, but a load that
  /// nothing waits for does the same.
  void prefetch(Key key) const {
    const volatile std::atomic<std::uint64_t>& word = slots_[index_of(key)][0];
    [[maybe_unused]] const std::uint64_t loaded = word.load(std::memory_order_relaxed);
  }

  [[nodiscard]] Recollection recall(Key key, int ply) const { return read(key).recall(key, ply); }

  /// Spares the next visit an evaluation, but never at the cost of a result from this search.
  void store_evaluation(Key key, Score evaluation) {
    if (read(key).depth_in(generation_) == 0)
      write(key, {key, 0, {.evaluation = evaluation}, generation_});
  }

  void store(Key key, int ply, Recollection found) {
    constexpr int kDepthWorthKeeping = 4;
    const PackedEntry old = read(key);
    if (found.bound != Bound::Exact &&
        old.depth_in(generation_) >= found.depth + kDepthWorthKeeping)
      return;
    if (!found.move && old.is_of(key)) found.move = old.move();
    write(key, {key, ply, found, generation_});
  }

 private:
  using Slot = std::array<std::atomic<std::uint64_t>, 2>;
  static_assert(sizeof(Slot) == 16, "node counts depend on the number of entries");

  [[nodiscard]] std::size_t index_of(Key key) const {
    return std::size_t((key >> 32) * used_ >> 32);
  }
  [[nodiscard]] PackedEntry read(Key key) const {
    const Slot& slot = slots_[index_of(key)];
    return PackedEntry(
        {slot[0].load(std::memory_order_relaxed), slot[1].load(std::memory_order_relaxed)});
  }
  void write(Key key, const PackedEntry& entry) {
    Slot& slot = slots_[index_of(key)];
    slot[0].store(entry.words()[0], std::memory_order_relaxed);
    slot[1].store(entry.words()[1], std::memory_order_relaxed);
  }

  std::vector<Slot> slots_;
  /// The slots beyond these are empty.
  std::size_t used_ = slots_.size();
  std::uint8_t generation_ = 0;
};

}  // namespace rookery
