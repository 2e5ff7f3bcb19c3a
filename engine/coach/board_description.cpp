#include "coach/board_description.hpp"

#include <fmt/format.h>

#include "base/json.hpp"
#include "insight/wording.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "study/exercises/judging.hpp"

namespace rookery {
namespace {

/// On either side of the position that is showing.
constexpr std::size_t kMostPliesTold = 160;

std::string name_of_board(const ShownBoard& board) {
  switch (board.kind) {
    case BoardKind::Game: return "a game in the Play view";
    case BoardKind::Analysis: return "the analysis board";
    case BoardKind::Opening: return "the opening explorer";
    default:
      return board.is_unsolved ? "an exercise that they have not solved"
                               : "an exercise that is done";
  }
}

/// Those of `game` from ply `from` up to ply `to`.
std::string moves_between(const Line& game, std::size_t from, std::size_t to) {
  return line_to_text(game.prefix(from).position(),
                      std::span(game.moves()).subspan(from, to - from));
}

}  // namespace

Task<bool> is_agent_allowed(Play& play, const Call& call, Assistance needed) {
  Call agents = call;
  agents.principal.is_person = false;
  co_return (co_await attempt(play.require(agents, needed, false))).has_value();
}

Task<std::string> describe_situation(Analyzer& analyzer, Call& call, ShownBoard board) {
  std::string text = fmt::format("The person is looking at {}.", name_of_board(board));
  if (board.side) text += fmt::format(" They have {}.", title_of(*board.side));
  if (!board.game_id.empty()) text += fmt::format(" Its game_id is {}.", in_quotes(board.game_id));
  if (!board.is_unsolved) co_return text;
  text += " Do not give its solution away.";
  if (board.wrong_move.empty() ||
      !co_await is_agent_allowed(analyzer.play, call, Assistance::Engine))
    co_return text;
  const Line line = co_await board.line();
  const auto refutation = co_await attempt(refute(analyzer, call, line, board.wrong_move));
  if (!refutation) co_return text;
  co_return fmt::format("{} They tried {}, which is not the answer.{}", text, board.wrong_move,
                        *refutation ? " " + (*refutation)->text : "");
}

Task<std::string> describe_view(Analyzer& analyzer, Call& call, std::optional<ShownBoard> board) {
  if (!board) co_return "The person has no chess board in view.";
  const Line game = co_await board->whole_game();
  const std::size_t ply = board->moves.size();
  const std::size_t end = std::min(game.moves().size(), ply + kMostPliesTold);
  Texts lines = {co_await describe_situation(analyzer, call, *board)};
  if (ply > 0)
    lines.push_back(fmt::format("Moves to here (ply {}): {}", ply,
                                moves_between(game, ply - std::min(ply, kMostPliesTold), ply)));
  if (end > ply) lines.push_back("The game went on: " + moves_between(game, ply, end));
  const Position position = game.prefix(ply).position();
  lines.push_back(fmt::format("FEN: {}\n{}", to_fen(position), piece_list(position)));
  co_return join(lines, "\n");
}

}  // namespace rookery
