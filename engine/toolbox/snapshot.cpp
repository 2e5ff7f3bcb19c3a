#include "toolbox/snapshot.hpp"

#include "base/json.hpp"
#include "insight/material.hpp"
#include "notation/fen.hpp"
#include "notation/letters.hpp"
#include "notation/move_writer.hpp"
#include "rules/legal_moves.hpp"

namespace rookery {
namespace {

std::string small_letter(Role role) {
  return {to_lower(letter_of(role))};
}

Json seat_json(const Seat& seat, const Presence& presence) {
  Json json = {{"kind", name_of(seat.kind)},
               {"name", seat.display_name()},
               {"assistance", name_of(seat.assistance)},
               {"thinking", presence.thinking},
               {"waiting", presence.waits > 0},
               {"error", or_null(presence.error)}};
  if (seat.kind == PlayerKind::Engine) json["level"] = seat.level;
  return json;
}

Json clock_json(const Game& game) {
  const GameRecord& record = game.record();
  if (!record.rules.time_control) return nullptr;
  return {{"initialMs", record.rules.time_control->initial},
          {"incrementMs", record.rules.time_control->increment},
          {"white", game.time_left(White, record.turn_started_at)},
          {"black", game.time_left(Black, record.turn_started_at)},
          {"running", or_null(game.is_clock_running() ? std::optional(game.turn()) : std::nullopt)},
          {"since", record.turn_started_at}};
}

/// What a board shows of one position.
void add_frame(Json& json, const Position& position, const Captures& captures) {
  json["fen"] = to_fen(position);
  json["check"] = position.in_check() ? Json(name_of(position.king(position.turn()))) : Json();
  json["captured"] = {{"white", roles_json(captures.by(White))},
                      {"black", roles_json(captures.by(Black))}};
  json["material"] = material_advantage(position);
}

void add_moves(Json& json, const Game& game, const Line& line) {
  Position position = line.start();
  Captures captures;
  add_frame(json["start"], position, captures);
  Json& moves = json["moves"] = Json::array();
  for (const MoveRecord& record : game.record().moves) {
    const Move move = line.moves()[moves.size()];
    Json entry = {{"ply", moves.size() + 1},
                  {"number", position.move_number()},
                  {"san", record.san},
                  {"uci", record.uci},
                  {"color", name_of(record.color)},
                  {"from", name_of(move.from())},
                  {"to", name_of(move.landing() == move.from() ? move.to() : move.landing())},
                  {"words", to_words(position, move)},
                  {"capture", position.is_capture(move)},
                  {"at", record.at},
                  {"thinkMs", record.think_time}};
    if (!record.comment.empty()) entry["comment"] = record.comment;
    captures.record(position, move);
    position.make(move);
    add_frame(entry, position, captures);
    moves.push_back(std::move(entry));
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

Json outline_of(const Game& game) {
  const GameRecord& record = game.record();
  return {{"id", record.id},
          {"createdAt", record.created_at},
          {"updatedAt", record.updated_at},
          {"variant", name_of(record.rules.variant)},
          {"status", game.is_over() ? "finished" : "active"},
          {"result", result_of(record.outcome)},
          {"resultText", record.outcome ? Json(describe(*record.outcome)) : Json()},
          {"fen", game.board().fen()},
          {"turn", name_of(game.turn())}};
}

}  // namespace

Json snapshot_of(const LiveGame& live) {
  const Game& game = live.game();
  const GameRecord& record = game.record();
  Json json = outline_of(game);
  json["termination"] = record.outcome ? Json(name_of(record.outcome->termination)) : Json();
  json["startFen"] = record.rules.start_fen;
  json["drawRule"] = name_of(record.rules.draw_rule);
  json["showEval"] = record.show_eval;
  json["evalVisible"] = game.shows_evaluation();
  for (const Color side : kColors)
    json[std::string(name_of(side))] = seat_json(game.seat(side), live.presence(side));
  json["clock"] = clock_json(game);
  json["drawOffer"] = or_null(record.draw_offer);
  json["takebackOffer"] = or_null(record.takeback_offer);
  json["claimable"] = or_null(game.claimable());
  json["canAbort"] = game.can_abort();
  const Line& line = *game.board().chess();
  add_moves(json, game, line);
  json["targets"] = game.is_over() ? Json::object() : targets_json(line.position());
  json["premoves"] = game.is_over() ? Json::object() : premoves_json(line.position());
  json["promoting"] = promoting_json(line.position());
  return json;
}

Json summary_of(const Game& game) {
  Json json = outline_of(game);
  json["white"] = game.seat(White).display_name();
  json["black"] = game.seat(Black).display_name();
  json["whiteKind"] = name_of(game.seat(White).kind);
  json["blackKind"] = name_of(game.seat(Black).kind);
  json["moveCount"] = game.plies();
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
