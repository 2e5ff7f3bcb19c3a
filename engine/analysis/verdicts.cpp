// Judges single moves, as a review would.

#include <algorithm>

#include "analysis/analyzer.hpp"
#include "base/short_sort.hpp"
#include "notation/move_writer.hpp"

namespace rookery {
namespace {

MoveVerdict view_of(const Verdict& verdict, Move engine_choice) {
  const Position& position = verdict.position;
  const ScoredLine& played = verdict.played();
  const ShownLine refutation =
      show_line(position.after(verdict.move()), std::span(played.moves).subspan(1));
  MoveVerdict view{
      .move = MoveView::of(position, verdict.move()),
      .eval_after = ScoreView::of(Evaluation(played.score, position.turn()).a_ply_later()),
      .centipawn_loss = verdict.judgement.centipawn_loss,
      .classification = verdict.judgement.classification,
      .classification_note = verdict.judgement.note,
      .uncertain = verdict.is_uncertain,
      .remarks = RemarksView::of(verdict),
      .was_engine_choice = verdict.move() == engine_choice,
      .refutation_pv_san = refutation.pv_san,
      .refutation_motifs = refutation.motifs};
  for (const Comparison& look : verdict.looks)
    view.budgets.push_back({look.depth, look.nodes, to_san(position, look.best.moves[0]),
                            look.judgement.classification});
  return view;
}

}  // namespace

Task<MoveEvaluation> Analyzer::judge(AnalystKind analyst, SearchRequest request,
                                     std::vector<Move> moves) {
  for (auto move = moves.begin(); move != moves.end(); ++move)
    moves.erase(std::remove(move + 1, moves.end(), *move), moves.end());
  // Moves that are to be ranked need scores that compare, and a caller who names a depth wants it.
  const Look least = moves.size() > 1 || !request.budget.nodes ? Look::Close : Look::Glance;
  request.budget.time = *request.budget.time / Milliseconds(moves.size() + 1) + 1;
  Searches searches({analysts[analyst], request.budget, Analyst::Urgency::Advice, request.caller});
  const OpeningBook& book = *co_await play.openings();
  std::vector<Verdict> verdicts(moves.size());
  std::vector<Task<>> judging;
  judging.reserve(moves.size());
  for (std::size_t index = 0; index < moves.size(); ++index)
    judging.push_back(
        assign_to(verdicts[index], judge_move(searches, book, request.line, moves[index], least)));
  co_await all_of(std::move(judging));

  short_sort(verdicts.begin(), verdicts.end(), [](const Verdict& a, const Verdict& b) {
    return std::pair(a.judgement.classification, -a.played().score) <
           std::pair(b.judgement.classification, -b.played().score);
  });
  const Position& position = request.line.position();
  const ScoredLine& best = verdicts[0].best();
  MoveEvaluation evaluation{
      .played_by = letter_for(position.turn()),
      .played_by_name = title_of(position.turn()),
      .depth = verdicts[0].looks.back().depth,
      .perspective_note = kPerspective,
      .eval_before = ScoreView::of({best.score, position.turn()}),
      .engine_best = {MoveView::of(position, best.moves[0]), show_line(position, best.moves)},
      .engine = analysts[analyst].identity(),
      .candidates = std::vector<MoveVerdict>()};
  for (const Verdict& verdict : verdicts)
    evaluation.candidates->push_back(view_of(verdict, best.moves[0]));
  co_return evaluation;
}

}  // namespace rookery
