// The tools and routes for what a player on a relay does besides moving.

#include "play/game/briefing.hpp"
#include "play/shared/parts.hpp"
#include "play/shared/turn.hpp"

namespace rookery {
namespace {

struct DrawRequest : SeatArguments {
  std::string action;
  std::string move;

  void list(Fields& fields) {
    fields("action", action,
           rule::one_of("offer accept decline claim")
               .also("offerdraw=offer acceptdraw=accept declinedraw=decline claimdraw=claim"));
    fields("move", move, rule::kMove);
    SeatArguments::list(fields);
  }
};

Task<GameView> offer_draw(Play& play, Call& call, const DrawRequest& given) {
  const SeatAccess access = co_await SeatAccess::find(play, call, given, SeatAccess::Play);
  if (!given.move.empty() && given.action != "claim")
    co_return bad_request("Only the action claim takes a move.");
  Action action = from_name<Action>(given.action + "_draw").value_or(Action::OfferDraw);
  // Whoever could claim a draw need not ask for one.
  if (action == Action::OfferDraw && access.game().claimable()) action = Action::ClaimDraw;
  co_await access.player().act(action, given.move);

  const Game& game = access.game();
  if (game.is_over()) co_return tell_game(access, game_over_line(game));
  co_return tell_game(
      access, action == Action::DeclineDraw ? "No draw. The game goes on."
              : game.record().draw_offer != access.side
                  ? "The draw was declined. The game goes on."
                  : "You offered a draw. The offer stands until your opponent answers or moves.");
}

struct TakebackRequest : SeatArguments {
  std::string action;

  void list(Fields& fields) {
    fields("action", action, rule::one_of("request accept decline"));
    SeatArguments::list(fields);
  }
};

Task<GameView> takeback(Play& play, Call& call, const TakebackRequest& given) {
  const SeatAccess access = co_await SeatAccess::find(play, call, given, SeatAccess::Play);
  const bool declines = given.action == "decline";
  if (given.action == "accept" && access.game().record().takeback_offer != ~*access.side)
    co_return conflict("There is no request for a takeback to accept.");
  co_await access.player().act(declines ? Action::DeclineTakeback : Action::Takeback);
  co_return tell_game(access,
                      declines ? "No takeback. The game goes on."
                      : access.game().record().takeback_offer == access.side
                          ? "You asked to take back your move. Call wait_for_turn for the answer."
                          : "The move was taken back. Call wait_for_turn.");
}

template <Action Ending>
Task<GameView> end_game(Play& play, Call& call, const SeatArguments& given) {
  const SeatAccess access = co_await SeatAccess::find(play, call, given, SeatAccess::Play);
  co_await access.player().act(Ending);
  co_return tell_game(access, game_over_line(access.game()));
}

struct ActionRequest : SeatArguments {
  Action action;
  std::string move;

  void list(Fields& fields) {
    fields("action", action, rule::kRequired);
    fields("move", move, rule::kMove);
    SeatArguments::list(fields);
  }
};

Task<GameView> take_action(Play& play, Call& call, const ActionRequest& given) {
  const SeatAccess access = co_await SeatAccess::find(play, call, given, SeatAccess::Play);
  co_await access.player().act(given.action, given.move);
  co_return tell_game(access);
}

Task<GameView> leave_seat(Play& play, Call& call, const SeatArguments& given) {
  const SeatAccess access = co_await SeatAccess::find(play, call, given, SeatAccess::Play);
  co_await access.player().change(
      [&](Game& game, Milliseconds /*now*/) { return game.leave(*access.side); });
  co_return tell_game(access);
}

struct GamePgn {
  std::string pgn;

  ROOKERY_FIELDS(pgn)
};

Task<GamePgn> get_pgn(Play& play, Call& call, const GameArguments& given) {
  const SeatAccess access = co_await SeatAccess::find(play, call, {given}, SeatAccess::Watch);
  call.text = co_await play.pgn_of(access.live->state(), false);
  co_return {call.text};
}

}  // namespace

void add_offer_tools(Catalogue& catalogue) {
  catalogue.add_tool({"offer_draw", "play",
                      "Offer, answer or claim a draw. A claim may name its move.", offer_draw});
  catalogue.add_tool({"takeback", "play", "Ask for a takeback, or answer one.", takeback});
  catalogue.add_tool(
      {"resign", "play", "Resign the game.", end_game<Action::Resign>, Tool::Destroys});
  catalogue.add_tool({"get_pgn", "play", "The game as PGN. Chess only.", get_pgn, Tool::Reads});

  catalogue.add_route({"POST", "/api/games/:game_id/draw", Act::ActForSeat, offer_draw});
  catalogue.add_route({"POST", "/api/games/:game_id/takeback", Act::ActForSeat, takeback});
  catalogue.add_route(
      {"POST", "/api/games/:game_id/resign", Act::ActForSeat, end_game<Action::Resign>});
  catalogue.add_route(
      {"POST", "/api/games/:game_id/abort", Act::ActForSeat, end_game<Action::Abort>});
  catalogue.add_route({"POST", "/api/games/:game_id/action", Act::ActForSeat, take_action});
  catalogue.add_route(
      {"POST", "/api/games/:game_id/seats/:side/leave", Act::ActForSeat, leave_seat});
}

}  // namespace rookery
