// The tools with which an in-browser agent tries lines and shows the person things.

#include <fmt/core.h>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "insight/wording.hpp"
#include "notation/fen.hpp"
#include "notation/move_reader.hpp"
#include "play/game/briefing.hpp"
#include "play/game/preview.hpp"
#include "review/line_views.hpp"
#include "toolbox/board_state.hpp"
#include "toolbox/game_arguments.hpp"
#include "toolbox/searching.hpp"

namespace rookery {
namespace {

void preview_at_desk(const CallPtr& call) {
  const Desk& desk = call->services.desk;
  const Game& game = desk.game();
  const Color viewer = desk.agent_side().value_or(game.turn());
  const Preview tried =
      preview(*game.board().chess(), game.record().rules.draw_rule, call->arguments.texts("moves"));
  const Position& position = tried.line.position();
  Json data = {{"ok", !tried.error},
               {"line", tried.san},
               {"fen", to_fen(position)},
               {"turn", initial_of(position.turn())}};
  if (tried.error) {
    const Reply refusal = to_reply(*tried.error);
    data["error"] = tried.error->message;
    for (const char* hint : {"legalMoves", "candidates"}) {
      if (refusal.data.contains(hint)) data[hint] = refusal.data[hint];
    }
  }
  if (tried.outcome) {
    data["outcome"] = name_of(tried.outcome->termination);
  } else {
    data["captures"] = tried.captures;
    data["checks"] = tried.checks;
    data["safety"] = safety_report(position, viewer, true);
  }
  call->reply(std::move(data), describe(tried, viewer));
}

void show_arrows(Call& call, const Json& arrows, const std::vector<std::string>& ignored) {
  const Desk& desk = call.services.desk;
  desk.publish("suggestion", {{"fen", desk.game().board().fen()},
                              {"arrows", arrows},
                              {"note", call.arguments.text("note")}});
  std::vector<std::string> drawn;
  for (const Json& arrow : arrows) drawn.push_back(arrow["san"]);
  std::string message =
      drawn.empty() ? "No arrows are shown." : fmt::format("Drew {}.", join(drawn, ", "));
  if (!ignored.empty()) message += " Ignored: " + join(ignored, " ");
  Json data = {{"outcome", "suggestions-shown"}, {"message", message}, {"drawn", drawn}};
  if (!ignored.empty()) data["ignored"] = ignored;
  call.reply(std::move(data), message);
}

void suggest_engine_moves(const CallPtr& call) {
  const Desk& desk = call->services.desk;
  if (const auto allowed = desk.require(Assistance::Engine); !allowed)
    return call->refuse(allowed.error());
  const Line line = *desk.game().board().chess();
  refuse_when_outdated(call);
  const AnalystKind analyst = *analyst_argument(*call);
  search_for(call, analyst, {line, budget_argument(*call, analyst, 14), 3},
             [call, position = line.position()](const SearchReport& report) {
               Json arrows = Json::array();
               for (const ScoredLine& found : report.lines) {
                 arrows.push_back(move_json(position, found.moves[0]));
                 arrows.back()["evalText"] = Evaluation(found.score, position.turn()).display();
                 arrows.back()["reason"] = join(show_line(position, found.moves).sans, " ");
               }
               show_arrows(*call, arrows, {});
             });
}

void suggest_move(const CallPtr& call) {
  const Game& game = call->services.desk.game();
  if (game.is_over()) return call->refuse(conflict("The game is over. " + status_of(game)));
  if (call->arguments.objects("moves").empty()) return suggest_engine_moves(call);
  const Position& position = game.board().chess()->position();
  Json arrows = Json::array();
  std::vector<std::string> ignored;
  for (const Arguments& suggestion : call->arguments.objects("moves")) {
    const auto text = move_argument(suggestion, "move", position);
    if (text && text->empty())
      return call->refuse(bad_request("Each of moves needs move, or from and to."));
    const auto move =
        text.and_then([&](const std::string& given) { return read_move(position, given); });
    if (!move) {
      ignored.push_back(withhold_hints(move.error(), call->services.desk.assistance()).message);
      continue;
    }
    arrows.push_back(move_json(position, *move));
    arrows.back()["evalText"] = suggestion.text("evalText");
    arrows.back()["reason"] = suggestion.text("reason");
  }
  show_arrows(*call, arrows, ignored);
}

void open_view(const CallPtr& call) {
  const std::string& view = call->arguments.text("view");
  call->services.desk.publish("view", view);
  const std::string_view set = view == name_of(View::Learn) ? name_of(ToolSet::Study) : view;
  Json added = Json::array();
  for (const Tool& tool : page_catalogue()) {
    if (name_of(tool.sets[0]).starts_with(set)) added.push_back(tool.page_name());
  }
  call->reply({{"outcome", "view-opened"}, {"view", view}, {"tools", added}});
}

}  // namespace

void add_coaching_tools(std::vector<Tool>& tools) {
  using namespace parameter;
  tools.push_back({
      .name = "chess-preview-line",
      .sets = {ToolSet::Board},
      .description = "Try moves on a scratch board. Returns the pieces in danger, and every "
                     "capture and check that could follow. Chess only.",
      .parameters = {moves(20, "SAN or UCI, from the present position").required()},
      .run = preview_at_desk,
      .is_read_only = true,
      .uses_game = true,
      .is_chess_only = true,
      .needs = Assistance::Facts,
  });
  tools.push_back({
      .name = "chess-suggest-move",
      .sets = {ToolSet::Board},
      .description = "Draw moves as arrows on the person's board, best first, with your reasons. "
                     "With no moves, draws the engine's three best. Chess only.",
      .parameters = {objects("moves", 5,
                             {square("from", ""), square("to", ""), promotion(),
                              move("move", "Instead of from and to"),
                              text("reason", limits::kCommentCharacters, ""),
                              text("evalText", limits::kNameCharacters, "")},
                             ""),
                     text("note", limits::kCommentCharacters, "Shown above the moves"),
                     profile_parameter()},
      .run = suggest_move,
      .is_read_only = true,
      .uses_game = true,
      .is_chess_only = true,
  });
  tools.push_back({
      .name = "chess-open-view",
      .sets = {ToolSet::Board},
      .description = "Switch the page's view. The analysis view adds tools that review games, "
                     "read PGN and edit its board; learn adds puzzles, openings and lessons.",
      .parameters = {choice<View>("view", "").required()},
      .run = open_view,
  });
}

}  // namespace rookery
