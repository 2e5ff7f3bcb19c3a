#include "search/ending_tables.hpp"

#include <algorithm>
#include <cstdlib>

namespace rookery {
namespace {

/// A win this far inside the fifty-move rule leaves the choice of the way to the search.
constexpr int kUnhurried = 60;
constexpr int kWinningRank = 1000;

/// Since the last capture or pawn move.
bool has_repeated(const Line& line) {
  const std::vector<Key>& keys = line.earlier_keys();
  auto key =
      keys.end() - std::min<std::ptrdiff_t>(line.position().halfmove_clock(), std::ssize(keys));
  for (; key != keys.end(); ++key) {
    if (*key == line.position().key() || std::find(key + 1, keys.end(), *key) != keys.end())
      return true;
  }
  return false;
}

}  // namespace

Score TableVerdict::bound(Score searched) const {
  return result == 0 ? kDraw : result * std::max(result * searched, kKnownWin);
}

std::optional<TableVerdict> verdict_on(const EndingTables& tables, const Line& line, Move move) {
  const Line after = line.after(move);
  if (const auto outcome = after.outcome(DrawRule::Auto))
    return outcome->winner ? TableVerdict{1, 2 * kWinningRank} : TableVerdict{};
  const Position& position = after.position();
  const auto wdl = tables.wdl(position);
  if (!wdl) return std::nullopt;
  if (std::abs(*wdl) < 2) return TableVerdict{};
  const auto dtz = position.halfmove_clock() == 0 ? 0 : tables.dtz(position);
  if (!dtz) return std::nullopt;
  // What the fifty-move count will have reached when it is next set back.
  const int count = position.halfmove_clock() + std::abs(*dtz);
  if (count > kFiftyMoves) return TableVerdict{};
  if (*wdl > 0) return TableVerdict{-1, std::max(count, kUnhurried) - kWinningRank};
  return TableVerdict{1, kWinningRank - (has_repeated(line) ? count : std::max(count, kUnhurried))};
}

}  // namespace rookery
