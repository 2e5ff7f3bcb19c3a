// The tools with which an in-browser agent starts a game, reads the board, moves and waits.

#include <fmt/format.h>

#include "base/text.hpp"
#include "insight/wording.hpp"
#include "play/page/agent_wait.hpp"
#include "play/page/controls.hpp"
#include "play/page/other_boards.hpp"
#include "play/play.hpp"

namespace rookery {
namespace {

struct WaitingArguments : StateArguments {
  // Chrome's agent gives a tool 30 seconds.
  int timeout_seconds = 25;

  Task<WaitEnd> wait(Call& call) const {
    return wait_for_opponent(OpenGame::of(*call.tab), call.host.clock,
                             Milliseconds{1000} * timeout_seconds);
  }
  void list(Fields& fields) {
    fields("timeoutSeconds", timeout_seconds,
           rule::between(0, 300, "Longest wait; default 25").clamped());
    StateArguments::list(fields);
  }
};

Task<BoardState> get_board_state(Play& play, Call& call, const StateArguments& given) {
  if (call.shown) co_return co_await OtherBoards::of(call).state(call, given.detail);
  co_await play.open_game(call);
  co_return tell_state(call, given.detail);
}

struct BoardMove : WaitingArguments {
  MoveRequest request;
  SquareArguments squares;
  bool waits = false;

  void list(Fields& fields) {
    fields("move", request.move,
           rule::kMove.about(
               "SAN or UCI, such as Nf3 or g1f3; or give from and to. In Connect Four, a column"));
    squares.list(fields);
    fields("wait", waits, rule::about("Wait for the reply"));
    fields("comment", request.comment, rule::kComment.about("A short note for the person"));
    fields("expectedPly", request.expected_ply,
           rule::kPly.about("This move's number in half-moves; guards against playing twice"));
    WaitingArguments::list(fields);
  }
};

Task<BoardOutcome> make_board_move(Play& play, Call& call, const BoardMove& given) {
  if (!call.shown) co_await play.open_game(call);
  MoveRequest request = given.request;
  if (given.squares.is_given()) {
    const std::optional<Line> line = co_await line_in_view(call);
    if (!line) co_return bad_request("from and to are only for chess: give move.");
    request.move = co_await given.squares.move_or(request.move, "move", line->position());
  }
  if (request.move.empty()) co_return bad_request("move is missing: give move, or from and to.");
  if (call.shown) co_return co_await OtherBoards::of(call).play(call, request.move, given.detail);
  OpenGame& open = OpenGame::of(*call.tab);
  const Player agent = co_await open.agent();
  // Moving would decline an offer that the agent has had no chance to consider.
  if (const auto offer = open.unseen_offer()) {
    open.mark_offers_seen();
    co_return fail("offer_pending",
                   std::string(describe_offer(*offer)) +
                       " Nothing was played; to decline, you may also just move again.");
  }
  co_await agent.move(std::move(request));

  BoardOutcome played{"move-played", agent.game().record().moves.back().san};
  if (given.waits) {
    const WaitEnd end = co_await given.wait(call);
    played.wait = end.outcome;
    played.message = std::string(end.message);
    if (end.outcome == "human-moved") played.reply = open.game().record().moves.back().san;
  }
  played.state = tell_state(call, given.detail);
  co_return played;
}

struct HumanMoveWait : WaitingArguments {
  std::string after_fen;

  void list(Fields& fields) {
    fields("afterFen", after_fen,
           rule::kFen.about("The position you last saw; if it has changed, this returns at once"));
    WaitingArguments::list(fields);
  }
};

Task<BoardOutcome> wait_for_human_move(Play& play, Call& call, const HumanMoveWait& given) {
  const OpenGame& open = *co_await play.open_game(call);
  WaitEnd end{"position-changed"};
  if (given.after_fen.empty() || co_await open.game().board().is_at(given.after_fen))
    end = co_await given.wait(call);
  co_return {.outcome = end.outcome,
             .message = std::string(end.message),
             .state = tell_state(call, given.detail)};
}

struct NewBoardGame : StateArguments {
  std::optional<ColorLetter> human_color;
  std::optional<ColorLetter> agent_color;
  std::optional<PlayerKind> opponent;
  StrengthArguments strength;
  std::string name;
  RuleArguments rules;

