// The tools that ask the engine about a position or a move.

#include <fmt/core.h>

#include "notation/fen.hpp"
#include "notation/move_reader.hpp"
#include "review/judgement.hpp"
#include "review/profile.hpp"
#include "review/reason.hpp"
#include "toolbox/board_state.hpp"
#include "toolbox/game_arguments.hpp"
#include "toolbox/searching.hpp"
#include "toolbox/snapshot.hpp"

namespace rookery {
namespace {

constexpr std::string_view kPerspective = "Positive scores favour White.";

Json analysis_json(const Position& position, const SearchReport& report, bool for_play, int skill) {
  Json lines = Json::array();
  for (const ScoredLine& line : report.lines)
    lines.push_back(line_json(position, line, lines.size() + 1));
  return {{"fen", to_fen(position)},
          {"turn", initial_of(position.turn())},
          {"turnName", title_of(position.turn())},
          {"depthReached", report.depth},
          {"timeMs", report.elapsed},
          {"nodes", report.nodes},
          {"purpose", for_play ? "play" : "coach"},
          {"skillLevel", skill},
          {"perspectiveNote", kPerspective},
          {"evaluation", score_json({report.lines[0].score, position.turn()})},
          {"lines", lines},
          {"bestMove", move_json(position, report.lines[0].moves[0])}};
}

void analyze_position(const CallPtr& call) {
  const Arguments& arguments = call->arguments;
  const auto line = line_argument(*call);
  if (!line) return call->refuse(line.error());
  const Position position = line->position();
  if (const auto outcome = line->outcome(DrawRule::Claim)) {
    return call->reply({{"outcome", "game-over"},
                        {"message", "There is nothing to analyse."},
                        {"status", describe(*outcome)},
                        {"fen", to_fen(position)}});
  }
  const bool for_play = arguments.text("purpose") == "play";
  const PlayStrength settings = for_play ? call->services.desk.play_strength : PlayStrength{};
  SearchRequest request{*line, budget_argument(arguments, settings.depth),
                        for_play ? 1 : arguments.integer("multiPv").value_or(3)};
  if (for_play && !arguments.has("movetimeMs")) request.budget.time = settings.movetime;
  settings.strength.apply(request);

  if (!arguments.has("fen")) refuse_when_outdated(call);
  search_for(call, std::move(request),
             [call, position, for_play, strength = settings.strength](SearchReport report) {
               Random random(call->services.ports.random());
               if (for_play) report.lines = {strength.choose(report, random)};
               call->reply(analysis_json(position, report, for_play, strength.skill()));
             });
}

struct MoveInQuestion {
  Line before;
  Move move;
  bool is_last_move;
};

Result<MoveInQuestion> move_in_question(Call& call) {
  const auto line = line_argument(call);
  if (!line) return fail(line.error());
  const auto text =
      move_argument(call.arguments, call.arguments.has("move") ? "move" : "san", line->position());
  if (!text) return fail(text.error());
  if (!text->empty())
    return read_move(line->position(), *text).map([&](Move move) {
      return MoveInQuestion{*line, move, false};
    });
  if (line->moves().empty())
    return bad_request("No move has been played here: give san, or from and to.");
  return MoveInQuestion{line->prefix(line->moves().size() - 1), line->moves().back(), true};
}

Json verdict_json(const MoveInQuestion& question, const SearchReport& report,
                  const ScoredLine& played) {
  const Position& position = question.before.position();
  const Color mover = position.turn();
  const ScoredLine& best = report.lines[0];
  const Judgement judgement = judge(best.score, played.score);
  Json engine_best = move_json(position, best.moves[0]);
  engine_best["pvSan"] = short_line(position, best.moves);
  engine_best["motifs"] = motifs_json(position, best.moves);
  const Position after = position.after(question.move);
  const auto refutation = std::span(played.moves).subspan(1);
  const bool is_bad = judgement.classification >= Classification::Inaccuracy;
  return {{"move", move_json(position, question.move)},
          {"playedBy", initial_of(mover)},
          {"playedByName", title_of(mover)},
          {"reviewedLastMove", question.is_last_move},
          {"depth", report.depth},
          {"perspectiveNote", kPerspective},
          {"evalBefore", score_json({best.score, mover})},
          {"evalAfter", score_json(Evaluation(played.score, mover).a_ply_later())},
          {"centipawnLoss", or_null(judgement.centipawn_loss)},
          {"classification", name_of(judgement.classification)},
          {"classificationNote", judgement.note},
          {"why", is_bad ? Json(reason_against(position, played, best)) : Json()},
          {"wasEngineChoice", best.moves[0] == question.move},
          {"engineBest", engine_best},
          {"refutationPvSan", short_line(after, refutation)},
          {"refutationMotifs", motifs_json(after, refutation)}};
}

// Both moves are searched from the same position to the same depth, so their scores compare.
void evaluate_move(const CallPtr& call) {
  const auto question = move_in_question(*call);
  if (!question) return call->refuse(question.error());
  SearchRequest request{question->before, budget_argument(call->arguments, 14)};
  request.budget.time = kLongestSearch / 2;
  // A verdict on the move just played stays useful after the next one.
  if (!question->is_last_move && !call->arguments.has("fen")) refuse_when_outdated(call);
  search_for(call, request, [call, question = *question, request](const SearchReport& best) {
    if (best.lines[0].moves[0] == question.move)
      return call->reply(verdict_json(question, best, best.lines[0]));
    SearchRequest second = request;
    second.budget.depth = best.depth;
    second.root_moves = {question.move};
    search_for(call, second, [call, question, best](const SearchReport& played) {
      call->reply(verdict_json(question, best, played.lines[0]));
    });
  });
}

void set_engine_strength(const CallPtr& call) {
  const Arguments& arguments = call->arguments;
  PlayStrength& settings = call->services.desk.play_strength;
  if (const auto skill = arguments.integer("skillLevel"))
    settings.strength = Strength::from_skill(*skill);
  settings.depth = arguments.integer("depth").value_or(settings.depth);
  settings.movetime = arguments.integer("movetimeMs").value_or(settings.movetime);
  call->reply(
      {{"outcome", "settings-updated"},
       {"settings",
        {{"skillLevel", settings.strength.skill()},
         {"depth", settings.depth},
         {"movetimeMs", settings.movetime}}},
       {"approximateStrength",
        fmt::format("Engine level {:.0f} of {}", settings.strength.level(), kStrongestLevel)},
       {"strengthNote",
        "Applies to chess-analyze-position with purpose play. Advice stays at full strength."}});
}

}  // namespace

void add_search_tools(std::vector<Tool>& tools) {
  using namespace parameter;
  const Parameter position = fen("fen", "Default: the open game");
  tools.push_back({
      .name = "analyze_position",
      .sets = {ToolSet::Board, ToolSet::Analysis},
      .description = "Search a position and rank its best moves, with scores from White's side. "
                     "Nothing is played.",
      .parameters = {position, depth_parameter("Default 16"),
                     integer("multiPv", 1, 5, "Lines; default 3").clamped(),
                     movetime_parameter("Overrides depth"), profile_parameter(),
                     choice("purpose", {"coach", "play"},
                            "play: one move at the strength you set")},
      .run = analyze_position,
      .is_read_only = true,
      .needs = Assistance::Engine,
  });
  tools.push_back({
      .name = "evaluate_move",
      .sets = {ToolSet::Board, ToolSet::Analysis},
      .description = "Judge a move, from best to blunder, with the better move and the refutation. "
                     "With no move given, judges the last one played.",
      .parameters = {move("san", "The move; or give from and to"), move("move", "Same as san"),
                     square("from", ""), square("to", ""), promotion(), position,
                     depth_parameter("Default 14"), profile_parameter()},
      .run = evaluate_move,
      .is_read_only = true,
      .needs = Assistance::Engine,
  });
  tools.push_back({
      .name = "chess-set-engine-strength",
      .sets = {ToolSet::Board},
      .description = "Make yourself a beatable opponent: weakens the moves that "
                     "chess-analyze-position picks with purpose play, and never its advice.",
      .parameters = {integer("skillLevel", 0, kStrongestSkill, "20 is full strength").clamped(),
                     depth_parameter(""), movetime_parameter("")},
      .run = set_engine_strength,
  });
}

}  // namespace rookery
