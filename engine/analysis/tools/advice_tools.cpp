// What shows the person advice on their own board: arrows, and the evaluation bar.

#include <fmt/format.h>

#include "analysis/tools/parts.hpp"
#include "base/text.hpp"
#include "notation/fen.hpp"
#include "notation/move_reader.hpp"
#include "play/game/briefing.hpp"

namespace rookery {
namespace {

struct Suggestion {
  struct Arrow {
    Spread<MoveView> move;
    std::string eval_text;
    std::string reason;

    ROOKERY_FIELDS(move, eval_text, reason)
  };

  std::string fen;
  std::vector<Arrow> arrows;
  std::string note;

  ROOKERY_FIELDS(fen, arrows, note)
};

constexpr Event<Suggestion> kSuggestionEvent{"suggestion"};

struct SuggestionRequest {
  struct Move {
    SquareArguments squares;
    std::string move;
    std::string reason;
    std::string eval_text;

    void list(Fields& fields) {
      squares.list(fields);
      fields("move", move, rule::kMove.about("Instead of from and to"));
      fields("reason", reason, rule::kComment);
      fields("evalText", eval_text, rule::kName);
    }
  };

  std::vector<Move> moves;
  std::string note;
  Effort effort;

  void list(Fields& fields) {
    fields("moves", moves, rule::kAny.up_to(5));
    fields("note", note, rule::kComment.about("Shown above the moves"));
    fields("profile", effort.profile, rule::kProfile);
  }
};

struct SuggestionsShown {
  std::string_view outcome = "suggestions-shown";
  std::string message;
  Texts drawn;
  IfAny<Texts> ignored;

  ROOKERY_FIELDS(outcome, message, drawn, ignored)
};

/// A search that is not remembered: the person's board moves on too quickly.
Task<SearchReport> search_lines(Analyzer& analyzer, const Call& call, const Line& line,
                                Effort effort, int lines) {
  effort.reproducible = false;
  auto [analyst, request] = co_await analyzer.request_for(call, line, effort, 14);
  request.lines = lines;
  // Only the person's board names a depth. It waits for as long as that takes, and holds up no
  // advice.
  if (effort.depth) request.budget.time.reset();
  co_return co_await search_with(
      analyzer.analysts[analyst], std::move(request),
      effort.depth ? Analyst::Urgency::Spectators : Analyst::Urgency::Advice);
}

Task<Line> line_to_advise_on(Analyzer& analyzer, Call& call) {
  if (call.shown) co_return call.shown->line();
  const OpenGame& open = *co_await analyzer.play.open_game(call);
  co_await open.game().require_chess();
  if (open.game().is_over()) co_return conflict("The game is over. " + status_of(open.game()));
  co_return *open.chess();
}

Task<SuggestionsShown> suggest_move(Analyzer& analyzer, Call& call,
                                    const SuggestionRequest& given) {
  const Line line = co_await line_to_advise_on(analyzer, call);
  const OpenGame& open = OpenGame::of(*call.tab);
  const Position& position = line.position();
  Suggestion suggestion{to_fen(position), {}, given.note};
  Texts ignored;
  if (given.moves.empty()) {
    co_await analyzer.play.require(call, Assistance::Engine, true);
    if (call.shown && call.shown->is_unsolved)
      co_return conflict("The engine's arrows would give the exercise away. Call chess-get-hint.");
    if (const auto outcome = line.outcome(DrawRule::Claim))
      co_return conflict("There is no move to suggest. " + describe(*outcome));
    const SearchReport report =
        co_await while_current(call, true, search_lines(analyzer, call, line, given.effort, 3));
    for (const RankedLine& found : rank_lines(position, report.lines))
      suggestion.arrows.push_back({found.move, found.score.display, join(found.line.pv_san, " ")});
  }
  for (const SuggestionRequest::Move& named : given.moves) {
    const auto text = named.squares.move_or(named.move, "move", position);
    if (text && text->empty()) co_return bad_request("Each of moves needs move, or from and to.");
    const auto move = text ? read_move(position, *text) : fail(text.error());
    if (move)
      suggestion.arrows.push_back({MoveView::of(position, *move), named.eval_text, named.reason});
    if (!move) ignored.push_back(withhold_hints(move.error(), open.assistance()).message);
  }
  call.tab->publish(kSuggestionEvent, suggestion);

  SuggestionsShown shown{.ignored = ignored};
  for (const Suggestion::Arrow& arrow : suggestion.arrows) shown.drawn.push_back(arrow.move.san);
  shown.message = shown.drawn.empty() ? "No arrows are shown."
                                      : fmt::format("Drew {}.", join(shown.drawn, ", "));
  if (!ignored.empty()) shown.message += " Ignored: " + join(ignored, " ");
  co_return shown;
}

struct BarEffort {
  Effort effort;
  int lines = 1;

