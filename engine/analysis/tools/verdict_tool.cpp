// The tool that judges moves.

#include "analysis/tools/parts.hpp"
#include "notation/move_reader.hpp"

namespace rookery {
namespace {

struct MoveQuery {
  std::string san;
  std::string move;
  SquareArguments squares;
  Texts candidates;
  LineArguments position;
  Effort effort;

  void list(Fields& fields) {
    fields("san", san, rule::kMove.about("The move; or give from and to"));
    fields("move", move, rule::kMove.about("Same as san"));
    squares.list(fields);
    fields("candidates", candidates, rule::kMove.up_to(8).about("Moves to compare"));
    position.list(fields, "Default: the board that is showing");
    fields("depth", effort.depth, rule::kDepth.about("Instead of profile"));
    fields("profile", effort.profile, rule::about("Default quick, as in a review"));
    effort.list_analyst(fields);
  }
};

Task<MoveEvaluation> evaluate_move(Analyzer& analyzer, Call& call, const MoveQuery& given) {
  Line line = co_await given.position.line(call);
  const bool is_san = given.move.empty();
  const std::string single = co_await given.squares.move_or(
      is_san ? given.san : given.move, is_san ? "san" : "move", line.position());
  std::vector<Move> moves;
  if (!single.empty()) moves.push_back(co_await read_move(line.position(), single));
  for (const std::string& text : given.candidates)
    moves.push_back(co_await read_move(line.position(), text));
  // An exercise's board takes a wrong move back, and that is the one that was played last.
  if (moves.empty() && call.shown && !call.shown->wrong_move.empty() &&
      !given.position.names_start() && given.position.moves.empty())
    moves.push_back(co_await read_move(line.position(), call.shown->wrong_move));
  const bool is_last_move = moves.empty();
  if (is_last_move) {
    if (line.moves().empty())
      co_return bad_request("No move has been played here: give san, or from and to.");
    moves = {line.moves().back()};
    line = line.prefix(line.moves().size() - 1);
  }
  Effort effort = given.effort;
  effort.profile = effort.profile.value_or(Profile::Quick);
  auto [analyst, request] = co_await analyzer.request_for(call, std::move(line), effort);
  // A verdict on the move just played stays useful after the next one.
  MoveEvaluation evaluation =
      co_await while_current(call, !is_last_move && !given.position.names_start(),
                             analyzer.judge(analyst, std::move(request), std::move(moves)));
  evaluation.reviewed_last_move = is_last_move;
  if (given.candidates.empty()) evaluation.single = std::exchange(*evaluation.candidates, {})[0];
  co_return evaluation;
}

}  // namespace

void add_verdict_tool(Catalogue& catalogue) {
  catalogue.add_tool({"evaluate_move", "board analysis library",
                      "Judge a chess move or several, from best to blunder, with the better move "
                      "and the refutation. With no move given, judges the last one played, or the "
                      "one that was ply of game_id.",
                      evaluate_move, Tool::Reads, kNeedsEngine});
}

}  // namespace rookery
