#include "play/shown_board.hpp"

#include "notation/fen.hpp"
#include "notation/move_reader.hpp"
#include "play/arguments.hpp"
#include "play/open_game.hpp"

namespace rookery {
namespace {

Result<Line> after_moves(Line line, const Texts& moves) {
  for (const std::string& text : moves) {
    const auto move = read_move(line.position(), text);
    if (!move) return fail(move.error());
    line.play(*move);
  }
  return line;
}

}  // namespace

Result<Line> ShownBoard::line() const {
  if (fen.empty()) return after_moves(Line(), moves);
  return parse_fen(fen, castling_rules_of(variant)).and_then([&](const ParsedFen& start) {
    return after_moves(Line(start.position), moves);
  });
}

Result<Line> ShownBoard::whole_game() const {
  return line().and_then([&](Line so_far) { return after_moves(std::move(so_far), later); });
}

void ShownBoard::list(Fields& fields) {
  fields("kind", kind, rule::kRequired);
  fields("fen", fen, rule::kFen);
  fields("variant", variant);
  fields("moves", moves, rule::kLine);
  fields("later", later, rule::kLine);
  fields("side", side);
  fields("gameId", game_id, rule::kId);
  fields("exerciseId", exercise_id, rule::kId);
  fields("isUnsolved", is_unsolved);
  fields("wrongMove", wrong_move, rule::kMove);
}

Result<std::optional<Line>> line_in_view(const Call& call) {
  if (call.shown) return call.shown->line();
  const Line* game = OpenGame::of(*call.tab).chess();
  return game != nullptr ? std::optional(*game) : std::nullopt;
}

}  // namespace rookery
