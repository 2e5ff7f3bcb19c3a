#include "review/review_json.hpp"

#include <cmath>

#include "base/json.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "notation/pgn_writer.hpp"
#include "review/line_json.hpp"
#include "review/reason.hpp"
#include "review/tally.hpp"

namespace rookery {
namespace {

Json by_side(const ByColor<Tally>& tallies, Json (Tally::*part)() const) {
  return {{"white", (tallies[White].*part)()}, {"black", (tallies[Black].*part)()}};
}

std::string label_of(const ReviewedMove& move) {
  return line_to_text(move.position, std::span(move.played.moves).first(1));
}

Json evaluation_json(const Evaluation& evaluation) {
  Json json = score_json(evaluation);
  json["chances"] = std::round(1000 * winning_chances(evaluation.for_side(White))) / 1000;
  return json;
}

void add_evidence(Json& json, const ReviewedMove& move) {
  const Position after = move.position.after(move.played.moves[0]);
  const ShownLine better = show_line(move.position, move.best.moves);
  const ShownLine refutation = show_line(after, std::span(move.played.moves).subspan(1));
  json["fenBefore"] = to_fen(move.position);
  json["best"] = move_json(move.position, move.best.moves[0]);
  json["bestPvSan"] = better.sans;
  json["bestMotifs"] = better.motifs;
  json["refutationPvSan"] = refutation.sans;
  json["refutationMotifs"] = refutation.motifs;
}

Json reviewed_move_json(const ReviewedMove& move, std::size_t ply) {
  const Position& position = move.position;
  Json json = {
      {"ply", ply},
      {"number", move_number_label(position)},
      {"color", name_of(move.mover())},
      {"san", to_san(position, move.played.moves[0])},
      {"uci", to_uci(position, move.played.moves[0])},
      {"phase", name_of(move.phase)},
      {"classification", name_of(move.judgement.classification)},
      {"uncertain", move.is_uncertain},
      {"centipawnLoss", or_null(move.judgement.centipawn_loss)},
      {"eval", evaluation_json(Evaluation(move.played.score, move.mover()).a_ply_later())},
      {"bestSan", to_san(position, move.best.moves[0])},
      {"why", move.is_bad() ? Json(reason_against(position, move.played, move.best)) : Json()}};
  if (move.is_only_move) json["onlyMove"] = true;
  if (move.misses_win) json["missedWin"] = true;
  if (move.is_bad()) add_evidence(json, move);
  return json;
}

}  // namespace

Json review_summary_json(const PgnGame& game, const GameReview& review) {
  ByColor<Tally> whole;
  std::array<ByColor<Tally>, names_of(Phase{}).size()> phases;
  for (const ReviewedMove& move : review.moves) {
    whole[move.mover()].add(move);
    phases[std::size_t(move.phase)][move.mover()].add(move);
  }
  Json json = {{"tags", Json::object()},
               {"result", game.result},
               {"accuracy", by_side(whole, &Tally::accuracy_json)},
               {"accuracyByPhase", Json::object()},
               {"counts", by_side(whole, &Tally::counts_json)}};
  for (const PgnTag& tag : game.tags) json["tags"].emplace(tag.name, tag.value);
  for (std::size_t phase = 0; phase < phases.size(); ++phase) {
    json["accuracyByPhase"][std::string(name_of(Phase(phase)))] =
        by_side(phases[phase], &Tally::accuracy_json);
  }
  return json;
}

Json review_json(const PgnGame& game, const GameReview& review) {
  Json json = review_summary_json(game, review);
  json["engine"] = engine_json(review.engine);
  json["startFen"] = to_fen(game.start);
  if (!review.moves.empty())
    json["startEval"] = evaluation_json({review.moves[0].best.score, game.start.turn()});
  Json turning_points = Json::array();
  for (const std::size_t index : review.turning_points) {
    const ReviewedMove& move = review.moves[index];
    turning_points.push_back(
        {{"ply", index + 1},
         {"move", label_of(move)},
         {"before", Evaluation(move.best.score, move.mover()).display()},
         {"after", Evaluation(move.played.score, move.mover()).a_ply_later().display()}});
  }
  json["turningPoints"] = std::move(turning_points);
  std::vector<std::string> warnings = game.warnings;
  if (review.moves.size() < game.tree.main_line().size())
    warnings.emplace_back("The review ends at the game's first null move.");
  if (!warnings.empty()) json["warnings"] = warnings;
  json["annotatedPgn"] = write_pgn(annotated(game, review));
  Json moves = Json::array();
  for (const ReviewedMove& move : review.moves)
    moves.push_back(reviewed_move_json(move, moves.size() + 1));
  json["moves"] = std::move(moves);
  return json;
}

}  // namespace rookery
