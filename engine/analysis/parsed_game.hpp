#pragma once

#include "fields/fields.hpp"
#include "notation/pgn_game.hpp"

namespace rookery {

void list_fields(Fields& fields, PgnError& error);

/// A game as `parse_game` and `rookery parse` report it.
struct ParsedGame {
  struct Annotation {
    int ply;
    IfAny<std::vector<int>> nags;
    IfAny<std::string> comment;
    IfAny<std::int64_t> clock_ms;
    IfAny<int> cp_white;
    IfAny<int> mate_in_white;
    IfAny<Texts> shapes;

    ROOKERY_FIELDS(ply, nags, comment, clock_ms, cp_white, mate_in_white, shapes)
  };
  /// The main line's notes, and the whole game again as clean PGN.
  struct Notes {
    std::vector<Annotation> annotations;
    IfAny<std::string> pgn;

    ROOKERY_FIELDS(annotations, pgn)
  };

  Dictionary<std::string> tags;
  std::string result;
  std::string start_fen;
  std::string final_fen;
  Texts san;
  IfAny<Texts> warnings;
  IfAny<PgnError> error;
  Spread<std::optional<Notes>> notes;

  [[nodiscard]] static ParsedGame of(const PgnGame& game, bool with_notes);

  ROOKERY_FIELDS(tags, result, start_fen, final_fen, san, warnings, error, notes)
};

}  // namespace rookery
