#include "review/line_json.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "insight/motifs.hpp"
#include "notation/letters.hpp"
#include "notation/move_writer.hpp"

namespace rookery {

Json score_json(const Evaluation& evaluation) {
  return {{"display", evaluation.display()},
          {"cpWhite", or_null(evaluation.centipawns())},
          {"mateInWhite", or_null(evaluation.mate_in())}};
}

Json move_json(const Position& position, Move move) {
  const std::string promotion{to_lower(letter_of(move.promotion()))};
  return {{"san", to_san(position, move)},
          {"uci", to_uci(position, move)},
          {"from", name_of(move.from())},
          {"to", name_of(uci_target(position, move))},
          {"promotion", move.kind() == Move::Promotion ? Json(promotion) : Json()}};
}

Json engine_json(const EngineIdentity& engine) {
  return {{"name", engine.name}, {"digest", engine.digest}};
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

Json lines_json(const Position& position, const std::vector<ScoredLine>& lines) {
  Json ranked = Json::array();
  for (const ScoredLine& line : lines) {
    const ShownLine shown = show_line(position, line.moves);
    Json json = {{"rank", ranked.size() + 1}};
    json.update(move_json(position, line.moves[0]));
    json.update(score_json({line.score, position.turn()}));
    json["pvSan"] = shown.sans;
    json["motifs"] = shown.motifs;
    ranked.push_back(std::move(json));
  }
  return ranked;
}

}  // namespace rookery
