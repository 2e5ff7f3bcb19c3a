// The tools with which an in-browser agent reads the board, moves and waits.

#include "base/limits.hpp"
#include "insight/wording.hpp"
#include "toolbox/agent_wait.hpp"
#include "toolbox/board_state.hpp"
#include "toolbox/game_arguments.hpp"

namespace rookery {
namespace {

void get_board_state(const CallPtr& call) {
  reply_with_state(*call, Json::object());
}

Result<std::string> move_in(const Game& game, const Arguments& arguments) {
  if (!arguments.has("from") && !arguments.has("to")) return arguments.text("move");
  if (!game.require_chess()) return bad_request("from and to are only for chess: give move.");
  return move_argument(arguments, "move", game.board().chess()->position());
}

void move_at_desk(const CallPtr& call) {
  const Arguments& arguments = call->arguments;
  Desk& desk = call->services.desk;
  const auto move = move_in(desk.game(), arguments);
  if (!move) return call->refuse(move.error());
  if (move->empty())
    return call->refuse(bad_request("move is missing: give move, or from and to."));
  const auto side = desk.require_agent_side();
  if (!side) return call->refuse(side.error());

  // Moving would decline an offer that the agent has had no chance to consider.
  if (const auto offer = desk.unseen_offer()) {
    desk.mark_offers_seen();
    return call->refuse(fail("offer_pending",
                             std::string(describe_offer(*offer)) +
                                 " Nothing was played; to decline, you may also just move again."));
  }

  const MoveRequest request{*move, arguments.text("comment"), arguments.integer("expectedPly")};
  const auto play = [&desk, side = *side, request](Game& game, Milliseconds now) {
    // The desk has seen to it that the agent knows of any offer.
    game.hear_all(side);
    return desk.seat_agent(game, side).and_then([&] { return game.move(side, request, now); });
  };
  desk.live()->change(
      play, Call::then(call, [call](const GameState& game) {
        const Json played = {{"outcome", "move-played"}, {"move", game->record().moves.back().san}};
        if (!call->is_open() || !call->arguments.flag("wait").value_or(false))
          return reply_with_state(*call, played);
        wait_for_opponent(call, [call, played](const Json& ending) {
          Json data = played;
          data["wait"] = ending["outcome"];
          if (ending["outcome"] == "human-moved")
            data["reply"] = call->services.desk.game().record().moves.back().san;
          if (ending.contains("message")) data["message"] = ending["message"];
          reply_with_state(*call, std::move(data));
        });
      }));
}

void wait_for_human_move(const CallPtr& call) {
  if (call->arguments.has("afterFen")) {
    const Game& game = call->services.desk.game();
    const auto is_same = game.board().is_at(call->arguments.text("afterFen"));
    if (!is_same) return call->refuse(is_same.error());
    if (!*is_same) return reply_with_state(*call, {{"outcome", "position-changed"}});
  }
  wait_for_opponent(call, [call](Json ending) { reply_with_state(*call, std::move(ending)); });
}

}  // namespace

void add_board_tools(std::vector<Tool>& tools) {
  using namespace parameter;
  const Parameter timeout = integer("timeoutSeconds", 0, 300, "Longest wait; default 25").clamped();
  tools.push_back({
      .name = "chess-get-board-state",
      .sets = {ToolSet::Board},
      .description = "Read the open game: position, your colour, legal moves, pieces in "
                     "danger, and nextAction. Start here.",
      .parameters = {detail_parameter()},
      .run = get_board_state,
      .is_read_only = true,
      .uses_game = true,
  });
  tools.push_back({
      .name = "chess-make-move",
      .sets = {ToolSet::Board},
      .description =
          "Play your move. With wait: true the same call returns the opponent's reply. " +
          std::string(kBlunderChecklist),
      .parameters =
          {move("move",
                "SAN or UCI, such as Nf3 or g1f3; or give from and to. In Connect Four, a column"),
           square("from", ""), square("to", ""), promotion(), flag("wait", "Wait for the reply"),
           text("comment", limits::kCommentCharacters, "A short note for the person"),
           integer("expectedPly", 1, limits::kGamePlies,
                   "This move's number in half-moves; guards against playing twice"),
           timeout, detail_parameter()},
      .run = move_at_desk,
      .uses_game = true,
  });
  tools.push_back({
      .name = "chess-wait-for-human-move",
      .sets = {ToolSet::Board},
      .description = "Wait until the opponent, person or engine, moves or makes an offer. On the "
                     "outcome timeout, call it again.",
      .parameters = {fen("afterFen",
                         "The position you last saw; if it has changed, this returns at once"),
                     timeout, detail_parameter()},
      .run = wait_for_human_move,
      .is_read_only = true,
      .uses_game = true,
  });
}

}  // namespace rookery
