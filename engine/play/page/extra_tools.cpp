// The page's tools about the open game that a first game does not need.

#include "insight/wording.hpp"
#include "notation/fen.hpp"
#include "play/game/preview.hpp"
#include "play/page/other_boards.hpp"
#include "play/play.hpp"

namespace rookery {
namespace {

struct PgnText {
  std::string pgn;

  ROOKERY_FIELDS(pgn)
};

Task<PgnText> get_open_pgn(Play& play, Call& call, const Nothing& /*given*/) {
  if (call.shown) co_return {co_await OtherBoards::of(call).pgn(call)};
  const OpenGame& open = *co_await play.open_game(call);
  co_return {co_await play.pgn_of(open.live()->state(), true)};
}

struct StoredGameId {
  std::string game_id;

  void list(Fields& fields) { fields("gameId", game_id, rule::kId.required()); }
};

Task<PgnText> get_stored_pgn(Play& play, Call& /*call*/, const StoredGameId& given) {
  const Live live = co_await play.table().open(given.game_id);
  co_return {co_await play.pgn_of(live->state(), true)};
}

/// For a core that is not the one in which the page plays.
Task<Nothing> follow_game(Play& play, Call& call, const StoredGameId& given) {
  const Live live = co_await play.table().open(given.game_id);
  OpenGame& open = OpenGame::of(*call.tab);
  if (open.live() == live) co_await live->reload();
  open.follow(live);
  co_return {};
}

struct LineToTry {
  Texts moves;

  void list(Fields& fields) {
    fields("moves", moves,
           rule::kMove.up_to(20).about("SAN or UCI, from the present position").required());
  }
};

struct TriedLine {
  struct Prospects {
    Texts captures;
    Texts checks;
    Texts safety;

    ROOKERY_FIELDS(captures, checks, safety)
  };

  bool ok;
  Texts line;
  std::string fen;
  ColorLetter turn;
  IfAny<std::string> error;
  IfAny<Texts> legal_moves;
  IfAny<Texts> candidates;
  IfAny<Termination> outcome;
  Spread<std::optional<Prospects>> prospects;

  ROOKERY_FIELDS(ok, line, fen, turn, error, legal_moves, candidates, outcome, prospects)
};

Task<TriedLine> preview_open_line(Play& play, Call& call, const LineToTry& given) {
  std::optional<DrawRule> draw_rule;
  std::optional<Color> agent;
  if (!call.shown) {
    const OpenGame& open = *co_await play.open_game(call);
    co_await open.game().require_chess();
    draw_rule = open.game().record().rules.draw_rule;
    agent = open.agent_side();
  }
  const Line start = *co_await line_in_view(call);
  const Preview tried = preview(start, draw_rule.value_or(DrawRule::Claim), given.moves);
  const Position& position = tried.line.position();
  const Failure error = tried.error.value_or(Failure());
  TriedLine line{!tried.error,  tried.san,         to_fen(position), letter_for(position.turn()),
                 error.message, error.legal_moves, error.candidates};
  if (tried.outcome) {
    line.outcome = tried.outcome->termination;
  } else {
    line.prospects = TriedLine::Prospects{
        tried.captures, tried.checks,
        safety_report(position, agent.value_or(start.position().turn()), true)};
  }
  co_return line;
}

enum class View : std::uint8_t { Play, Analysis, Learn, Library };
constexpr std::array<std::string_view, 4> names_of(View /*tag*/) {
  return {"play", "analysis", "learn", "library"};
}

constexpr Event<View> kViewEvent{"view"};

struct ViewChoice {
  View view;

  void list(Fields& fields) { fields("view", view, rule::kRequired); }
};

struct OpenedView {
  std::string_view outcome = "view-opened";
  View view;
  Texts tools;

  ROOKERY_FIELDS(outcome, view, tools)
};

Task<OpenedView> open_view(Play& /*play*/, Call& call, const ViewChoice& given) {
  call.tab->publish(kViewEvent, given.view);
  OpenedView opened{.view = given.view};
  const std::string_view set = given.view == View::Learn ? "study" : name_of(given.view);
  for (const Tool& tool : call.host.catalogue->tools) {
    if (tool.is_on_page() && !tool.is_in("board") && tool.sets.find(set) != std::string_view::npos)
      opened.tools.push_back(tool.page_name());
  }
  co_return opened;
}

}  // namespace

void add_page_extras(Catalogue& catalogue) {
  constexpr Needs kFactsOfOpenGame{.assistance = Assistance::Facts, .open_game = true};
  catalogue.add_tool({"chess-get-pgn", "board",
                      "The game that is showing as PGN, with notes and clock times. Chess only.",
                      get_open_pgn, Tool::Reads, kNeedsOpenGame});
  catalogue.add_tool({"chess-preview-line", "board",
                      "Try moves on a scratch board. Returns the pieces in danger, and every "
                      "capture and check that could follow. Chess only.",
                      preview_open_line, Tool::Reads, kFactsOfOpenGame});
  catalogue.add_tool({"chess-open-view", "board",
                      "Switch the page's view. The analysis view adds tools that review games, "
                      "read PGN and edit its board; learn adds puzzles, openings and lessons; "
                      "library adds the person's own games and what to work on.",
                      open_view});
  catalogue.add_control({"play.pgn", get_stored_pgn});
  catalogue.add_control({"play.follow", follow_game});
  catalogue.add_event(kViewEvent);
}

}  // namespace rookery
