#include "review/endgame.hpp"

#include <algorithm>

#include "notation/letters.hpp"
#include "notation/move_writer.hpp"
#include "rules/legal_moves.hpp"

namespace rookery {
namespace {

using Entry = Tablebases::Entry;

struct RatedMove {
  Move move;
  /// As if it were the only move.
  Entry entry;
  bool mates;

  /// A winner hurries and a loser holds out.
  [[nodiscard]] auto rank() const { return std::tuple(entry.wdl, mates, -entry.dtz.value_or(0)); }
};

Result<Entry, std::string> entry_of(Tablebases& tables, const Position& position) {
  if (count_legal_moves(position) == 0) return Entry{position.in_check() ? -2 : 0, 0};
  if (position.occupied().count() == 2) return Entry{0, 0};
  if (position.castling_rooks()) return fail(std::string("No table covers castling rights."));
  return tables.probe(position);
}

Result<RatedMove, std::string> rate(Tablebases& tables, const Position& position, Move move) {
  const Position after = position.after(move);
  return entry_of(tables, after).map([&](const Entry& reply) {
    Entry entry{-reply.wdl, reply.dtz};
    const int sign = int(entry.wdl > 0) - int(entry.wdl < 0);
    if (entry.dtz)
      entry.dtz = sign * (1 + (after.halfmove_clock() == 0 ? 0 : std::abs(*reply.dtz)));
    return RatedMove{move, entry, is_checkmate(after)};
  });
}

/// With the plies that have already passed since a capture or a pawn move.
std::string_view outcome_of(const Entry& entry, int halfmove_clock) {
  if (std::abs(entry.wdl) < 2) return "draw";
  if (!entry.dtz && halfmove_clock > 0) return "unknown";
  if (entry.dtz != 0 && halfmove_clock + std::abs(entry.dtz.value_or(0)) > kFiftyMoves)
    return "draw";
  return entry.wdl > 0 ? "win" : "loss";
}

constexpr std::string_view kStrongestFirst = "KQRBNP";

/// The side with more pieces comes first, and of equal ones that with the stronger.
std::string table_name(std::array<std::string, 2> sides) {
  const auto is_stronger = [](char a, char b) {
    return kStrongestFirst.find(a) < kStrongestFirst.find(b);
  };
  for (std::string& side : sides) std::sort(side.begin(), side.end(), is_stronger);
  const auto& [first, second] = sides;
  const bool swaps = first.size() != second.size()
                         ? first.size() < second.size()
                         : std::lexicographical_compare(second.begin(), second.end(), first.begin(),
                                                        first.end(), is_stronger);
  return swaps ? second + "v" + first : first + "v" + second;
}

}  // namespace

std::string table_of(const Position& position) {
  std::array<std::string, 2> sides;
  for (const Color side : kColors) {
    for (const Square square : position.pieces(side))
      sides[side] += letter_of(position.at(square).role());
  }
  return table_name(sides);
}

std::vector<std::string> tables_after(const std::string& table) {
  std::vector<std::string> names;
  const auto add = [&](std::size_t at, std::string_view replacement) {
    const std::string changed = std::string(table).replace(at, 1, replacement);
    const std::size_t middle = changed.find('v');
    if (middle != std::string::npos && changed != "KvK")
      names.push_back(table_name({changed.substr(0, middle), changed.substr(middle + 1)}));
  };
  for (std::size_t at = 0; at < table.size(); ++at) {
    if (table[at] != 'K' && table[at] != 'v') add(at, "");
    if (table[at] != 'P') continue;
    for (const std::string_view officer : {"Q", "R", "B", "N"}) add(at, officer);
  }
  return names;
}

Result<ProbedEnding, std::string> probe_with_moves(Tablebases& tables, const Position& position) {
  const auto entry = entry_of(tables, position);
  if (!entry) return fail(entry.error());
  std::vector<RatedMove> rated;
  bool knows_every_move = entry->dtz || entry->wdl == 0;
  for (const Move move : legal_moves(position)) {
    const auto found = rate(tables, position, move);
    if (found) rated.push_back(*found);
    knows_every_move = knows_every_move && found;
  }
  std::stable_sort(rated.begin(), rated.end(),
                   [](const RatedMove& a, const RatedMove& b) { return b.rank() < a.rank(); });
  ProbedEnding probed{
      *entry, outcome_of(*entry, position.halfmove_clock()),
      "For the side to move. wdl counts the fifty-move rule from 0 (1 and -1 are drawn by it), and "
      "outcome from this position's count. dtz is the plies to a capture, pawn move or mate, which "
      "tables may round down by one; it is no distance to mate."};
  for (const RatedMove& one : rated) {
    const std::string san = to_san(position, one.move);
    probed.moves.push_back({san, to_uci(position, one.move), one.entry});
    if (knows_every_move && one.rank() == rated[0].rank()) probed.best_moves.push_back(san);
  }
  return probed;
}

}  // namespace rookery
