#include "toolbox/board_state.hpp"

#include "play/game/briefing.hpp"

namespace rookery {
namespace {

Json initial_or_null(std::optional<Color> color) {
  return color ? Json(initial_of(*color)) : Json();
}

std::optional<Color> human_side(const Game& game) {
  for (const Color side : {game.turn(), ~game.turn()}) {
    if (game.seat(side).kind == PlayerKind::Human) return side;
  }
  return std::nullopt;
}

std::string briefing_for(const Call& call, Detail detail) {
  const Desk& desk = call.services.desk;
  return briefing(desk.game(), desk.agent_side(), desk.assistance(), detail,
                  desk.live()->clock_time());
}

void add_record(Json& state, const Game& game) {
  Json& history = state["history"] = Json::array();
  for (const MoveRecord& move : game.record().moves) history.push_back(move.san);
  state["isDraw"] = result_of(game.record().outcome) == "1/2-1/2";
  state["isGameOver"] = game.is_over();
  game.board().add_to_state(state);
}

/// Each of these is left out when there is nothing to say.
void add_news(Json& state, const Game& game, std::optional<Color> agent, Milliseconds now) {
  const GameRecord& record = game.record();
  if (record.rules.variant != Variant::Chess) state["variant"] = name_of(record.rules.variant);
  if (agent && game.seat(~*agent).kind != PlayerKind::Human)
    state["opponent"] = name_of(game.seat(~*agent).kind);
  if (record.outcome) {
    state["result"] = result_of(record.outcome);
    state["termination"] = name_of(record.outcome->termination);
  }
  if (record.rules.time_control)
    state["clockMs"] = {{"w", game.time_left(White, now)}, {"b", game.time_left(Black, now)}};
  if (record.draw_offer) state["drawOffer"] = initial_of(*record.draw_offer);
  if (record.takeback_offer) state["takebackOffer"] = initial_of(*record.takeback_offer);
  if (const auto draw = game.claimable()) state["claimable"] = name_of(*draw);
  if (!record.moves.empty() && record.moves.back().color != agent &&
      !record.moves.back().comment.empty()) {
    state["opponentNote"] = record.moves.back().comment;
  }
  if (agent && game.mood(~*agent) != Mood{}) {
    state["opponentEmotion"] = name_of(game.mood(~*agent).emotion);
    state["opponentStatement"] = game.mood(~*agent).statement;
  }
}

}  // namespace

std::string_view initial_of(Color color) {
  return name_of(color).substr(0, 1);
}

Parameter detail_parameter() {
  return parameter::choice("detail", {"brief", "normal", "full"},
                           "brief drops the history; full adds a briefing with a diagram");
}

Json board_state(const Call& call) {
  const Desk& desk = call.services.desk;
  const Game& game = desk.game();
  const std::optional<Color> agent = desk.agent_side();
  const std::string& detail = call.arguments.text("detail");
  const bool agent_to_move = agent && game.is_turn_of(*agent);

  Json state = {{"fen", game.board().fen()},
                {"turn", initial_of(game.turn())},
                {"humanColor", initial_or_null(human_side(game))},
                {"agentColor", initial_or_null(agent)},
                {"status", status_of(game)}};
  if (detail != "brief") {
    add_record(state, game);
  } else if (game.plies() > 0) {
    state["lastMove"] = game.record().moves.back().san;
  }
  add_news(state, game, agent, desk.live()->clock_time());
  if (desk.assistance() != Assistance::Engine) state["assistance"] = name_of(desk.assistance());
  if (desk.assistance() >= Assistance::Legal && (detail != "brief" || agent_to_move)) {
    state["legalMoves"] = game.is_over() ? std::vector<std::string>() : game.board().legal_moves();
  }
  if (desk.assistance() >= Assistance::Facts && !game.is_over()) {
    const auto safety = game.board().dangers(agent.value_or(game.turn()));
    if (!safety.empty()) state["safety"] = safety;
  }
  if (detail == "full") state["briefing"] = briefing_for(call, Detail::Full);
  state["nextAction"] = game.is_over()  ? "game-over"
                        : agent_to_move ? "agent-move"
                                        : "wait-for-human-move";
  return state;
}

void reply_with_state(Call& call, Json data) {
  if (call.is_open()) call.services.desk.mark_offers_seen();
  if (data.empty()) {
    data = board_state(call);
  } else {
    data["state"] = board_state(call);
  }
  call.reply(
      std::move(data),
      briefing_for(call, call.arguments.text("detail") == "brief" ? Detail::Brief : Detail::Full));
}

}  // namespace rookery