  [[nodiscard]] Color opponent_side(const OpenGame& open) const {
    if (human_color || agent_color) return human_color ? Color(*human_color) : ~Color(*agent_color);
    if (!open.live()) return White;
    const PlayerKind white = open.game().seat(White).kind;
    const bool person_was_black =
        white == PlayerKind::Engine && open.game().seat(Black).kind == PlayerKind::Human;
    return white == PlayerKind::Agent || person_was_black ? Black : White;
  }
  void list(Fields& fields) {
    fields("humanColor", human_color,
           rule::kColorLetter.about("Your opponent's colour; default as before"));
    fields("agentColor", agent_color, rule::kColorLetter.about("Or your own"));
    fields("opponent", opponent,
           rule::one_of("human engine", "Default human, or engine with a level or rating"));
    fields("level", strength.level, rule::kLevel.about("The engine's; default 5").clamped());
    fields("rating", strength.rating,
           rule::kRating.about("Or it plays like people of this rating"));
    fields("name", name, rule::kName.about("Yours"));
    StateArguments::list(fields);
    rules.list(fields);
  }
};

Task<BoardOutcome> new_board_game(Play& play, Call& call, const NewBoardGame& given) {
  if (given.human_color && given.human_color == given.agent_color)
    co_return bad_request("humanColor and agentColor name the same side.");
  const OpenGame& open = OpenGame::of(*call.tab);
  const Color other = given.opponent_side(open);
  // The person's limit carries over: an agent cannot lift it by starting afresh.
  const Assistance assistance = open.allowance();
  ByColor<Seat> seats;
  seats[~other] = {
      .kind = PlayerKind::Agent, .name = on_one_line(given.name), .assistance = assistance};
  const PlayerKind usual = given.strength.is_given() ? PlayerKind::Engine : PlayerKind::Human;
  seats[other] = {.kind = given.opponent.value_or(usual), .assistance = assistance};
  if (seats[other].kind == PlayerKind::Engine) co_await given.strength.apply_to(seats[other]);
  co_await play.create_in_tab(call, given.rules, std::move(seats), open.limiting_game());
  co_return {.outcome = "new-game",
             .message = fmt::format("You play {} against {}.", open.game().title(~other),
                                    open.game().seat(other).display_name()),
             .state = tell_state(call, given.detail)};
}

struct BoardAction : StateArguments {
  std::string action;
  std::string move;
  MoodArguments mood;

  void list(Fields& fields) {
    fields("action", action,
           rule::one_of("resign abort offer_draw accept_draw decline_draw claim_draw takeback "
                        "decline_takeback set_emotion")
               .required());
    fields("move", move, rule::kMove.about("With claim_draw: the move that brings the draw about"));
    mood.list(fields);
    StateArguments::list(fields);
  }
};

std::string_view outcome_of(std::optional<Action> action, const Game& game, Color side) {
  if (!action) return "emotion-set";
  if (game.is_over()) return "game-over";
  if (action == Action::OfferDraw && game.record().draw_offer) return "draw-offered";
  if (action == Action::Takeback)
    return game.record().takeback_offer == side ? "takeback-requested" : "taken-back";
  return action == Action::DeclineTakeback ? "takeback-declined" : "draw-declined";
}

Task<BoardOutcome> game_action(Play& play, Call& call, const BoardAction& given) {
  const Player agent = co_await (co_await play.open_game(call))->agent();
  const auto action = from_name<Action>(given.action);
  if (action) {
    co_await agent.act(*action, given.move);
  } else {
    if (!given.mood.emotion) co_return bad_request("emotion is missing.");
    co_await agent.express({*given.mood.emotion, given.mood.statement});
  }
  co_return {.outcome = outcome_of(action, agent.game(), agent.side),
             .state = tell_state(call, given.detail)};
}

}  // namespace

void add_page_play(Catalogue& catalogue) {
  catalogue.add_tool({"chess-get-board-state", "board",
                      "Read the board that is showing (the game, the analysis or an exercise): "
                      "position, your colour, legal moves, pieces in danger, and nextAction. "
                      "Start here.",
                      get_board_state, Tool::Reads, kNeedsOpenGame});
  catalogue.add_tool(
      {"chess-make-move", "board",
       "Play your move. With wait: true the same call returns the opponent's reply. " +
           std::string(kBlunderChecklist),
       make_board_move, Tool::Changes, kNeedsOpenGame});
  catalogue.add_tool({"chess-wait-for-human-move", "board",
                      "Wait until the opponent, person or engine, moves, makes an offer or asks a "
                      "question. On the "
                      "outcome timeout, call it again.",
                      wait_for_human_move, Tool::Reads, kNeedsOpenGame});
  catalogue.add_tool({"chess-new-game", "board",
                      "Start chess or Connect Four (where w is Red) against the person or the "
                      "engine. The open game is kept in the person's list.",
                      new_board_game});
  catalogue.add_tool({"chess-game-action", "board",
                      "Resign, abort before both sides have moved, handle a draw, ask for or grant "
                      "a takeback, or set the emotion on your face.",
                      game_action, Tool::Changes, kNeedsOpenGame});
  add_play_controls(catalogue);
}

}  // namespace rookery
