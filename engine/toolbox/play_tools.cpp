// The tools with which an agent on a relay plays a game that it has a seat in.

#include <fmt/core.h>

#include "base/limits.hpp"
#include "notation/fen.hpp"
#include "play/game/briefing.hpp"
#include "play/game/chess_view.hpp"
#include "play/game/game_pgn.hpp"
#include "play/shared/guide.hpp"
#include "toolbox/turn.hpp"

namespace rookery {
namespace {

Milliseconds timeout_of(const Call& call) {
  const auto seconds = call.arguments.integer("timeout_seconds");
  return std::min(seconds ? Milliseconds{1000} * *seconds : call.caller.usual_wait,
                  call.caller.longest_wait);
}

void wait_for_turn(const CallPtr& call) {
  visit_game(call, Visit::Attend,
             [](const Visit& visit) { reply_on_turn(visit, timeout_of(*visit.call)); });
}

void get_board(const CallPtr& call) {
  visit_game(call, Visit::Watch, [call](const Visit& visit) {
    visit.mark_news_heard();
    call->reply(call->caller.reads_text ? Json() : turn_json(visit), briefing_of(visit),
                picture_of(visit));
  });
}

void reply_with_preview(Call& call, const Preview& tried, Color side) {
  const std::string text = describe(tried, side);
  call.reply({{"ok", !tried.error},
              {"side", name_of(side)},
              {"line", tried.san},
              {"fen", to_fen(tried.line.position())},
              {"lastMove", last_move_json(tried.line)},
              {"check", check_json(tried.line.position())},
              {"outcome", tried.outcome ? Json(name_of(tried.outcome->termination)) : Json()},
              {"error", tried.error ? Json(tried.error->message) : Json()},
              {"text", text}},
             text,
             tried.san.empty() || !wants_picture(call)
                 ? std::nullopt
                 : std::optional<Scene>(ChessScene::at_end_of(tried.line, side)));
}

void preview_line(const CallPtr& call) {
  visit_game(call, Visit::Watch, [call](const Visit& visit) {
    const auto tried = preview_for(visit);
    if (!tried) return call->refuse(tried.error());
    reply_with_preview(*call, *tried, visit.side.value_or(White));
  });
}

void confirm_move(const Visit& visit, int ply) {
  const Call& call = *visit.call;
  const Game& game = visit.game();
  const MoveRecord& move = game.record().moves[ply - 1];
  const bool waits = call.arguments.flag("wait").value_or(false);
  const std::string played = waits && detail_of(call) == Detail::Brief
                                 ? fmt::format("played {}\n", move.san)
                                 : played_line(move.san, move.uci) + "\n";
  if (waits) return reply_on_turn(visit, timeout_of(call), played);
  reply_with_game(visit, played + (game.is_over() ? game_over_line(game) : "Call wait_for_turn."));
}

/// Without `heeds_offers`, the mover is taken to have seen any offer.
void move_as(const Visit& visit, bool heeds_offers) {
  const Arguments& arguments = visit.call->arguments;
  const MoveRequest request{arguments.text("move"), arguments.text("comment"),
                            arguments.integer("expected_ply")};
  const auto unheard_offer = std::make_shared<Result<>>();
  const auto play = [side = *visit.side, request, heeds_offers, unheard_offer](
                        Game& game, Milliseconds now) -> Result<> {
    // A request that is sent again, because its answer was lost, gets that answer.
    if (game.has_played(side, request)) return {};
    *unheard_offer =
        heeds_offers && game.is_turn_of(side) ? require_offers_heard(game, side) : Result<>();
    game.hear(side, {News::DrawOffered, News::TakebackRequested});
    return *unheard_offer ? game.move(side, request, now) : Result<>();
  };
  visit.act(play, [visit, unheard_offer, ply = request.expected_ply] {
    if (!*unheard_offer) return visit.call->refuse(unheard_offer->error());
    confirm_move(visit, ply.value_or(visit.game().plies()));
  });
}

void make_move(const CallPtr& call) {
  visit_game(call, Visit::Act, [](const Visit& visit) { move_as(visit, true); });
}

// A page, or a program that reads the Game for itself, sees an offer as soon as it is made.
void make_move_by_route(const CallPtr& call) {
  visit_game(call, Visit::Act, [call](const Visit& visit) {
    const bool asks_for_turns = visit.live->presence(*visit.side).asks_for_turns;
    move_as(visit, call->arguments.flag("heed_offers").value_or(asks_for_turns));
  });
}

Result<> handle_draw(Game& game, Color side, const Arguments& arguments, Milliseconds now) {
  const std::string& action = arguments.text("action");
  if (arguments.has("move")) {
    if (action != "claim") return bad_request("Only the action claim takes a move.");
    return game.claim_draw_with(side, {arguments.text("move")}, now);
  }
  if (action == "accept") return game.act(side, Action::AcceptDraw, now);
  if (action == "decline") return game.act(side, Action::DeclineDraw, now);
  // Whoever could claim a draw need not ask for one.
  const bool claims = action == "claim" || game.claimable();
  return game.act(side, claims ? Action::ClaimDraw : Action::OfferDraw, now);
}

std::string draw_news(const Visit& visit) {
  const Game& game = visit.game();
  if (game.is_over()) return game_over_line(game);
  if (visit.call->arguments.text("action") == "decline") return "No draw. The game goes on.";
  if (game.record().draw_offer != visit.side) return "The draw was declined. The game goes on.";
  return "You offered a draw. The offer stands until your opponent answers or moves.";
}

void offer_draw(const CallPtr& call) {
  visit_game(call, Visit::Act, [call](const Visit& visit) {
    const auto handle = [call, side = *visit.side](Game& game, Milliseconds now) {
      return handle_draw(game, side, call->arguments, now);
    };
    visit.act(handle, [visit] { reply_with_game(visit, draw_news(visit)); });
  });
}

Result<> handle_takeback(Game& game, Color side, const std::string& action, Milliseconds now) {
  if (action == "decline") return game.act(side, Action::DeclineTakeback, now);
  if (action == "accept" && game.record().takeback_offer != ~side)
    return conflict("There is no request for a takeback to accept.");
  return game.act(side, Action::Takeback, now);
}

std::string takeback_news(const Visit& visit) {
  if (visit.call->arguments.text("action") == "decline") return "No takeback. The game goes on.";
  if (visit.game().record().takeback_offer == visit.side)
    return "You asked to take back your move. Call wait_for_turn for the answer.";
  return "The move was taken back. Call wait_for_turn.";
}

void takeback(const CallPtr& call) {
  visit_game(call, Visit::Act, [call](const Visit& visit) {
    const auto handle = [call, side = *visit.side](Game& game, Milliseconds now) {
      return handle_takeback(game, side, call->arguments.text("action"), now);
    };
    visit.act(handle, [visit] { reply_with_game(visit, takeback_news(visit)); });
  });
}

void resign(const CallPtr& call) {
  visit_game(call, Visit::Act, [](const Visit& visit) {
    const auto give_up = [side = *visit.side](Game& game, Milliseconds now) {
      return game.act(side, Action::Resign, now);
    };
    visit.act(give_up, [visit] { reply_with_game(visit, game_over_line(visit.game())); });
  });
}

void get_pgn(const CallPtr& call) {
  visit_game(call, Visit::Watch, [call](const Visit& visit) {
    const auto pgn = game_to_pgn(visit.game(), false, visit.call->services.ports.openings);
    pgn ? call->reply({{"pgn", *pgn}}, *pgn) : call->refuse(pgn.error());
  });
}

Parameter wait_parameter() {
  return parameter::integer("timeout_seconds", 0, 300, "Default 45");
}

void add_looking_tools(std::vector<Tool>& tools) {
  using namespace parameter;
  tools.push_back({
      .name = "wait_for_turn",
      .sets = {ToolSet::Play},
      .description = "Wait for your move or the game's end. On \"Still waiting\", call again.",
      .parameters = with_visit_parameters({wait_parameter(), briefing_parameter()}),
      .run = wait_for_turn,
      .is_read_only = true,
  });
  tools.push_back({
      .name = "get_board",
      .sets = {ToolSet::Play},
      .description = "The position now. Needs no seat.",
      .parameters = with_visit_parameters({flag("image", ""), briefing_parameter()}),
      .run = get_board,
      .is_read_only = true,
  });
  tools.push_back({
      .name = "preview_line",
      .sets = {ToolSet::Play},
      .description = "Try moves on a scratch board, and see what would hang. Chess only.",
      .parameters = with_visit_parameters({moves(20, ""), flag("image", "")}),
      .run = preview_line,
      .is_read_only = true,
  });
}

void add_moving_tools(std::vector<Tool>& tools) {
  using namespace parameter;
  tools.push_back({
      .name = "make_move",
      .sets = {ToolSet::Play},
      .description = "Play a move: SAN or UCI, or in Connect Four a column 1-7. With wait and "
                     "detail brief, a turn is one short call.",
      .parameters = with_visit_parameters(
          {move("move", "").required(),
           text("comment", limits::kCommentCharacters, "A note that all can read"),
           flag("wait", "Also return the reply"), briefing_parameter(),
           integer("expected_ply", 1, limits::kGamePlies, "This move's ply; makes a retry safe"),
           wait_parameter()}),
      .run = make_move,
  });
  std::vector<Parameter> parameters = tools.back().parameters;
  parameters.push_back(flag("heed_offers", ""));
  ControlAdder{tools, ToolSet::Rest}("rest_move", std::move(parameters), make_move_by_route);
}

}  // namespace

void add_play_tools(std::vector<Tool>& tools) {
  using namespace parameter;
  add_looking_tools(tools);
  add_moving_tools(tools);
  Parameter action = choice("action", {"offer", "accept", "decline", "claim"}, "");
  action.synonyms = {{"offerdraw", "offer"},
                     {"acceptdraw", "accept"},
                     {"declinedraw", "decline"},
                     {"claimdraw", "claim"}};
  tools.push_back({
      .name = "offer_draw",
      .sets = {ToolSet::Play},
      .description = "Offer, answer or claim a draw. A claim may name the move that earns it.",
      .parameters = with_visit_parameters({action, move("move", "")}),
      .run = offer_draw,
  });
  tools.push_back({
      .name = "takeback",
      .sets = {ToolSet::Play},
      .description = "Ask to take back your move, or answer such a request.",
      .parameters = with_visit_parameters({choice("action", {"request", "accept", "decline"}, "")}),
      .run = takeback,
  });
  tools.push_back({
      .name = "resign",
      .sets = {ToolSet::Play},
      .description = "Resign the game.",
      .parameters = with_visit_parameters({}),
      .run = resign,
      .is_destructive = true,
  });
  tools.push_back({
      .name = "get_pgn",
      .sets = {ToolSet::Play},
      .description = "The game as PGN. Chess only.",
      .parameters = {game_id_parameter(), seat_token_parameter()},
      .run = get_pgn,
      .is_read_only = true,
  });
}

}  // namespace rookery
