// The tool and the control that edit the analysis board.

#include <algorithm>

#include "analysis/board/board_tab.hpp"
#include "analysis/tools/parts.hpp"
#include "notation/fen.hpp"

namespace rookery {
namespace {

struct TagEdit : PgnTag {
  void list(Fields& fields) {
    fields("name", name, rule::text(255).required());
    fields("value", value, rule::text(255, "Without one, the tag is removed"));
  }
};

struct BoardEdit {
  std::string pgn;
  std::string fen;
  std::string game_id;
  std::optional<int> node;
  std::optional<int> ply;
  Texts moves;
  std::string mark;
  std::string symbol;
  std::optional<std::string> comment;
  Texts shapes;
  std::vector<TagEdit> tags;
  std::string action;
  // Only the page gives these.
  bool is_edited = false;
  bool continues = false;
  bool only_tried = false;

  void list(Fields& fields) {
    fields("pgn", pgn, rule::kDocument);
    fields("fen", fen, rule::kFen);
    fields("game_id", game_id, rule::kKeptGame);
    fields("node", node, rule::between(0, 1e9, "0 is the start"));
    fields("ply", ply, rule::between(0, limits::kGamePlies, "Along the main line"));
    fields("moves", moves, rule::kLine.about("SAN or UCI"));
    fields("mark", mark, rule::one_of("! !! !? ?! ? ?? none", "For the move reached"));
    fields("symbol", symbol,
           rule::one_of("= ~ += =+ +/- -/+ +- -+ none", "For the position reached; ~ is unclear"));
    fields("comment", comment,
           rule::text(AnalysisBoard::kLongestComment, "[%cal Ge2e4] draws an arrow").even_empty());
    fields("shapes", shapes,
           rule::text(5, "Replace the arrows and circles: Ge2e4, Rd5 (G, R, B or Y), or none")
               .up_to(128));
    fields("tags", tags, rule::about("PGN tags to set").up_to(64));
    fields("action", action,
           rule::one_of("promote delete undo",
                        "promote makes this the main line; delete cuts it here. Neither changes "
                        "the main line of the person's own game"));
  }
};

struct PersonsEdit : BoardEdit {
  void list(Fields& fields) {
    BoardEdit::list(fields);
    fields("isEdited", is_edited);
    fields("continues", continues);
    fields("onlyTried", only_tried);
  }
};

/// `pgn` is the edit's own, or that of the game which it names.
Result<> load_board(Call& call, AnalysisBoard& board, const BoardEdit& edit, std::string_view pgn) {
  if (!pgn.empty()) {
    return game_to_show(call, pgn).map([&](PgnGame game) {
      if (edit.continues) return board.load_continuation(std::move(game));
      edit.is_edited ? board.load_edited(std::move(game)) : board.load(std::move(game));
      board.kept()->id = game_id_in(edit.game_id);
    });
  }
  if (edit.fen.empty()) return {};
  return parse_fen(edit.fen).map([&](const ParsedFen& parsed) {
    call.warn_all(parsed.warnings);
    board.load({.start = parsed.position});
  });
}

Result<> apply_edit(Call& call, AnalysisBoard& board, const BoardEdit& edit, std::string_view pgn) {
  Result<> done = load_board(call, board, edit, pgn);
  if (done && edit.node) done = board.go_to(*edit.node);
  if (done && edit.ply) board.go_to_ply(*edit.ply);
  if (done && !edit.moves.empty()) done = board.play(edit.moves, edit.only_tried);
  if (done && !edit.mark.empty()) done = board.mark(edit.mark);
  if (done && !edit.symbol.empty()) done = board.assess(edit.symbol);
  if (done && edit.comment) done = board.comment(*edit.comment);
  if (done && !edit.shapes.empty())
    done = board.draw(edit.shapes == Texts{"none"} ? Texts() : edit.shapes);
  for (const TagEdit& tag : edit.tags) {
    if (done) done = board.set_tag(tag.name, trim(tag.value));
  }
  if (done && !edit.action.empty())
    done = edit.action == "promote" ? board.promote() : board.remove();
  return done;
}

template <class Edit>
Task<AnalysisPlace> edit_board(Analyzer& /*analyzer*/, Call& call, const Edit& given) {
  using Editor = AnalysisBoard::Editor;
  AnalysisBoard& board = call.tab->state<BoardTab>().board;
  const Editor editor = call.principal.is_person ? Editor::Person : Editor::Agent;
  // With its edits, the page names the game that they belong to.
  const bool loads_by_id = !given.game_id.empty() && !given.is_edited;
  if (int(!given.pgn.empty()) + int(!given.fen.empty()) + int(loads_by_id) > 1)
    co_return bad_request("Give pgn, fen or game_id, not two of them.");
  std::string named;
  if (loads_by_id) named = co_await pgn_of_game(call, given.game_id);
  co_await (given.action == "undo" ? board.undo(editor) : board.edit(editor, [&] {
    return apply_edit(call, board, given, loads_by_id ? named : given.pgn);
  }));
  // Whoever only steps through the game has its PGN already.
  const auto is_step = [](const std::string& name) { return name == "node" || name == "ply"; };
  if (call.given.empty() || !std::all_of(call.given.begin(), call.given.end(), is_step))
    call.is_concise = false;
  co_return show_analysis_board(call);
}

}  // namespace

void add_board_tool(Catalogue& catalogue) {
  catalogue.add_tool(
      {"chess-analysis-board", "analysis-board",
       "Read or edit the game and variations that the person sees in the Analysis "
       "view. In this order it loads pgn, fen or game_id, goes to node or ply, plays moves "
       "(new ones become a variation), annotates, and does the action.",
       edit_board<BoardEdit>, Tool::Changes, kNeedsEngine});
  catalogue.add_control({"analysis.edit", edit_board<PersonsEdit>});
  catalogue.add_event(kAnalysisEvent);
}

}  // namespace rookery
