#include "table/record_json.hpp"

#include <stdexcept>

#include <fmt/core.h>

#include "base/json.hpp"
#include "base/text.hpp"

namespace rookery {
namespace {

Json write(const std::optional<Assessment>& assessment) {
  return assessment ? Json::array({assessment->for_white, assessment->depth}) : Json();
}

Json write(const MoveRecord& move) {
  Json json = object_with_room(10);
  json["san"] = move.san;
  json["uci"] = move.uci;
  json["color"] = name_of(move.color);
  json["at"] = move.at;
  json["thinkMs"] = move.think_time;
  if (move.time_left) json["clockMs"] = *move.time_left;
  if (move.assistance) json["assistance"] = name_of(*move.assistance);
  if (!move.comment.empty()) json["comment"] = move.comment;
  if (move.usage) json["usage"] = usage_to_json(*move.usage);
  if (!move.model.empty()) json["model"] = move.model;
  return json;
}

/// Throws as the JSON library does, so that one handler reports all damage.
template <class Value>
Value read(const Json& json, const char* key) {
  if constexpr (NamedEnum<Value>) {
    const auto value = from_name<Value>(json.at(key).get<std::string>());
    if (!value) throw std::invalid_argument(fmt::format("unknown {}", key));
    return *value;
  } else {
    return json.at(key).get<Value>();
  }
}

template <class Value>
std::optional<Value> read_optional(const Json& json, const char* key) {
  if (!json.contains(key) || json[key].is_null()) return std::nullopt;
  return read<Value>(json, key);
}

Usage read_usage(const Json& json) {
  return {read<std::int64_t>(json, "inputTokens"),
          read<std::int64_t>(json, "outputTokens"),
          read<std::int64_t>(json, "cacheReadTokens"),
          read<std::int64_t>(json, "cacheWriteTokens"),
          read<int>(json, "replies"),
          read<int>(json, "illegalTries"),
          read_optional<double>(json, "cost"),
          read_optional<int>(json, "unanswered").value_or(0)};
}

void write_spending(const GameRecord& record, Json& json) {
  if (record.token_cap) json["tokenCap"] = *record.token_cap;
  if (record.open_request) json["openRequest"] = usage_to_json(*record.open_request);
  if (record.spent == ByColor<Usage>{}) return;
  json["spent"] = {usage_to_json(record.spent[White]), usage_to_json(record.spent[Black])};
  json["deliberation"] = {{"usage", usage_to_json(record.deliberation.usage)},
                          {"feedback", record.deliberation.feedback}};
}

void read_spending(const Json& json, GameRecord& record) {
  record.token_cap = read_optional<std::int64_t>(json, "tokenCap");
  if (json.contains("openRequest")) record.open_request = read_usage(json["openRequest"]);
  if (!json.contains("spent")) return;
  record.spent = {read_usage(json["spent"].at(0)), read_usage(json["spent"].at(1))};
  const Json& deliberation = json.at("deliberation");
  record.deliberation = {read_usage(deliberation.at("usage")),
                         read<std::vector<std::string>>(deliberation, "feedback")};
}

void write_moods(const GameRecord& record, Json& json) {
  if (record.moods == ByColor<Mood>{}) return;
  for (const Mood& mood : record.moods)
    json["moods"].push_back({{"emotion", name_of(mood.emotion)}, {"statement", mood.statement}});
}

void write_news(const GameRecord& record, Json& json) {
  for (const Color side : kColors) {
    for (const News news : record.unheard[side])
      json["unheard"].push_back({{"side", name_of(side)}, {"news", name_of(news)}});
  }
}

Mood read_mood(const Json& json) {
  return {read<Emotion>(json, "emotion"), read<std::string>(json, "statement")};
}

std::optional<Assessment> read_assessment(const Json& json) {
  if (json.is_null()) return std::nullopt;
  return Assessment{json.at(0).get<Score>(), json.at(1).get<int>()};
}

MoveRecord read_move_record(const Json& json) {
  return {read<std::string>(json, "san"),
          read<std::string>(json, "uci"),
          read<Color>(json, "color"),
          read<Milliseconds>(json, "at"),
          read<Milliseconds>(json, "thinkMs"),
          read_optional<Milliseconds>(json, "clockMs"),
          read_optional<Assistance>(json, "assistance"),
          read_optional<std::string>(json, "comment").value_or(""),
          json.contains("usage") ? std::optional(read_usage(json["usage"])) : std::nullopt,
          json.value("model", "")};
}

GameRecord read_record(const Json& json) {
  GameRecord record;
  record.id = read<std::string>(json, "id");
  record.revision = read<int>(json, "revision");
  record.created_at = read<Milliseconds>(json, "createdAt");
  record.updated_at = read<Milliseconds>(json, "updatedAt");
  record.rules = {read<Variant>(json, "variant"), read<std::string>(json, "startFen"),
                  read<DrawRule>(json, "drawRule")};
  if (const auto initial = read_optional<Milliseconds>(json, "initialMs")) {
    record.rules.time_control = {*initial, read<Milliseconds>(json, "incrementMs")};
  }
  record.show_eval = read<bool>(json, "showEval");
  record.seats = {seat_from_json(json.at("white")), seat_from_json(json.at("black"))};
  for (const Json& move : json.at("moves")) record.moves.push_back(read_move_record(move));
  record.turn_started_at = read<Milliseconds>(json, "turnStartedAt");
  record.draw_offer = read_optional<Color>(json, "drawOffer");
  record.takeback_offer = read_optional<Color>(json, "takebackOffer");
  if (const auto termination = read_optional<Termination>(json, "termination")) {
    record.outcome = {*termination, read_optional<Color>(json, "winner")};
    record.ended_at = read<Milliseconds>(json, "endedAt");
  }
  for (const Json& assessment : json.value("assessments", Json::array()))
    record.assessments.push_back(read_assessment(assessment));
  read_spending(json, record);
  if (json.contains("moods"))
    record.moods = {read_mood(json["moods"].at(0)), read_mood(json["moods"].at(1))};
  for (const Json& entry : json.value("unheard", Json::array()))
    record.unheard[read<Color>(entry, "side")].push_back(read<News>(entry, "news"));
  record.next_game_id = json.value("nextGameId", "");
  record.rematch_by = read_optional<Color>(json, "rematchBy");
  record.left_game_id = json.value("leftGameId", "");
  if (json.contains("arenaId"))
    record.fixture = {json["arenaId"], read<std::string>(json, "arenaName"),
                      read<int>(json, "round")};
  return record;
}

}  // namespace

Json seat_to_json(const Seat& seat) {
  Json json = {{"kind", name_of(seat.kind)},
               {"name", seat.name},
               {"level", number_json(seat.level)},
               {"assistance", name_of(seat.assistance)}};
  if (!seat.keys.empty()) json["keys"] = seat.keys;
  if (const auto& outsider = seat.outsider)
    json.update({{"provider", name_of(outsider->provider)},
                 {"model", outsider->model},
                 {"effort", outsider->effort}});
  return json;
}

Seat seat_from_json(const Json& stored) {
  Seat seat{read<PlayerKind>(stored, "kind"), read<std::string>(stored, "name"),
            read<double>(stored, "level"), read<Assistance>(stored, "assistance"),
            stored.value("keys", std::vector<std::string>())};
  if (const auto provider = read_optional<Provider>(stored, "provider"))
    seat.outsider = {*provider, read<std::string>(stored, "model"),
                     read<std::string>(stored, "effort")};
  return seat;
}

Json usage_to_json(const Usage& usage) {
  Json json = object_with_room(8);
  json["inputTokens"] = usage.input_tokens;
  json["outputTokens"] = usage.output_tokens;
  json["cacheReadTokens"] = usage.cache_read_tokens;
  json["cacheWriteTokens"] = usage.cache_write_tokens;
  json["replies"] = usage.replies;
  json["illegalTries"] = usage.illegal_tries;
  json["cost"] = or_null(usage.cost);
  if (usage.unanswered > 0) json["unanswered"] = usage.unanswered;
  return json;
}

Json record_to_json(const GameRecord& record) {
  Json json = {{"format", kRecordFormat},
               {"id", record.id},
               {"revision", record.revision},
               {"createdAt", record.created_at},
               {"updatedAt", record.updated_at},
               {"variant", name_of(record.rules.variant)},
               {"startFen", record.rules.start_fen},
               {"drawRule", name_of(record.rules.draw_rule)},
               {"showEval", record.show_eval},
               {"white", seat_to_json(record.seats[White])},
               {"black", seat_to_json(record.seats[Black])},
               {"turnStartedAt", record.turn_started_at},
               {"drawOffer", or_null(record.draw_offer)},
               {"takebackOffer", or_null(record.takeback_offer)}};
  if (const auto& control = record.rules.time_control) {
    json["initialMs"] = control->initial;
    json["incrementMs"] = control->increment;
  }
  if (record.outcome) {
    json["termination"] = name_of(record.outcome->termination);
    json["winner"] = or_null(record.outcome->winner);
    json["endedAt"] = record.ended_at;
  }
  for (const auto& assessment : record.assessments)
    json["assessments"].push_back(write(assessment));
  write_spending(record, json);
  write_moods(record, json);
  write_news(record, json);
  if (!record.next_game_id.empty()) json["nextGameId"] = record.next_game_id;
  if (record.rematch_by) json["rematchBy"] = name_of(*record.rematch_by);
  if (!record.left_game_id.empty()) json["leftGameId"] = record.left_game_id;
  if (const auto& fixture = record.fixture)
    json.update({{"arenaId", fixture->arena_id},
                 {"arenaName", fixture->arena_name},
                 {"round", fixture->round}});
  Json& moves = json["moves"] = Json::array();
  for (const MoveRecord& move : record.moves) moves.push_back(write(move));
  return json;
}

Result<GameRecord> record_from_json(const Json& stored) {
  try {
    if (read<int>(stored, "format") > kRecordFormat) {
      return fail("unreadable",
                  "This game was saved by a newer version of Rookery. Update to open it.");
    }
    return read_record(stored);
  } catch (const std::exception& error) {
    return fail("unreadable",
                fmt::format("The saved game is damaged: {}.", on_one_line(error.what())));
  }
}

}  // namespace rookery
