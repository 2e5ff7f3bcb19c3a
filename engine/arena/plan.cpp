#include "arena/plan.hpp"

#include <set>

#include <fmt/core.h>

#include "base/json.hpp"
#include "base/limits.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "search/level_ratings.hpp"
#include "table/game.hpp"
#include "table/record_json.hpp"

namespace rookery {
namespace {

constexpr std::size_t kMostEntrants = 16;
constexpr std::int64_t kUsualArenaTokens = 10'000'000;
constexpr std::size_t kMostGames = 100'000;

Result<> check_field(const ArenaPlan& plan) {
  const std::size_t count = plan.entrants.size();
  if (plan.format == Format::Rating && count != 1) return bad_request("A rating is of one player.");
  if (plan.format != Format::Rating && (count < 2 || count > kMostEntrants))
    return bad_request(fmt::format("An arena has 2 to {} players.", kMostEntrants));
  if (plan.format == Format::RoundRobin &&
      count * (count - 1) * std::size_t(plan.pairs) > kMostGames)
    return bad_request(fmt::format("A round robin has at most {} games.", kMostGames));
  for (const Seat& seat : plan.entrants) {
    if (!seat.is_automated())
      return bad_request("An arena's players move by themselves, so none is a human or an agent.");
    if (seat.outsider && seat.outsider->provider == Provider::Uci && !require_chess(plan.variant()))
      return bad_request("A UCI engine plays only chess.");
    if (character_count(seat.name) > limits::kNameCharacters)
      return bad_request(fmt::format("A name has at most {} characters.", limits::kNameCharacters));
  }
  return {};
}

void name_apart(std::vector<Seat>& entrants) {
  std::multiset<std::string> usual;
  for (const Seat& seat : entrants) usual.insert(seat.display_name());
  std::set<std::string> taken;
  for (Seat& seat : entrants) {
    std::string name = seat.display_name();
    if (usual.count(name) > 1 && seat.outsider && !seat.outsider->effort.empty())
      name += ", " + seat.outsider->effort;
    seat.name = name;
    for (int number = 2; !taken.insert(seat.name).second; ++number)
      seat.name = fmt::format("{} ({})", name, number);
  }
}

std::string usual_name(const ArenaPlan& plan) {
  const std::string& first = plan.entrants[0].name;
  if (plan.format == Format::Rating) return "Rating of " + first;
  if (plan.entrants.size() == 2) return first + " against " + plan.entrants[1].name;
  return plan.format == Format::Gauntlet ? "Gauntlet of " + first
                                         : fmt::format("Round robin of {}", plan.entrants.size());
}

template <class Value>
std::optional<Value> optional_in(const Json& json, const char* key) {
  return json.at(key).is_null() ? std::nullopt : std::optional(json[key].get<Value>());
}

ArenaPlan read_plan(const Json& json) {
  ArenaPlan plan{.id = json.at("id"),
                 .name = json.at("name"),
                 .created_at = json.at("createdAt"),
                 .format = from_name<Format>(json.at("format").get<std::string>()).value(),
                 .pairs = json.at("pairs"),
                 .margin = json.at("margin"),
                 .concurrency = json.at("concurrency"),
                 .token_cap = optional_in<std::int64_t>(json, "tokenCap"),
                 .game_token_cap = optional_in<std::int64_t>(json, "gameTokenCap")};
  for (const Json& seat : json.at("entrants")) plan.entrants.push_back(seat_from_json(seat));
  for (const Json& opening : json.at("openings"))
    plan.openings.push_back({from_name<Variant>(opening.at("variant").get<std::string>()).value(),
                             opening.at("fen"), opening.at("moves")});
  if (json.contains("initialMs")) plan.time_control = {json["initialMs"], json.at("incrementMs")};
  return plan;
}

}  // namespace

std::optional<std::int64_t> ArenaPlan::cap_in_force() const {
  if (token_cap) return token_cap;
  const bool has_model = std::any_of(entrants.begin(), entrants.end(),
                                     [](const Seat& seat) { return seat.spends_tokens(); });
  return has_model ? std::optional(kUsualArenaTokens) : std::nullopt;
}

Result<ArenaPlan> complete(ArenaPlan plan, std::vector<ArenaPlan::Opening> openings,
                           std::uint64_t seed) {
  plan.openings = std::move(openings);
  if (const auto valid = check_field(plan); !valid) return fail(valid.error());
  for (int level = 1; plan.format == Format::Rating && level <= int(kLevelRatings.size()); ++level)
    plan.entrants.push_back({.kind = PlayerKind::Engine, .level = double(level)});
  name_apart(plan.entrants);
  plan.name = trim(plan.name).empty() ? usual_name(plan) : on_one_line(plan.name);
  Random random(seed);
  shuffle(plan.openings, random);
  plan.openings.resize(std::min(plan.openings.size(), std::size_t(plan.pairs)));
  return plan;
}

Json plan_to_json(const ArenaPlan& plan) {
  Json json = {{"id", plan.id},
               {"name", plan.name},
               {"createdAt", plan.created_at},
               {"format", name_of(plan.format)},
               {"pairs", plan.pairs},
               {"margin", plan.margin},
               {"concurrency", plan.concurrency},
               {"tokenCap", or_null(plan.token_cap)},
               {"gameTokenCap", or_null(plan.game_token_cap)}};
  if (const auto& control = plan.time_control)
    json.update({{"initialMs", control->initial}, {"incrementMs", control->increment}});
  for (const Seat& seat : plan.entrants) json["entrants"].push_back(seat_to_json(seat));
  for (const auto& [variant, fen, moves] : plan.openings)
    json["openings"].push_back({{"variant", name_of(variant)}, {"fen", fen}, {"moves", moves}});
  return json;
}

Result<ArenaPlan> plan_from_json(const Json& stored) {
  try {
    return read_plan(stored);
  } catch (const std::exception& error) {
    return fail("unreadable",
                fmt::format("The saved arena is damaged: {}.", on_one_line(error.what())));
  }
}

}  // namespace rookery
