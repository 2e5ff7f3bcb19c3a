// The tool that judges moves.

#include <algorithm>

#include "notation/move_reader.hpp"
#include "notation/move_writer.hpp"
#include "review/judgement.hpp"
#include "review/line_views.hpp"
#include "review/reason.hpp"
#include "toolbox/board_state.hpp"
#include "toolbox/game_arguments.hpp"
#include "toolbox/searching.hpp"

namespace rookery {
namespace {

constexpr std::size_t kMostCandidates = 8;

struct Question {
  Line before;
  std::vector<Move> moves;
  bool is_last_move = false;
};

/// What one budget found.
struct Comparison {
  Analysis best;
  /// For each of the question's moves.
  std::vector<ScoredLine> played;
};

Result<Question> question_of(Call& call) {
  const Arguments& arguments = call.arguments;
  const auto line = history_argument(call, arguments);
  if (!line) return fail(line.error());
  const auto single =
      move_argument(arguments, arguments.has("move") ? "move" : "san", line->position());
  if (!single) return fail(single.error());
  std::vector<std::string> texts = arguments.texts("candidates");
  if (!single->empty()) texts.insert(texts.begin(), *single);
  if (texts.empty() && line->moves().empty())
    return bad_request("No move has been played here: give san, or from and to.");
  if (texts.empty())
    return Question{line->prefix(line->moves().size() - 1), {line->moves().back()}, true};
  Question question{*line};
  for (const std::string& text : texts) {
    const auto move = read_move(line->position(), text);
    if (!move) return fail(move.error());
    if (std::count(question.moves.begin(), question.moves.end(), *move) == 0)
      question.moves.push_back(*move);
  }
  return question;
}

Budget a_glance_at(Budget budget) {
  constexpr int kShare = 8;
  if (budget.nodes) {
    budget.nodes = *budget.nodes / kShare + 1;
  } else {
    budget.depth = std::max(budget.depth * 2 / 3, 1);
  }
  budget.time = *budget.time / kShare + 1;
  return budget;
}

// Every move is searched from the same position to the same depth, so their scores compare.
void compare(const CallPtr& call, AnalystKind analyst, const Question& question,
             const Budget& budget, const std::function<void(const Comparison&)>& done) {
  const SearchRequest open{question.before, budget, 1, {}, wants_reproducible(*call)};
  const auto found = std::make_shared<Comparison>();
  const auto search_others = [=] {
    const ScoredLine& best = found->best.report.lines[0];
    found->played.assign(question.moves.size(), best);
    std::vector<SearchRequest> requests;
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < question.moves.size(); ++place) {
      if (question.moves[place] == best.moves[0]) continue;
      places.push_back(place);
      SearchRequest& request = requests.emplace_back(open);
      request.root_moves = {question.moves[place]};
      request.budget.depth = found->best.report.depth;
      request.budget.time = *budget.time / Milliseconds(question.moves.size()) + 1;
    }
    analyze_each(
        call, analyst, requests,
        [found, places](std::size_t index, const Analysis& analysis) {
          found->played[places[index]] = analysis.report.lines[0];
        },
        [found, done] { done(*found); });
  };
  analyze_each(
      call, analyst, {open},
      [found](std::size_t /*index*/, const Analysis& analysis) { found->best = analysis; },
      search_others);
}

Judgement judgement_of(const Comparison& comparison, std::size_t index) {
  return judge(comparison.best.report.lines[0].score, comparison.played[index].score);
}

Json budget_json(const Comparison& comparison, std::size_t index) {
  const SearchReport& report = comparison.best.report;
  return {{"depth", report.depth},
          {"nodes", report.nodes},
          {"bestSan", to_san(comparison.best.position, report.lines[0].moves[0])},
          {"classification", name_of(judgement_of(comparison, index).classification)}};
}

Json verdict_json(const Comparison& glance, const Comparison& close, std::size_t index) {
  const Position& position = close.best.position;
  const ScoredLine& best = close.best.report.lines[0];
  const ScoredLine& played = close.played[index];
  const Judgement judgement = judgement_of(close, index);
  const ShownLine refutation =
      show_line(position.after(played.moves[0]), std::span(played.moves).subspan(1));
  return {{"move", move_json(position, played.moves[0])},
          {"evalAfter", score_json(Evaluation(played.score, position.turn()).a_ply_later())},
          {"centipawnLoss", or_null(judgement.centipawn_loss)},
          {"classification", name_of(judgement.classification)},
          {"classificationNote", judgement.note},
          {"uncertain", disagree(judgement, judgement_of(glance, index))},
          {"budgets", {budget_json(glance, index), budget_json(close, index)}},
          {"why", judgement.is_bad() ? Json(reason_against(position, played, best)) : Json()},
          {"wasEngineChoice", best.moves[0] == played.moves[0]},
          {"refutationPvSan", refutation.sans},
          {"refutationMotifs", refutation.motifs}};
}

Json answer_json(const Call& call, const Question& question, const Comparison& glance,
                 const Comparison& close) {
  const Position& position = close.best.position;
  const ScoredLine& best = close.best.report.lines[0];
  const ShownLine shown = show_line(position, best.moves);
  Json engine_best = move_json(position, best.moves[0]);
  engine_best["pvSan"] = shown.sans;
  engine_best["motifs"] = shown.motifs;
  Json json = {{"playedBy", initial_of(position.turn())},
               {"playedByName", title_of(position.turn())},
               {"reviewedLastMove", question.is_last_move},
               {"depth", close.best.report.depth},
               {"perspectiveNote", kPerspective},
               {"evalBefore", score_json({best.score, position.turn()})},
               {"engineBest", engine_best},
               {"engine", engine_json(close.best.engine)}};
  if (call.arguments.texts("candidates").empty()) {
    json.update(verdict_json(glance, close, 0));
    return json;
  }
  std::multimap<Score, std::size_t, std::greater<>> ranking;
  for (const ScoredLine& played : close.played) ranking.emplace(played.score, ranking.size());
  for (const auto& [score, index] : ranking)
    json["candidates"].push_back(verdict_json(glance, close, index));
  return json;
}

void evaluate_move(const CallPtr& call) {
  const auto analyst = analyst_argument(*call);
  const auto question = analyst ? question_of(*call) : fail(analyst.error());
  if (!question) return call->refuse(question.error());
  // A verdict on the move just played stays useful after the next one.
  if (!question->is_last_move && !call->arguments.has("fen")) refuse_when_outdated(call);
  Budget budget = budget_argument(*call, *analyst, 14);
  budget.time = *budget.time / 2 + 1;
  compare(call, *analyst, *question, a_glance_at(budget), [=](const Comparison& glance) {
    compare(call, *analyst, *question, budget, [=](const Comparison& close) {
      call->reply(answer_json(*call, *question, glance, close));
    });
  });
}

}  // namespace

void add_verdict_tool(std::vector<Tool>& tools) {
  using namespace parameter;
  tools.push_back({
      .name = "evaluate_move",
      .sets = {ToolSet::Board, ToolSet::Analysis},
      .description =
          "Judge a chess move or several, from best to blunder, with the better move and the "
          "refutation. With no move given, judges the last one played.",
      .parameters = with_analyst_parameters(
          {move("san", "The move; or give from and to"), move("move", "Same as san"),
           square("from", ""), square("to", ""), promotion(),
           list_of(move("candidates", "Moves to compare"), kMostCandidates),
           fen("fen", "Default: the open game"), history_parameter(), depth_parameter("Default 14"),
           profile_parameter()}),
      .run = evaluate_move,
      .is_read_only = true,
      .needs = Assistance::Engine,
  });
}

}  // namespace rookery
