#include "analysis/parsed_game.hpp"

#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "notation/pgn_commands.hpp"
#include "notation/pgn_writer.hpp"
#include "review/review_views.hpp"

namespace rookery {

void list_fields(Fields& fields, PgnError& error) {
  fields("message", error.message);
  fields("line", error.line);
  fields("ply", error.ply);
  fields("token", error.token);
}

ParsedGame ParsedGame::of(const PgnGame& game, bool with_notes) {
  ParsedGame parsed{tags_by_name(game),
                    game.result,
                    to_fen(game.start),
                    to_fen(game.final_position()),
                    line_to_san(game.start, game.tree.main_line()),
                    game.warnings,
                    game.error};
  if (!with_notes) return parsed;
  // A broken game is not written again: the copy would pass for the whole of it.
  parsed.notes = Notes{{}, game.error ? "" : write_pgn(game)};
  MoveTree::Node node = MoveTree::kRoot;
  for (int ply = 0; ply == 0 || node != MoveTree::kRoot;
       ++ply, node = game.tree.first_child(node)) {
    const PgnNotes& notes = game.tree.notes(node);
    if (notes == PgnNotes{}) continue;
    const PgnCommands said = read_commands(notes);
    parsed.notes->annotations.push_back(
        {ply, notes.nags, said.text, said.clock_ms, said.centipawns, said.mate_in, said.shapes});
  }
  return parsed;
}

}  // namespace rookery
