// The tools with which an in-browser agent starts, ends and exports games.

#include <fmt/core.h>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "play/game/game_pgn.hpp"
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

void new_desk_game(const CallPtr& call) {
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
      .level = arguments.number("level").value_or(Seat{}.level),
      .assistance = assistance};
  const auto announce = [call, other] {
    const Game& game = call->services.desk.game();
    const std::string message =
        fmt::format("You play {} against {}.", game.title(~other), game.seat(other).display_name());
    reply_with_state(*call, {{"outcome", "new-game"}, {"message", message}});
  };
  start_game(call, std::move(seats), announce, desk.limiting_game());
}

Result<> act_or_express(Game& game, Color side, const Arguments& arguments, Milliseconds now) {
  if (arguments.choice<Action>("action")) return apply_action(game, side, arguments, now);
  return mood_argument(arguments).map([&](const Mood& mood) { game.express(side, mood); });
}

std::string_view outcome_of(std::optional<Action> action, const Game& game, Color side) {
  if (!action) return "emotion-set";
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
      return act_or_express(game, side, call->arguments, now);
    });
  };
  desk.live()->change(
      act, Call::then(call, [call, side = *side](const GameState& game) {
        reply_with_state(
            *call,
            {{"outcome", outcome_of(call->arguments.choice<Action>("action"), *game, side)}});
      }));
}

void get_desk_pgn(const CallPtr& call) {
  const auto pgn = game_to_pgn(call->services.desk.game(), true, call->services.ports.openings);
  pgn ? call->reply({{"pgn", *pgn}}, *pgn) : call->refuse(pgn.error());
}

}  // namespace

void add_game_tools(std::vector<Tool>& tools) {
  using namespace parameter;
  tools.push_back({
      .name = "chess-new-game",
      .sets = {ToolSet::Board},
      .description = "Start chess or Connect Four (where w is Red) against the person or the "
                     "engine. The open game is kept in the person's list.",
      .parameters = with_rule_parameters(
          {color("humanColor", "Your opponent's colour; default as before"),
           color("agentColor", "Or your own"),
           choice("opponent", {"human", "engine"}, "Default human, or engine with a level"),
           number("level", kWeakestLevel, kStrongestLevel, "The engine's; default 5").clamped(),
           text("name", limits::kNameCharacters, "Yours"), detail_parameter()}),
      .run = new_desk_game,
  });
  Parameter action = choice<Action>("action", "").required();
  action.choices.emplace_back("set_emotion");
  tools.push_back({
      .name = "chess-game-action",
      .sets = {ToolSet::Board},
      .description = "Resign, abort before both sides have moved, handle a draw, ask for or grant "
                     "a takeback, or set the emotion on your face.",
      .parameters = {action, move("move", "With claim_draw: the move that brings the draw about"),
                     emotion_parameter(), statement_parameter(), detail_parameter()},
      .run = game_action,
      .uses_game = true,
  });
  tools.push_back({
      .name = "chess-get-pgn",
      .sets = {ToolSet::Board},
      .description = "The open game as PGN, with notes and clock times. Chess only.",
      .run = get_desk_pgn,
      .is_read_only = true,
      .uses_game = true,
      .uses_library = true,
  });
}

}  // namespace rookery
