#include "toolbox/snapshot.hpp"

#include "base/json.hpp"
#include "insight/material.hpp"
#include "notation/letters.hpp"
#include "notation/move_writer.hpp"
#include "rules/legal_moves.hpp"

namespace rookery {
namespace {

std::string small_letter(Role role) {
  return {to_lower(letter_of(role))};
}

/// What a board shows of one position.
void add_frame(Json& json, const Position& position, const Captures& captures) {
  json["check"] = check_json(position);
  json["captured"] = {{"white", roles_json(captures.by(White))},
                      {"black", roles_json(captures.by(Black))}};
  json["material"] = material_advantage(position);
}

void add_frames(Json& json, const Line& line) {
  Position position = line.start();
  Captures captures;
  json["start"] = {{"fen", json["startFen"]}};
  add_frame(json["start"], position, captures);
  auto entry = json["moves"].begin();
  for (const Move move : line.moves()) {
    const Json squares = squares_json(move);
    (*entry)["number"] = position.move_number();
    (*entry)["from"] = squares[0];
    (*entry)["to"] = squares[1];
    (*entry)["words"] = to_words(position, move);
    (*entry)["capture"] = position.is_capture(move);
    captures.record(position, move);
    position.make(move);
    add_frame(*entry++, position, captures);
  }
}

/// By origin, the squares that a piece may be dropped on. A king castles by going to its rook, or
/// to its landing square where that is no ordinary step.
Json targets_json(const Position& position) {
  Json targets = Json::object();
  for (const Move move : legal_moves(position)) {
    if (move.kind() == Move::Promotion && move.promotion() != Queen) continue;
    Json& squares = targets[name_of(move.from())];
    squares.push_back(name_of(move.to()));
    if (move.landing() != move.to() && distance(move.from(), move.landing()) > 1)
      squares.push_back(name_of(move.landing()));
  }
  return targets;
}

Json premoves_json(const Position& position) {
  Json premoves = Json::object();
  for (const Square from : position.pieces(~position.turn())) {
    for (const Square to : premove_targets(position, from))
      premoves[name_of(from)].push_back(name_of(to));
  }
  return premoves;
}

Json promoting_json(const Position& position) {
  Json squares = Json::array();
  for (const Move move : legal_moves(position)) {
    if (move.promotion() == Queen) squares.push_back(name_of(move.from()) + name_of(move.to()));
  }
  return squares;
}

}  // namespace

Json snapshot_of(const LiveGame& live, Audience audience) {
  const Game& game = live.game();
  const Line& line = *game.board().chess();
  const bool shows_moves = !game.is_over() && audience.assistance >= Assistance::Legal;
  Json json = game_json(live, audience);
  add_frames(json, line);
  json["targets"] = shows_moves ? targets_json(line.position()) : Json::object();
  json["premoves"] = shows_moves ? premoves_json(line.position()) : Json::object();
  json["promoting"] = shows_moves ? promoting_json(line.position()) : Json::array();
  return json;
}

Json score_json(const Evaluation& evaluation) {
  return {{"display", evaluation.display()},
          {"cpWhite", or_null(evaluation.centipawns())},
          {"mateInWhite", or_null(evaluation.mate_in())}};
}

Json move_json(const Position& position, Move move) {
  return {{"san", to_san(position, move)},
          {"uci", to_uci(position, move)},
          {"from", name_of(move.from())},
          {"to", name_of(uci_target(position, move))},
          {"promotion",
           move.kind() == Move::Promotion ? Json(small_letter(move.promotion())) : Json()}};
}

Json roles_json(const std::vector<Role>& roles) {
  Json letters = Json::array();
  for (const Role role : roles) letters.push_back(small_letter(role));
  return letters;
}

}  // namespace rookery
