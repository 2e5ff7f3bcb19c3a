#include "rules/perft.hpp"

#include "rules/legal_moves.hpp"

namespace rookery {

Perft::Perft(std::size_t cache_megabytes) : cache_((cache_megabytes << 20) / sizeof(Entry)) {}

std::uint64_t Perft::descend(Position& position, int depth) {
  if (depth <= 0) return 1;
  if (depth == 1) return std::uint64_t(count_legal_moves(position));
  if (cache_.empty()) return sum_over_moves(position, depth);
  const Key key = position.key() ^ Random(std::uint64_t(depth)).next();
  Entry& entry = cache_[(key >> 32) * cache_.size() >> 32];
  if (entry.key != key) entry = {key, sum_over_moves(position, depth)};
  return entry.leaves;
}

std::uint64_t Perft::sum_over_moves(Position& position, int depth) {
  std::uint64_t leaves = 0;
  for (const Move move : legal_moves(position)) {
    const Position::State before = position.make(move);
    leaves += descend(position, depth - 1);
    position.unmake(move, before);
  }
  return leaves;
}

}  // namespace rookery
