#include "toolbox/analysis_board_tools.hpp"

#include <fmt/core.h>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "notation/fen.hpp"
#include "toolbox/analysis_board_json.hpp"
#include "toolbox/desk.hpp"
#include "toolbox/laboratory.hpp"

namespace rookery {
namespace {

Result<> load(Call& call, AnalysisBoard& board) {
  const Arguments& arguments = call.arguments;
  if (arguments.has("pgn") && arguments.has("fen"))
    return bad_request("Give pgn or fen, not both.");
  if (arguments.has("pgn"))
    return game_to_show(call, arguments.text("pgn")).map([&](PgnGame game) {
      if (arguments.mentions("origin"))
        return board.load_edited(std::move(game), arguments.text("origin"));
      if (arguments.flag("continues") == true) return board.load_continuation(std::move(game));
      board.load(std::move(game));
    });
  if (!arguments.has("fen")) return {};
  return parse_fen(arguments.text("fen")).map([&](const ParsedFen& parsed) {
    for (const std::string& warning : parsed.warnings) call.warn(warning);
    board.load({.start = parsed.position});
  });
}

Result<> edit(Call& call, AnalysisBoard& board) {
  const Arguments& arguments = call.arguments;
  const std::string& action = arguments.text("action");
  Result<> done = load(call, board);
  if (done && arguments.has("node")) done = board.go_to(*arguments.integer("node"));
  if (done && arguments.has("ply")) board.go_to_ply(*arguments.integer("ply"));
  if (done && arguments.has("moves"))
    done = board.play(arguments.texts("moves"), arguments.flag("onlyTried") == true);
  if (done && arguments.has("mark")) done = board.mark(arguments.text("mark"));
  if (done && arguments.mentions("comment")) done = board.comment(arguments.text("comment"));
  if (done && !action.empty()) done = action == "promote" ? board.promote() : board.remove();
  return done;
}

void analysis_board(const CallPtr& call) {
  AnalysisBoard& board = call->services.desk.analysis_board;
  using Editor = AnalysisBoard::Editor;
  const Editor editor = call->caller.is_person ? Editor::Person : Editor::Agent;
  const Result<> done = call->arguments.text("action") == "undo"
                            ? board.undo(editor)
                            : board.edit(editor, [&] { return edit(*call, board); });
  done ? show_analysis_board(*call) : call->refuse(done.error());
}

}  // namespace

Result<PgnGame> game_to_show(Call& call, std::string_view pgn) {
  std::optional<PgnGame> first;
  std::size_t games = 0;
  const Result<> read = read_pgn_document(pgn, [&](PgnGame game) {
    if (++games == 1) first = std::move(game);
  });
  if (!read) return fail(read.error());
  if (!first) return bad_request(std::string(kNoGameFound));
  if (first->error) return bad_request(describe(*first->error));
  if (games > 1) call.warn(fmt::format("Only the first of {} games was loaded.", games));
  for (const std::string& warning : first->warnings) call.warn(warning);
  return std::move(*first);
}

void show_analysis_board(Call& call) {
  const Desk& desk = call.services.desk;
  desk.publish("analysis", analysis_snapshot_of(desk.analysis_board));
  call.reply(analysis_board_json(desk.analysis_board));
}

void add_analysis_board_tools(std::vector<Tool>& tools) {
  using namespace parameter;
  Parameter mark =
      choice("mark", {"!", "!!", "!?", "?!", "?", "??", "none"}, "For the move reached");
  tools.push_back({
      .name = "chess-analysis-board",
      .sets = {ToolSet::AnalysisBoard},
      .description = "Read or edit the game and variations that the person sees in the Analysis "
                     "view. In this order it loads pgn or fen, goes to node or ply, plays moves "
                     "(new ones become a variation), annotates, and does the action.",
      .parameters = {document("pgn", ""), fen("fen", ""), integer("node", 0, 1e9, "0 is the start"),
                     integer("ply", 0, limits::kGamePlies, "Along the main line"),
                     moves(limits::kGamePlies, "SAN or UCI"), std::move(mark),
                     text("comment", AnalysisBoard::kLongestComment, "[%cal Ge2e4] draws an arrow"),
                     choice(
                         "action", {"promote", "delete", "undo"},
                         "promote makes this the main line; delete cuts it here. Neither changes "
                         "the main line of the person's own game")},
      .run = analysis_board,
      .needs = Assistance::Engine,
  });
  std::vector<Parameter> for_the_page = tools.back().parameters;
  for_the_page.insert(for_the_page.end(),
                      {text("origin", 64, ""), flag("continues", ""), flag("onlyTried", "")});
  ControlAdder{tools, ToolSet::Desk}("desk_board", std::move(for_the_page), analysis_board);
}

}  // namespace rookery