  void list(Fields& fields) {
    fields("profile", effort.profile, rule::kRequired);
    fields("depth", effort.depth, rule::between(1, Budget::kDeepest));
    fields("lines", lines, rule::between(1, 5));
  }
};

struct BarEvaluation {
  Spread<ChancesView> value;
  std::vector<RankedLine> lines;
  IfAny<int> depth;

  ROOKERY_FIELDS(value, lines, depth)
};

Task<BarEvaluation> evaluate_line(Analyzer& analyzer, const Call& call, Line line,
                                  DrawRule draw_rule, const BarEffort& given) {
  const Position& position = line.position();
  BarEvaluation bar;
  Score score = kDraw;
  if (const auto outcome = line.outcome(draw_rule)) {
    if (outcome->winner) score = mated_in(0);
  } else {
    const SearchReport report =
        co_await search_lines(analyzer, call, line, given.effort, given.lines);
    score = report.lines[0].score;
    bar = {{}, rank_lines(position, report.lines), report.depth};
  }
  const Evaluation evaluation(score, position.turn());
  bar.value = ChancesView{ScoreView::of(evaluation), winning_chances(evaluation.for_side(White))};
  co_return bar;
}

struct PlyToEvaluate : BarEffort {
  std::string game_id;
  std::size_t ply;

  void list(Fields& fields) {
    fields("gameId", game_id, rule::kId.required());
    fields("ply", ply, rule::between(0, limits::kGamePlies).required());
    BarEffort::list(fields);
  }
};

Task<BarEvaluation> evaluate_ply(Analyzer& analyzer, Call& call, const PlyToEvaluate& given) {
  const GameState game = (co_await analyzer.play.table().open(given.game_id))->state();
  co_await game->require_chess();
  co_await require_evaluation(game->shows_evaluation());
  co_return co_await evaluate_line(analyzer, call, game->board().chess()->prefix(given.ply),
                                   game->record().rules.draw_rule, given);
}

/// For the analysis board, or a game that lives on a relay.
struct PositionToEvaluate : BarEffort {
  LineArguments position;
  /// For what the other side would play, were it to move.
  bool threat = false;

  void list(Fields& fields) {
    position.list(fields);
    fields("threat", threat);
    fields("variant", position.variant, rule::kRequired);
    BarEffort::list(fields);
  }
};

Task<BarEvaluation> evaluate_position(Analyzer& analyzer, Call& call,
                                      const PositionToEvaluate& given) {
  std::optional<Line> line = co_await given.position.line(call);
  if (given.threat) line = after_passing(*line);
  if (!line) co_return conflict("No threat can be shown: the side to move cannot pass here.");
  co_return co_await evaluate_line(analyzer, call, *line, DrawRule::Claim, given);
}

struct AnalystChoice {
  AnalystKind analyst;

  void list(Fields& fields) { fields("analyst", analyst, rule::kRequired); }
};

Task<Nothing> choose_analyst(Analyzer& analyzer, Call& /*call*/, const AnalystChoice& given) {
  analyzer.analysts.usual = co_await analyzer.analysts.choose(given.analyst);
  co_return {};
}

}  // namespace

void add_advice_tools(Catalogue& catalogue) {
  catalogue.add_tool(
      {"chess-suggest-move", "board",
       "Draw moves as arrows on the board that is showing, best first, with your reasons. "
       "With no moves, draws the engine's three best. Chess only.",
       suggest_move, Tool::Reads, kNeedsOpenGame});
  catalogue.add_control({"analysis.evaluatePly", evaluate_ply});
  catalogue.add_control({"analysis.evaluatePosition", evaluate_position});
  catalogue.add_control({"analysis.chooseAnalyst", choose_analyst});
  catalogue.add_event(kSuggestionEvent);
}

}  // namespace rookery
