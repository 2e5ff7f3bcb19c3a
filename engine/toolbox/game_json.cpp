#include "toolbox/game_json.hpp"

#include <algorithm>

#include "base/json.hpp"
#include "play/game/briefing.hpp"
#include "review/evaluation.hpp"
#include "review/judgement.hpp"
#include "table/record_json.hpp"

namespace rookery {
namespace {

Json seat_json(const LiveGame& live, Color side, Audience audience) {
  const Seat& seat = live.game().seat(side);
  const Presence& presence = live.presence(side);
  const Mood& mood = live.game().mood(side);
  Json json = {{"kind", name_of(seat.kind)},
               {"name", seat.display_name()},
               {"assistance", name_of(seat.assistance)},
               {"claimed", !seat.is_open()},
               {"thinking", presence.thinking},
               {"waiting", presence.waits > 0},
               {"lastSeenAt", or_null(presence.last_seen_at)},
               {"error", or_null(live.problem(side, audience.sees_problems))},
               {"emotion", name_of(mood.emotion)},
               {"statement", mood.statement}};
  if (seat.kind == PlayerKind::Engine && !seat.external) json["level"] = number_json(seat.level);
  if (const auto& external = seat.external) {
    json["provider"] = name_of(external->provider);
    json["model"] = external->model;
    if (!external->effort.empty()) json["effort"] = external->effort;
  }
  for (const News news : live.game().unheard(side)) json["news"].push_back(name_of(news));
  if (seat.kind == PlayerKind::Llm) json["usage"] = usage_to_json(live.game().record().spent[side]);
  return json;
}

Json clock_json(const LiveGame& live) {
  const Game& game = live.game();
  const GameRecord& record = game.record();
  if (!record.rules.time_control) return nullptr;
  const bool is_running = game.is_clock_running() && !live.clock_stopped_at();
  const Milliseconds since = live.clock_stopped_at().value_or(record.turn_started_at);
  Json json = {{"initialMs", record.rules.time_control->initial},
               {"incrementMs", record.rules.time_control->increment},
               {"white", game.time_left(White, since)},
               {"black", game.time_left(Black, since)},
               {"running", or_null(is_running ? std::optional(game.turn()) : std::nullopt)},
               {"since", since}};
  if (live.clock_stopped_at()) json["stopped"] = true;
  return json;
}

Json assessment_json(const Game& game, int ply, Audience audience) {
  constexpr int kMateInZero = 10'000;
  constexpr int kLargestLead = 9900;
  const std::optional<Assessment> assessment = game.assessment(ply);
  if (!assessment || !audience.sees_evaluations) return nullptr;
  const Score score = assessment->for_white;
  const Evaluation evaluation(score, White);
  const std::optional<int> mate = evaluation.mate_in();
  const int lead = mate ? kMateInZero - std::abs(*mate) : std::min(std::abs(score), kLargestLead);
  return {{"cp", score < 0 ? -lead : lead},
          {"mate", or_null(mate)},
          {"depth", assessment->depth},
          {"display", evaluation.display()},
          {"chances", winning_chances(score)}};
}

/// Only an error's, and only once the positions on both sides of the move have been assessed.
std::optional<Classification> error_at(const Game& game, int ply, Color mover) {
  const std::optional<Assessment> before = game.assessment(ply - 1);
  const std::optional<Assessment> after = game.assessment(ply);
  if (!before || !after) return std::nullopt;
  const Judgement judgement = judge(Evaluation(before->for_white, White).for_side(mover),
                                    Evaluation(after->for_white, White).for_side(mover));
  return judgement.is_bad() ? std::optional(judgement.classification) : std::nullopt;
}

Json moves_json(const Game& game, Audience audience) {
  // The board adds to each.
  constexpr std::size_t kMostKeys = 20;
  Json moves = Json::array();
  for (const MoveRecord& record : game.record().moves) {
    const int ply = int(moves.size()) + 1;
    Json entry = object_with_room(kMostKeys);
    entry["ply"] = ply;
    entry["san"] = record.san;
    entry["uci"] = record.uci;
    entry["color"] = name_of(record.color);
    entry["at"] = record.at;
    entry["thinkMs"] = record.think_time;
    if (!record.comment.empty()) entry["comment"] = record.comment;
    if (record.usage) entry["usage"] = usage_to_json(*record.usage);
    if (!record.model.empty()) entry["model"] = record.model;
    if (Json eval = assessment_json(game, ply, audience); !eval.is_null())
      entry["eval"] = std::move(eval);
    if (const auto error = error_at(game, ply, record.color); error && audience.sees_evaluations)
      entry["classification"] = name_of(*error);
    moves.push_back(std::move(entry));
  }
  return moves;
}

bool shows_moves(const Game& game, Audience audience) {
  return !game.is_over() && audience.assistance >= Assistance::Legal;
}

Json outline_of(const Game& game) {
  constexpr std::size_t kMostKeys = 40;
  const GameRecord& record = game.record();
  Json json = object_with_room(kMostKeys);
  json["id"] = record.id;
  json["createdAt"] = record.created_at;
  json["updatedAt"] = record.updated_at;
  json["variant"] = name_of(record.rules.variant);
  json["status"] = game.is_over() ? "finished" : "active";
  json["result"] = result_of(record.outcome);
  json["resultText"] = record.outcome ? Json(status_of(game)) : Json();
  json["fen"] = game.board().fen();
  json["turn"] = name_of(game.turn());
  return json;
}

}  // namespace

Audience Audience::with_keys(const Game& game, const std::vector<std::string>& keys,
                             bool has_api_key) {
  Assistance least = Assistance::Engine;
  for (const Seat& seat : game.record().seats) {
    for (const std::string& key : keys) {
      if (!game.is_over() && seat.opens_to(key)) least = std::min(least, seat.assistance);
    }
  }
  return {least, least == Assistance::Engine && game.shows_evaluation(), has_api_key};
}

Json game_json(const LiveGame& live, Audience audience) {
  const Game& game = live.game();
  const GameRecord& record = game.record();
  Json json = outline_of(game);
  json["termination"] = record.outcome ? Json(name_of(record.outcome->termination)) : Json();
  json["startFen"] = record.rules.start_fen;
  json["drawRule"] = name_of(record.rules.draw_rule);
  json["showEval"] = record.show_eval;
  json["evalVisible"] = game.shows_evaluation() && game.require_chess();
  for (const Color side : kColors)
    json[std::string(name_of(side))] = seat_json(live, side, audience);
  json["clock"] = clock_json(live);
  json["drawOffer"] = or_null(record.draw_offer);
  json["takebackOffer"] = or_null(record.takeback_offer);
  json["claimable"] = or_null(game.claimable());
  json["canAbort"] = game.can_abort();
  if (const auto cap = live.token_cap()) json["tokenCap"] = *cap;
  if (const auto& fixture = record.fixture)
    json["arena"] = {
        {"id", fixture->arena_id}, {"name", fixture->arena_name}, {"round", fixture->round}};
  if (!record.next_game_id.empty()) json["nextGameId"] = record.next_game_id;
  if (record.rematch_by) json["rematchBy"] = name_of(*record.rematch_by);
  json["startEval"] = assessment_json(game, 0, audience);
  json["moves"] = moves_json(game, audience);
  game.board().add_to_game(json, shows_moves(game, audience));
  return json;
}

Json snapshot_of(const LiveGame& live, Audience audience) {
  const Game& game = live.game();
  Json json = game_json(live, audience);
  json["start"] = {{"fen", game.record().rules.start_fen}};
  json["targets"] = Json::object();
  json["premoves"] = Json::object();
  json["promoting"] = Json::array();
  game.board().add_to_snapshot(json, shows_moves(game, audience));
  return json;
}

Json summary_of(const Game& game) {
  Json json = outline_of(game);
  json["white"] = game.seat(White).display_name();
  json["black"] = game.seat(Black).display_name();
  json["whiteKind"] = name_of(game.seat(White).kind);
  json["blackKind"] = name_of(game.seat(Black).kind);
  json["moveCount"] = game.plies();
  Json& open_seats = json["openSeats"] = Json::array();
  for (const Color side : kColors) {
    if (!game.is_over() && game.seat(side).is_open()) open_seats.push_back(name_of(side));
  }
  return json;
}

}  // namespace rookery
