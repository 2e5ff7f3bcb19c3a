#include "review/review_views.hpp"

#include <cmath>

#include "notation/fen.hpp"
#include "notation/letters.hpp"
#include "notation/move_reader.hpp"
#include "notation/move_writer.hpp"
#include "notation/pgn_writer.hpp"
#include "review/review_notes.hpp"

namespace rookery {
namespace {

ChancesView chances_view(const Evaluation& evaluation) {
  return {ScoreView::of(evaluation),
          std::round(1000 * winning_chances(evaluation.for_side(White))) / 1000};
}

Evaluation evaluation_after(const ReviewedMove& move) {
  return Evaluation(move.played().score, move.mover()).a_ply_later();
}

Texts arrows_for(const ReviewedMove& move) {
  constexpr std::size_t kMostArrows = 3;
  const std::vector<Move>& line = move.reason->line;
  const bool is_missed = line[0] != move.move();
  // What a missed line goes on with would be drawn on a board that it never reached.
  const std::size_t end = std::min(line.size(), is_missed ? 1 : 2 * kMostArrows);
  Texts arrows;
  for (std::size_t ply = is_missed ? 0 : 1; ply < end; ply += 2)
    arrows.push_back((is_missed ? "G" : "R") + name_of(line[ply].from()) +
                     name_of(line[ply].landing()));
  return arrows;
}

ReviewedMoveView move_view(const ReviewedMove& move, int ply) {
  const Position& position = move.position;
  const Move played = move.move();
  ReviewedMoveView view{.ply = ply,
                        .number = move_number_label(position),
                        .color = move.mover(),
                        .san = to_san(position, played),
                        .uci = to_uci(position, played),
                        .phase = move.phase,
                        .classification = move.judgement.classification,
                        .uncertain = move.is_uncertain,
                        .centipawn_loss = move.judgement.centipawn_loss,
                        .eval = chances_view(evaluation_after(move)),
                        .best_san = to_san(position, move.best().moves[0]),
                        .remarks = RemarksView::of(move),
                        .missed_win = move.misses_win};
  if (!move.is_bad()) return view;
  const ShownLine better = show_line(position, move.best().moves);
  const ShownLine refutation =
      show_line(position.after(played), std::span(move.played().moves).subspan(1));
  view.evidence =
      ReviewedMoveView::Evidence{to_fen(position),  MoveView::of(position, move.best().moves[0]),
                                 better.pv_san,     better.motifs,
                                 refutation.pv_san, refutation.motifs,
                                 arrows_for(move)};
  return view;
}

}  // namespace

RemarksView RemarksView::of(const Verdict& verdict) {
  const Credit& credit = verdict.credit;
  if (const auto& reason = verdict.reason)
    return {reason->why,
            ReasonView{reason->kind, line_to_san(verdict.position, reason->line), reason->pawns}};
  const auto praise = credit.praise.empty() ? std::nullopt : std::optional(credit.praise);
  return {{}, {}, praise, credit.is_book, credit.is_only_move, credit.is_sacrifice};
}

ReviewSummary ReviewSummary::of(const PgnGame& game, const GameReview& review) {
  ByColor<Tally> whole;
  ByColor<ByPhase<Tally>> phases;
  for (const ReviewedMove& move : review.moves) {
    whole[move.mover()].add(move);
    phases[move.mover()][move.phase].add(move);
  }
  ReviewSummary summary{tags_by_name(game), game.result};
  for (const Color side : kColors) {
    summary.accuracy[side] = whole[side].accuracy.value();
    summary.counts[side] = whole[side].counts;
    for (const Phase phase : kPhases)
      summary.accuracy_by_phase[phase][side] = phases[side][phase].accuracy.value();
  }
  return summary;
}

ReviewView ReviewView::of(const PgnGame& game, const GameReview& review) {
  ReviewView view{.summary = ReviewSummary::of(game, review),
                  .start_fen = to_fen(game.start),
                  .warnings = game.warnings,
                  .annotated_pgn = write_pgn(annotated(game, review))};
  if (!review.moves.empty())
    view.start_eval = chances_view({review.moves[0].best().score, game.start.turn()});
  for (const std::size_t index : review.turning_points) {
    const ReviewedMove& move = review.moves[index];
    view.turning_points.push_back(
        {int(index) + 1, line_to_text(move.position, std::span(move.played().moves).first(1)),
         Evaluation(move.best().score, move.mover()).display(), evaluation_after(move).display()});
  }
  if (review.moves.size() < game.tree.main_line().size())
    view.warnings->emplace_back("The review ends at the game's first null move.");
  for (const ReviewedMove& move : review.moves)
    view.moves.push_back(move_view(move, int(view.moves.size()) + 1));
  return view;
}

Result<Line> ReviewView::line() const {
  const auto rules = rules_of_variant(Dictionary<std::string>(summary.tags)["Variant"]);
  const auto start = parse_fen(start_fen, rules.value_or(CastlingRules::Detect));
  if (!start) return fail(start.error());
  Line game(start->position);
  for (const ReviewedMoveView& reviewed : moves) {
    const auto move = read_move(game.position(), reviewed.san);
    if (!move) return fail(move.error());
    game.play(*move);
  }
  return game;
}

Dictionary<std::string> tags_by_name(const PgnGame& game) {
  Dictionary<std::string> tags;
  // A name that comes again is dropped when the dictionary is written.
  for (const PgnTag& tag : game.tags) tags.emplace_back(tag.name, tag.value);
  return tags;
}

}  // namespace rookery
