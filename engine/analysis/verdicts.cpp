// Judges moves by searching each of them at two budgets.

#include <algorithm>

#include "analysis/analyzer.hpp"
#include "notation/move_writer.hpp"
#include "review/reason.hpp"

namespace rookery {
namespace {

/// What one budget found.
struct Comparison {
  Analysis best;
  /// For each of the moves in question.
  std::vector<Analysis> played;

  [[nodiscard]] const ScoredLine& best_line() const { return best.report.lines[0]; }
  [[nodiscard]] const ScoredLine& line(std::size_t index) const {
    return played[index].report.lines[0];
  }
  [[nodiscard]] Judgement judgement(std::size_t index) const {
    return judge(best_line().score, line(index).score);
  }
  [[nodiscard]] MoveVerdict::Look look(std::size_t index) const {
    return {best.report.depth, best.report.nodes, to_san(best.position, best_line().moves[0]),
            judgement(index).classification};
  }
};

SearchRequest a_glance_at(SearchRequest request) {
  constexpr int kShare = 8;
  Budget& budget = request.budget;
  if (budget.nodes) {
    budget.nodes = *budget.nodes / kShare + 1;
  } else {
    budget.depth = std::max(budget.depth * 2 / 3, 1);
  }
  budget.time = *budget.time / kShare + 1;
  return request;
}

// Every move is searched from the same position to the same depth, so their scores compare.
Task<Comparison> compare_moves(Analyses& analyses, AnalystKind analyst, SearchRequest request,
                               const std::vector<Move>& moves) {
  Comparison found{co_await analyses.analyze(analyst, request)};
  found.played.assign(moves.size(), found.best);
  request.budget.depth = found.best.report.depth;
  request.budget.time = *request.budget.time / Milliseconds(moves.size()) + 1;
  std::vector<Task<>> searches;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    request.root_moves = {moves[index]};
    if (moves[index] != found.best_line().moves[0])
      searches.push_back(assign_to(found.played[index], analyses.analyze(analyst, request)));
  }
  co_await all_of(std::move(searches));
  co_return found;
}

MoveVerdict verdict_on(const Comparison& glance, const Comparison& close, std::size_t index) {
  const Position& position = close.best.position;
  const ScoredLine& played = close.line(index);
  const Judgement judgement = close.judgement(index);
  const ShownLine refutation =
      show_line(position.after(played.moves[0]), std::span(played.moves).subspan(1));
  return {.move = MoveView::of(position, played.moves[0]),
          .eval_after = ScoreView::of(Evaluation(played.score, position.turn()).a_ply_later()),
          .centipawn_loss = judgement.centipawn_loss,
          .classification = judgement.classification,
          .classification_note = judgement.note,
          .uncertain = disagree(judgement, glance.judgement(index)),
          .budgets = {glance.look(index), close.look(index)},
          .why = judgement.is_bad()
                     ? std::optional(reason_against(position, played, close.best_line()))
                     : std::nullopt,
          .was_engine_choice = close.best_line().moves[0] == played.moves[0],
          .refutation_pv_san = refutation.pv_san,
          .refutation_motifs = refutation.motifs};
}

}  // namespace

Task<MoveEvaluation> Analyzer::judge(AnalystKind analyst, SearchRequest request,
                                     std::vector<Move> moves) {
  for (auto move = moves.begin(); move != moves.end(); ++move)
    moves.erase(std::remove(move + 1, moves.end(), *move), moves.end());
  request.budget.time = *request.budget.time / 2 + 1;
  const Comparison glance = co_await compare_moves(analyses, analyst, a_glance_at(request), moves);
  const Comparison close = co_await compare_moves(analyses, analyst, request, moves);

  std::multimap<Score, std::size_t, std::greater<>> ranking;
  for (std::size_t index = 0; index < moves.size(); ++index)
    ranking.emplace(close.line(index).score, index);
  std::vector<MoveVerdict> verdicts;
  verdicts.reserve(moves.size());
  for (const auto& [score, index] : ranking) verdicts.push_back(verdict_on(glance, close, index));

  const Position& position = close.best.position;
  const ScoredLine& best = close.best_line();
  co_return {
      .played_by = letter_for(position.turn()),
      .played_by_name = title_of(position.turn()),
      .depth = close.best.report.depth,
      .perspective_note = kPerspective,
      .eval_before = ScoreView::of({best.score, position.turn()}),
      .engine_best = {MoveView::of(position, best.moves[0]), show_line(position, best.moves)},
      .engine = close.best.engine,
      .candidates = std::move(verdicts)};
}

}  // namespace rookery
