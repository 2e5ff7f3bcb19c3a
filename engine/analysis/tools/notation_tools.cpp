// The tools that read positions and games, with no search.

#include <fmt/format.h>

#include "analysis/parsed_game.hpp"
#include "analysis/structure_view.hpp"
#include "analysis/tools/parts.hpp"
#include "insight/material.hpp"
#include "insight/wording.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "notation/pgn_reader.hpp"
#include "play/game/preview.hpp"

namespace rookery {
namespace {

struct PositionToInspect {
  LineArguments position;
  DrawRule draw_rule = DrawRule::Auto;

  void list(Fields& fields) {
    position.list(fields, "Default: the board that is showing, or the standard start");
    fields("variant", position.variant,
           rule::kChessVariant.about("Default: as the FEN's castling rights suggest"));
    fields("draw_rule", draw_rule, rule::about("Default auto"));
  }
};

struct PositionFacts {
  std::string fen;
  Texts san;
  Texts legal_moves;
  std::string_view result;
  std::optional<Termination> termination;
  bool claimable;
  ColorLetter turn;
  Variant variant;
  bool is_check;
  int material_advantage;
  Texts captures;
  Texts checks;
  Texts safety;
  StructureView structure;

  ROOKERY_FIELDS(fen, san, legal_moves, result, termination, claimable, turn, variant, is_check,
                 material_advantage, captures, checks, safety, structure)
};

Task<PositionFacts> inspect_position(Analyzer& /*analyzer*/, Call& call,
                                     const PositionToInspect& given) {
  Preview reached =
      preview(co_await given.position.start(call), std::nullopt, given.position.moves);
  if (auto error = reached.error) {
    error->message += fmt::format(" It is item {} of moves.", reached.items_read);
    co_return fail(*error);
  }
  const Position& position = reached.line.position();
  const auto& outcome = reached.outcome = reached.line.outcome(given.draw_rule);
  const StructureView structure = StructureView::of(position);
  call.text = describe(reached, position.turn()) + "\n\n" + structure.text();
  co_return {to_fen(position),
             reached.san,
             legal_sans(position),
             result_of(outcome),
             outcome ? std::optional(outcome->termination) : std::nullopt,
             reached.line.claimable().has_value(),
             letter_for(position.turn()),
             variant_of(position),
             position.in_check(),
             material_advantage(position),
             reached.captures,
             reached.checks,
             safety_report(position, position.turn(), true),
             structure};
}

struct PgnToParse {
  std::string pgn;
  bool annotations = false;

  void list(Fields& fields) {
    fields("pgn", pgn, rule::kDocument.about("One game or many").required());
    fields("annotations", annotations,
           rule::about("Add comments, clocks, evaluations, and each game as clean PGN"));
  }
};

struct ParsedGames {
  std::vector<ParsedGame> games;

  ROOKERY_FIELDS(games)
};

Task<Prepared<ParsedGames>> parse_game(Analyzer& /*analyzer*/, Call& call,
                                       const PgnToParse& given) {
  co_return co_await offload(call.host.pool, [given = given]() -> Result<Prepared<ParsedGames>> {
    ParsedGames parsed;
    const Result<> read = read_pgn_document(given.pgn, [&](const PgnGame& game) {
      parsed.games.push_back(ParsedGame::of(game, given.annotations));
    });
    if (!read) return fail(read.error());
    if (parsed.games.empty()) return bad_request(std::string(kNoGameFound));
    return Prepared(parsed);
  });
}

}  // namespace

void add_notation_tools(Catalogue& catalogue) {
  catalogue.add_tool(
      {"inspect_position", "analysis",
       "Facts about a chess position, for the side to move and with no search: legal moves, "
       "result, captures, checks, pieces in danger, pawns and king safety.",
       inspect_position, Tool::Reads, kNeedsFacts});
  catalogue.add_tool({"parse_game", "analysis",
                      "Read PGN and check every move. A broken game gets an error with its line, "
                      "ply and token; the others are still read.",
                      parse_game, Tool::Reads});
}

}  // namespace rookery
