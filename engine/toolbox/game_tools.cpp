// The tools with which an in-browser agent starts, ends and exports games.

#include <fmt/core.h>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "table/game_pgn.hpp"
#include "toolbox/board_state.hpp"
#include "toolbox/game_arguments.hpp"

namespace rookery {
namespace {

Color opponent_side(const Arguments& arguments, const Desk& desk) {
  if (const auto side = arguments.color("humanColor")) return *side;
  if (const auto side = arguments.color("agentColor")) return ~*side;
  if (!desk.live()) return White;
  const Game& game = desk.game();
  const bool agent_was_white =
      game.seat(White).kind == PlayerKind::Agent ||
      (game.seat(White).kind == PlayerKind::Engine && game.seat(Black).kind == PlayerKind::Human);
  return agent_was_white ? Black : White;
}

void new_game(const CallPtr& call) {
  const Arguments& arguments = call->arguments;
  const Desk& desk = call->services.desk;
  if (arguments.has("humanColor") &&
      arguments.color("humanColor") == arguments.color("agentColor")) {
    return call->refuse(bad_request("humanColor and agentColor name the same side."));
  }
  const Color other = opponent_side(arguments, desk);
  // The person's limit carries over: an agent cannot lift it by starting afresh.
  const Assistance assistance = desk.allowance();
  ByColor<Seat> seats;
  seats[~other] = {.kind = PlayerKind::Agent,
                   .name = on_one_line(arguments.text("name")),
                   .assistance = assistance};
  seats[other] = {
      .kind = arguments.choice<PlayerKind>("opponent")
                  .value_or(arguments.has("level") ? PlayerKind::Engine : PlayerKind::Human),
      .level = arguments.integer("level").value_or(Seat{}.level),
      .assistance = assistance};
  const std::string message =
      fmt::format("You play {} against {}.", title_of(~other), seats[other].display_name());
  start_game(call, std::move(seats), [call, message] {
    reply_with_state(*call, {{"outcome", "new-game"}, {"message", message}});
  });
}

std::string_view outcome_of(Action action, const Game& game, Color side) {
  if (game.is_over()) return "game-over";
  if (action == Action::OfferDraw && game.record().draw_offer) return "draw-offered";
  if (action == Action::Takeback)
    return game.record().takeback_offer == side ? "takeback-requested" : "taken-back";
  return action == Action::DeclineTakeback ? "takeback-declined" : "draw-declined";
}

void game_action(const CallPtr& call) {
  Desk& desk = call->services.desk;
  const auto side = desk.require_agent_side();
  if (!side) return call->refuse(side.error());
  const auto act = [call, side = *side](Game& game, Milliseconds now) {
    return call->services.desk.seat_agent(game, side).and_then([&] {
      return apply_action(game, side, call->arguments, now);
    });
  };
  desk.live()->change(
      act, Call::then(call, [call, side = *side](const GameState& game) {
        reply_with_state(
            *call,
            {{"outcome", outcome_of(*call->arguments.choice<Action>("action"), *game, side)}});
      }));
}

void get_pgn(const CallPtr& call) {
  const std::string pgn = game_to_pgn(call->services.desk.game(), true);
  call->reply({{"pgn", pgn}}, pgn);
}

}  // namespace

void add_game_tools(std::vector<Tool>& tools) {
  using namespace parameter;
  tools.push_back({
      .name = "chess-new-game",
      .sets = {ToolSet::Board},
      .description = "Start a game against the person or the engine. The open game is kept in the "
                     "person's list.",
      .parameters = with_rule_parameters(
          {color("humanColor", "Your opponent's colour; default as before"),
           color("agentColor", "Or your own"),
           choice("opponent", {"human", "engine"}, "Default human, or engine with a level"),
           integer("level", kWeakestLevel, kStrongestLevel, "The engine's; default 5").clamped(),
           text("name", limits::kNameCharacters, "Yours"), detail_parameter()}),
      .run = new_game,
  });
  tools.push_back({
      .name = "chess-game-action",
      .sets = {ToolSet::Board},
      .description = "Resign, abort before both sides have moved, handle a draw, or ask for or "
                     "grant a takeback.",
      .parameters = {choice<Action>("action", "").required(),
                     move("move", "With claim_draw: the move that brings the draw about"),
                     detail_parameter()},
      .run = game_action,
      .uses_game = true,
  });
  tools.push_back({
      .name = "chess-get-pgn",
      .sets = {ToolSet::Board},
      .description = "The open game as PGN, with notes and clock times.",
      .run = get_pgn,
      .is_read_only = true,
      .uses_game = true,
  });
}

}  // namespace rookery
