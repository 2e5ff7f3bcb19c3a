// The tools that read positions and games, with no search.

#include <fmt/core.h>

#include "analysis/parsed_game.hpp"
#include "analysis/structure_view.hpp"
#include "base/text.hpp"
#include "insight/material.hpp"
#include "insight/wording.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "notation/pgn_reader.hpp"
#include "play/game/preview.hpp"
#include "toolbox/board_state.hpp"
#include "toolbox/game_arguments.hpp"

namespace rookery {
namespace {

void inspect_position(const CallPtr& call) {
  const Arguments& arguments = call->arguments;
  const auto start = line_argument(*call, arguments);
  if (!start) return call->refuse(start.error());
  Preview reached = preview(*start, std::nullopt, arguments.texts("moves"));
  if (auto error = reached.error) {
    error->message += fmt::format(" It is item {} of moves.", reached.items_read);
    return call->refuse(*error);
  }
  const Position& position = reached.line.position();
  reached.outcome =
      reached.line.outcome(arguments.choice<DrawRule>("draw_rule").value_or(DrawRule::Auto));
  call->reply(
      {{"fen", to_fen(position)},
       {"san", reached.san},
       {"legalMoves", legal_sans(position)},
       {"result", result_of(reached.outcome)},
       {"termination", reached.outcome ? Json(name_of(reached.outcome->termination)) : Json()},
       {"claimable", reached.line.claimable().has_value()},
       {"turn", initial_of(position.turn())},
       {"variant", name_of(variant_of(position))},
       {"isCheck", position.in_check()},
       {"materialAdvantage", material_advantage(position)},
       {"captures", reached.captures},
       {"checks", reached.checks},
       {"safety", safety_report(position, position.turn(), true)},
       {"structure", structure_json(position)}},
      describe(reached, position.turn()) + "\n\n" + describe_structure(position));
}

void parse_game(const CallPtr& call) {
  const auto games = std::make_shared<Json>(Json::array());
  const auto outcome = std::make_shared<Result<>>();
  auto read = [games, outcome, pgn = call->arguments.text("pgn"),
               annotations = call->arguments.flag("annotations").value_or(false)] {
    *outcome = read_pgn_document(
        pgn, [&](const PgnGame& game) { games->push_back(parsed_game_json(game, annotations)); });
    // Here, because freeing that many would hold up the event loop.
    if (!*outcome) games->clear();
  };
  call->offload(std::move(read), [call, games, outcome] {
    if (!*outcome) return call->refuse(outcome->error());
    if (games->empty()) return call->refuse(bad_request(std::string(kNoGameFound)));
    Json data = object_with_room(2);
    data["games"] = std::move(*games);
    call->reply(std::move(data));
  });
}

}  // namespace

void add_notation_tools(std::vector<Tool>& tools) {
  using namespace parameter;
  tools.push_back({
      .name = "inspect_position",
      .sets = {ToolSet::Analysis},
      .description = "Facts about a chess position, for the side to move and with no search: legal "
                     "moves, result, captures, checks, pieces in danger, pawns and king safety.",
      .parameters = {fen("fen", "Default: the open game, or the standard start"),
                     history_parameter(),
                     chess_variant_parameter("Default: as the FEN's castling rights suggest"),
                     choice<DrawRule>("draw_rule", "Default auto")},
      .run = inspect_position,
      .is_read_only = true,
      .needs = Assistance::Facts,
  });
  tools.push_back({
      .name = "parse_game",
      .sets = {ToolSet::Analysis},
      .description = "Read PGN and check every move. A broken game gets an error with its line, "
                     "ply and token; the others are still read.",
      .parameters = {document("pgn", "One game or many").required(),
                     flag("annotations",
                          "Add comments, clocks, evaluations, and each game as clean PGN")},
      .run = parse_game,
      .is_read_only = true,
  });
}

}  // namespace rookery
