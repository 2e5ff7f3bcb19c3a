#include "play/page/board_state.hpp"

#include "play/arguments.hpp"
#include "play/game/briefing.hpp"

namespace rookery {
namespace {

std::optional<ColorLetter> letter_if(std::optional<Color> color) {
  return color ? std::optional(letter_for(*color)) : std::nullopt;
}

std::optional<Color> human_side(const Game& game) {
  for (const Color side : {game.turn(), ~game.turn()}) {
    if (game.seat(side).kind == PlayerKind::Human) return side;
  }
  return std::nullopt;
}

BoardState::History history_of(const Game& game) {
  BoardState::History past{
      {}, result_of(game.record().outcome) == "1/2-1/2", game.is_over(), game.board().facts()};
  for (const MoveRecord& move : game.record().moves) past.history.push_back(move.san);
  return past;
}

void add_news(BoardState& state, const Game& game, std::optional<Color> agent, Milliseconds now) {
  const GameRecord& record = game.record();
  if (record.rules.variant != Variant::Chess) state.variant = record.rules.variant;
  if (agent && game.seat(~*agent).kind != PlayerKind::Human)
    state.opponent = game.seat(~*agent).kind;
  if (record.outcome) {
    state.result = result_of(record.outcome);
    state.termination = record.outcome->termination;
  }
  if (record.rules.time_control)
    state.clock_ms = BoardState::Clocks{game.time_left(White, now), game.time_left(Black, now)};
  state.draw_offer = letter_if(record.draw_offer);
  state.takeback_offer = letter_if(record.takeback_offer);
  state.claimable = game.claimable();
  if (!record.moves.empty() && record.moves.back().color != agent)
    state.opponent_note = record.moves.back().comment;
  if (agent && game.mood(~*agent) != Mood{})
    state.mood = BoardState::OpponentMood{game.mood(~*agent).emotion, game.mood(~*agent).statement};
}

}  // namespace

BoardState tell_state(Call& call, StateDetail detail) {
  OpenGame& open = OpenGame::of(*call.tab);
  open.mark_offers_seen();
  const Game& game = open.game();
  const std::optional<Color> agent = open.agent_side();
  const Assistance assistance = open.assistance();
  const Milliseconds now = open.live()->clock_time();
  const bool is_brief = detail == StateDetail::Brief;
  const bool agent_to_move = agent && game.is_turn_of(*agent);

  BoardState state{game.board().fen(), letter_for(game.turn()), letter_if(human_side(game)),
                   letter_if(agent), status_of(game)};
  if (!is_brief) state.past = history_of(game);
  if (is_brief && game.plies() > 0) state.last_move = game.record().moves.back().san;
  add_news(state, game, agent, now);
  if (assistance != Assistance::Engine) state.assistance = assistance;
  if (assistance >= Assistance::Legal && (!is_brief || agent_to_move))
    state.moves = BoardState::LegalMoves{
        game.is_over() ? Texts() : as_listed(game.board().legal_moves(), assistance)};
  if (assistance >= Assistance::Facts && !game.is_over())
    state.safety = game.board().dangers(agent.value_or(game.turn()));
  if (detail == StateDetail::Full)
    state.briefing = briefing(game, agent, assistance, Detail::Full, now);
  if (game.is_over() && game.plies() > 1 && game.require_chess())
    state.message = "To review it: chess-open-view analysis, then chess-review-game.";
  state.next_action = game.is_over()  ? "game-over"
                      : agent_to_move ? "agent-move"
                                      : "wait-for-human-move";
  return state;
}

}  // namespace rookery
