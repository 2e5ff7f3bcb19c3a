#include "analysis/arguments.hpp"

#include <fmt/core.h>

#include "notation/fen.hpp"
#include "notation/move_reader.hpp"
#include "play/open_game.hpp"

namespace rookery {

void Effort::list_analyst(Fields& fields) {
  fields("analyst", analyst,
         rule::about("See get_capabilities").also("rookery=builtin stockfish=external"));
  fields("reproducible", reproducible, rule::about("Search from an empty hash table"));
}

Result<Line> LineArguments::start(Call& call) const {
  const OpenGame& open = OpenGame::of(*call.tab);
  const Line* shown = open.chess();
  if (open.live() && shown == nullptr && fen.empty() && moves.empty())
    return fail(open.game().require_chess().error());
  if (fen.empty() && shown != nullptr) return *shown;
  // Asked about the very position on the board, use the history that led to it too.
  if (shown != nullptr && !variant && fen == to_fen(shown->position())) return *shown;
  return parse_fen(fen.empty() ? to_fen(Position()) : fen, castling_rules_of(variant))
      .map([&](const ParsedFen& parsed) {
        call.warn_all(parsed.warnings);
        return Line(parsed.position);
      });
}

Result<Line> LineArguments::line(Call& call) const {
  Result<Line> line = start(call);
  for (std::size_t index = 0; line && index < moves.size(); ++index) {
    auto move = read_move(line->position(), moves[index]);
    if (!move) {
      move.error().message += fmt::format(" It is item {} of moves.", index + 1);
      return fail(move.error());
    }
    line->play(*move);
  }
  return line;
}

void LineArguments::list(Fields& fields, std::string_view about_fen) {
  fields("fen", fen, rule::kFen.about(about_fen));
  fields("moves", moves, rule::kLine.about("Played first; SAN or UCI"));
}

}  // namespace rookery
