#include "review/line_views.hpp"

#include "base/text.hpp"
#include "insight/motifs.hpp"
#include "notation/letters.hpp"
#include "notation/move_writer.hpp"

namespace rookery {

MoveView MoveView::of(const Position& position, Move move) {
  MoveView view{to_san(position, move), to_uci(position, move), name_of(move.from()),
                name_of(uci_target(position, move))};
  if (move.kind() == Move::Promotion)
    view.promotion = std::string{to_lower(letter_of(move.promotion()))};
  return view;
}

ShownLine show_line(const Position& position, std::span<const Move> moves) {
  constexpr std::size_t kPlies = 9;
  const Tactic tactic = tactic_in(position, moves);
  const std::size_t plies = std::min(moves.size(), std::max(kPlies, tactic.length));
  ShownLine shown{line_to_san(position, moves.first(plies))};
  for (const Tactic::Finding& found : tactic.findings)
    shown.motifs.emplace_back(name_of(found.motif));
  return shown;
}

std::vector<RankedLine> rank_lines(const Position& position, const std::vector<ScoredLine>& lines) {
  std::vector<RankedLine> ranked;
  ranked.reserve(lines.size());
  for (const ScoredLine& line : lines) {
    ranked.push_back({int(ranked.size()) + 1, MoveView::of(position, line.moves[0]),
                      ScoreView::of({line.score, position.turn()}),
                      show_line(position, line.moves)});
  }
  return ranked;
}

void list_fields(Fields& fields, EngineIdentity& engine) {
  fields("name", engine.name);
  fields("digest", engine.digest, rule::kExtra);
}

}  // namespace rookery
