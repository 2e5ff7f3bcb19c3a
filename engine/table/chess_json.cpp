#include "table/chess_json.hpp"

#include "base/json.hpp"
#include "insight/material.hpp"
#include "notation/fen.hpp"
#include "notation/letters.hpp"
#include "notation/move_writer.hpp"
#include "picture/scene.hpp"
#include "rules/legal_moves.hpp"

namespace rookery {
namespace {

std::string small_letter(Role role) {
  return {to_lower(letter_of(role))};
}

Json roles_json(const std::vector<Role>& roles) {
  Json letters = Json::array();
  for (const Role role : roles) letters.push_back(small_letter(role));
  return letters;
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

Json premoves_json(const Position& position) {
  Json premoves = Json::object();
  for (const Square from : position.pieces(~position.turn())) {
    for (const Square to : premove_targets(position, from))
      premoves[name_of(from)].push_back(name_of(to));
  }
  return premoves;
}

}  // namespace

void add_chess_to_game(Json& game, const Line& line, bool shows_moves) {
  Position position = line.start();
  auto entry = game["moves"].begin();
  for (const Move move : line.moves()) {
    position.make(move);
    (*entry++)["fen"] = to_fen(position);
  }
  game["check"] = check_json(position);
  game["lastMove"] = last_move_json(line);
  Json& legal = game["legalMoves"] = Json::array();
  if (!shows_moves) return;
  for (const Move move : legal_moves(position)) legal.push_back(to_uci(position, move));
}

void add_chess_to_snapshot(Json& game, const Line& line, bool shows_moves) {
  add_frames(game, line);
  if (!shows_moves) return;
  game["targets"] = targets_json(line.position());
  game["premoves"] = premoves_json(line.position());
  game["promoting"] = promoting_json(line.position());
}

void add_chess_to_state(Json& state, const Line& line) {
  const Position& position = line.position();
  const Captures captures(line);
  state["isCheck"] = position.in_check();
  state["isCheckmate"] = is_checkmate(position);
  state["isStalemate"] = !position.in_check() && count_legal_moves(position) == 0;
  state["capturedByWhite"] = roles_json(captures.by(White));
  state["capturedByBlack"] = roles_json(captures.by(Black));
  state["materialAdvantage"] = material_advantage(position);
}

Json check_json(const Position& position) {
  return position.in_check() ? Json(name_of(position.king(position.turn()))) : Json();
}

Json squares_json(Move move) {
  return Json::array({name_of(move.from()), name_of(shown_target(move))});
}

Json last_move_json(const Line& line) {
  return line.moves().empty() ? Json() : squares_json(line.moves().back());
}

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

Json promoting_json(const Position& position) {
  Json squares = Json::array();
  for (const Move move : legal_moves(position)) {
    if (move.promotion() == Queen) squares.push_back(name_of(move.from()) + name_of(move.to()));
  }
  return squares;
}

}  // namespace rookery
