#include "coach/coach.hpp"

#include "analysis/board/board_tab.hpp"
#include "coach/board_description.hpp"
#include "coach/tools/parts.hpp"
#include "insight/wording.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "notation/pgn_writer.hpp"
#include "play/game/chess_view.hpp"
#include "study/exercises/judging.hpp"

namespace rookery {
namespace {

/// An agent that plays hears of its own game again through its next wait.
std::string_view next_action_in(const OpenGame& open) {
  const bool is_playing = open.live() && open.agent_side() && !open.game().is_over();
  return is_playing ? "wait-for-human-move" : "wait-for-question";
}

Task<BoardState> state_of(Analyzer& analyzer, Call& call, ShownBoard board, StateDetail detail) {
  const OpenGame& open = OpenGame::of(*call.tab);
  const Line line = co_await board.line();
  const Position& position = line.position();
  const std::optional<Outcome> outcome = line.outcome(DrawRule::Claim);
  BoardState state{
      .fen = to_fen(position),
      .turn = letter_for(position.turn()),
      .status = outcome ? describe(*outcome) : std::string(title_of(position.turn())) + " to move.",
      .board = board.kind,
      .message = co_await describe_situation(analyzer, call, board),
      .next_action = next_action_in(open)};
  if (board.side) state.human_color = letter_for(*board.side);
  const Texts history = line_to_san(line.start(), line.moves());
  if (detail == StateDetail::Brief && !history.empty()) state.last_move = history.back();
  if (detail != StateDetail::Brief)
    state.past = BoardState::History{history, outcome && !outcome->winner, outcome.has_value(),
                                     BoardFacts{{facts_of(line)}}};
  const Assistance assistance = open.assistance();
  const Color viewer = board.side.value_or(position.turn());
  if (assistance != Assistance::Engine) state.assistance = assistance;
  if (assistance >= Assistance::Legal && detail != StateDetail::Brief)
    state.moves = BoardState::LegalMoves{as_listed(legal_sans(position), assistance)};
  if (assistance >= Assistance::Facts)
    state.safety = safety_report(position, position.turn(), false);
  if (detail == StateDetail::Full) state.briefing = describe_board(position, viewer);
  co_return state;
}

/// It stands after the move, unless that was wrong.
void follow_exercise(ShownBoard& board, const Exercise& exercise) {
  const Line line = exercise.line();
  board.fen = to_exact_fen(line.start());
  board.moves = line_to_uci(line.start(), line.moves());
  board.is_unsolved = !exercise.is_done;
  board.wrong_move = exercise.answer.verdict == AnswerVerdict::Wrong ? exercise.answer.move : "";
}

}  // namespace

Coach::Coach(Study& study_service, Ports lent) : study(study_service), ports(std::move(lent)) {
  TypeMap& services = analyzer.play.host().services;
  services.lend(*this);
  services.lend<OtherBoards>(*this);
}

Task<BoardState> Coach::state(Call& call, StateDetail detail) {
  return state_of(analyzer, call, *call.shown, detail);
}

Task<BoardOutcome> Coach::play(Call& call, std::string move, StateDetail detail) {
  co_await analyzer.play.require(call, Assistance::Engine, false);
  ShownBoard board = *call.shown;
  BoardOutcome played{"move-played"};
  if (board.kind == BoardKind::Exercise) {
    const Exercise exercise =
        co_await judge_answer(study, call, {board.exercise_id}, move, Profile::Quick, false);
    played = {name_of(exercise.answer.verdict), exercise.answer.move};
    played.message = exercise.answer.text;
    follow_exercise(board, exercise);
  } else if (board.kind == BoardKind::Analysis) {
    AnalysisBoard& tree = call.tab->state<BoardTab>().board;
    co_await tree.edit(AnalysisBoard::Editor::Agent, [&] { return tree.play({move}, false); });
    played.move = show_analysis_board(call).line.back();
    board.moves.push_back(*played.move);
    board.later.clear();
  } else {
    co_return conflict(
        "Only the person moves on this board. Draw the move with chess-suggest-move, or play it "
        "in the Analysis view.");
  }
  played.state = co_await state_of(analyzer, call, board, detail);
  co_return played;
}

Task<std::string> Coach::pgn(Call& call) {
  if (call.shown->kind == BoardKind::Analysis) {
    // It may hold the engine's lines and a review's notes.
    co_await analyzer.play.require(call, Assistance::Engine, false);
    co_return write_pgn(call.tab->state<BoardTab>().board.game());
  }
  const Line line = co_await call.shown->whole_game();
  co_return write_pgn(PgnGame::from_line(line));
}

void add_coach(Catalogue& catalogue) {
  for (const auto add : {add_agent_tools, add_answer_controls, add_model_controls}) add(catalogue);
}

}  // namespace rookery
