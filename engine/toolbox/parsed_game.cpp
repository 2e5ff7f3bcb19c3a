#include "toolbox/parsed_game.hpp"

#include "base/json.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "notation/pgn_commands.hpp"
#include "notation/pgn_writer.hpp"

namespace rookery {
namespace {

Json annotations_json(const MoveTree& tree) {
  Json annotations = Json::array();
  MoveTree::Node node = MoveTree::kRoot;
  for (int ply = 0; ply == 0 || node != MoveTree::kRoot; ++ply, node = tree.first_child(node)) {
    const PgnNotes& notes = tree.notes(node);
    if (notes == PgnNotes{}) continue;
    const PgnCommands commands = read_commands(notes);
    Json entry = {{"ply", ply}};
    if (!notes.nags.empty()) entry["nags"] = notes.nags;
    if (!commands.text.empty()) entry["comment"] = commands.text;
    if (commands.clock_ms) entry["clockMs"] = *commands.clock_ms;
    if (commands.centipawns) entry["cpWhite"] = *commands.centipawns;
    if (commands.mate_in) entry["mateInWhite"] = *commands.mate_in;
    if (!commands.shapes.empty()) entry["shapes"] = commands.shapes;
    annotations.push_back(std::move(entry));
  }
  return annotations;
}

}  // namespace

Json parsed_game_json(const PgnGame& game, bool annotations) {
  Json json = Json::object();
  Json& tags = json["tags"] = Json::object();
  for (const PgnTag& tag : game.tags) tags.emplace(tag.name, tag.value);
  json["result"] = game.result;
  json["startFen"] = to_fen(game.start);
  json["finalFen"] = to_fen(game.final_position());
  json["san"] = line_to_san(game.start, game.tree.main_line());
  if (!game.warnings.empty()) json["warnings"] = game.warnings;
  if (const auto& error = game.error) {
    json["error"] = {{"message", error->message},
                     {"line", error->line},
                     {"ply", error->ply},
                     {"token", error->token}};
  }
  if (annotations) json["annotations"] = annotations_json(game.tree);
  // A broken game is not written again: the copy would pass for the whole of it.
  if (annotations && !game.error) json["pgn"] = write_pgn(game);
  return json;
}

}  // namespace rookery
