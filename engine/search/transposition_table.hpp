#pragma once

#include <algorithm>
#include <cstdint>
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

  /// Whether the true score is known to lie on the same side of `threshold` as the stored one.
  [[nodiscard]] bool settles(Score threshold) const {
    return bound == Bound::Exact || bound == (score >= threshold ? Bound::Lower : Bound::Upper);
  }
};

class TranspositionTable {
 public:
  explicit TranspositionTable(std::size_t bytes) : entries_(bytes / sizeof(Entry)) {}

  void clear() { std::fill(entries_.begin(), entries_.end(), Entry{}); }
  /// Marks what is stored as left over from an earlier search.
  void age() { ++generation_; }

  /// Starts fetching an entry from memory. WASM has no prefetch instruction, but a load that
  /// nothing waits for does the same.
  void prefetch(Key key) const {
    const volatile std::uint32_t& word = entries_[index_of(key)].check;
    [[maybe_unused]] const std::uint32_t loaded = word;
  }

  [[nodiscard]] Recollection recall(Key key, int ply) const {
    const Entry& entry = entries_[index_of(key)];
    if (entry.check != std::uint32_t(key)) return {};
    return {entry.move, shift_mate(entry.score, -ply), entry.evaluation, entry.depth, entry.bound};
  }

  /// Spares the next visit an evaluation, but never at the cost of a result from this search.
  void store_evaluation(Key key, Score evaluation) {
    Entry& entry = entries_[index_of(key)];
    if (entry.generation == generation_ && entry.depth > 0) return;
    entry = {.check = std::uint32_t(key),
             .evaluation = std::int16_t(evaluation),
             .generation = generation_};
  }

  void store(Key key, int ply, const Recollection& found) {
    constexpr int kDepthWorthKeeping = 4;
    Entry& entry = entries_[index_of(key)];
    const bool same = entry.check == std::uint32_t(key);
    if (entry.generation == generation_ && found.bound != Bound::Exact &&
        entry.depth >= found.depth + kDepthWorthKeeping) {
      return;
    }
    entry = {std::uint32_t(key),
             same && !found.move ? entry.move : found.move,
             std::int16_t(shift_mate(found.score, ply)),
             std::int16_t(found.evaluation),
             std::uint8_t(found.depth),
             found.bound,
             generation_};
  }

 private:
  struct Entry {
    std::uint32_t check = 0;
    Move move{};
    std::int16_t score = 0;
    std::int16_t evaluation = kNoEvaluation;
    std::uint8_t depth = 0;
    Bound bound = Bound::None;
    std::uint8_t generation = 0;
  };
  static_assert(sizeof(Entry) == 16, "node counts depend on the number of entries");

  // A mate is stored as its distance from this position, which holds by whatever path we come.
  static Score shift_mate(Score score, int plies) {
    if (!is_mate(score)) return score;
    return score > 0 ? score + plies : score - plies;
  }

  [[nodiscard]] std::size_t index_of(Key key) const {
    return std::size_t((key >> 32) * entries_.size() >> 32);
  }

  std::vector<Entry> entries_;
  std::uint8_t generation_ = 0;
};

}  // namespace rookery
