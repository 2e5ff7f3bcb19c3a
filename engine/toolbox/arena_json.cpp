#include "toolbox/arena_json.hpp"

#include <cmath>

#include "arena/openings.hpp"
#include "arena/standings.hpp"
#include "base/limits.hpp"
#include "play/player_spec.hpp"
#include "table/record_json.hpp"
#include "toolbox/game_arguments.hpp"
#include "toolbox/game_json.hpp"

namespace rookery {
namespace {

constexpr int kMostPairsOfARating = 30;

std::vector<Parameter> request_parameters() {
  using namespace parameter;
  Parameter format = choice<Format>("format", "");
  format.synonyms = {{"match", "round-robin"}, {"roundrobin", "round-robin"}};
  return {list_of(text("players", 4096, ""), 64).required(),
          format,
          text("name", limits::kNameCharacters, ""),
          integer("pairs", 1, 10'000, ""),
          integer("concurrency", 1, 64, ""),
          number("margin", 1, 1000, ""),
          choice<Variant>("variant", ""),
          choice<Assistance>("assistance", ""),
          object("timeControl", {minutes_parameter("initialMinutes").required(),
                                 increment_parameter("incrementSeconds")}),
          token_cap_parameter("tokenCap"),
          token_cap_parameter("gameTokenCap"),
          integer("seed", 0, 1e15, "")};
}

Json rounded(double rating) {
  return std::isfinite(rating) ? Json(std::lround(rating)) : Json();
}

Json tally_json(const Scoreline& tally) {
  return {{"wins", tally.wins}, {"draws", tally.draws}, {"losses", tally.losses}};
}

Json standing_json(const Standing& standing) {
  const auto [elo, low, high] = standing.rating.value_or(EloEstimate{NAN, NAN, NAN});
  Json json = {{"name", standing.name},
               {"elo", rounded(elo)},
               {"low", rounded(low)},
               {"high", rounded(high)},
               {"isAnchor", standing.is_anchor()}};
  json.update(tally_json(standing.tally));
  json.update({{"forfeits", standing.forfeits},
               {"winsByForfeit", standing.wins_by_forfeit},
               {"tokensPerGame", standing.tokens_per_game()},
               {"secondsPerMove", standing.seconds_per_move()},
               {"movesByOtherModels", standing.effort.moves_by_others},
               {"usage", usage_to_json(standing.effort.usage)}});
  return json;
}

}  // namespace

Result<ArenaRequest> read_arena_request(
    const Json& request, const std::function<Result<Seat>(std::string_view)>& read_player) {
  const auto arguments = Arguments::read(request, request_parameters());
  if (!arguments) return fail(arguments.error());
  const Arguments* clock = arguments->object("timeControl");
  const auto time_control = time_control_of(clock != nullptr ? *clock : *arguments);
  if (!time_control) return fail(time_control.error());
  ArenaPlan plan{.name = arguments->text("name"),
                 .format = arguments->choice<Format>("format").value_or(Format::RoundRobin),
                 .time_control = *time_control,
                 .token_cap = token_cap_argument(*arguments, "tokenCap"),
                 .game_token_cap = token_cap_argument(*arguments, "gameTokenCap")};
  plan.pairs = arguments->integer("pairs").value_or(
      plan.format == Format::Rating ? kMostPairsOfARating : plan.pairs);
  plan.margin = arguments->number("margin").value_or(plan.margin);
  plan.concurrency = arguments->integer("concurrency").value_or(plan.concurrency);
  for (const std::string& player : arguments->texts("players")) {
    const auto [name, spec] = split_name(player);
    auto seat = read_player(spec);
    if (!seat) return fail(seat.error());
    if (!name.empty()) seat->name = name;
    seat->assistance = arguments->choice<Assistance>("assistance").value_or(seat->assistance);
    plan.entrants.push_back(std::move(*seat));
  }
  const Variant variant = arguments->choice<Variant>("variant").value_or(Variant::Chess);
  return ArenaRequest{std::move(plan), usual_openings(variant),
                      std::uint64_t(arguments->number("seed").value_or(1))};
}

Json arena_summary(const Arena& arena, bool shows_problems) {
  const ArenaPlan& plan = arena.plan();
  const bool is_finished = arena.status() == Arena::Status::Finished;
  return {{"id", plan.id},
          {"name", plan.name},
          {"format", name_of(plan.format)},
          {"variant", name_of(plan.variant())},
          {"createdAt", plan.created_at},
          {"status", name_of(arena.status())},
          {"problem", or_null(arena.problem(shows_problems))},
          {"gamesEnded", arena.games_ended()},
          {"gamesPlanned", is_finished ? arena.games_ended() : arena.tournament().length()},
          {"tokens", arena.tokens_spent()},
          {"tokenCap", or_null(plan.cap_in_force())}};
}

Json arena_json(const Arena& arena, bool shows_problems) {
  const std::vector<Standing> standings = standings_of(arena.plan(), arena.tournament());
  Json rows = Json::array();
  for (const Standing& standing : standings) {
    rows.push_back(standing_json(standing));
    for (const Standing& other : standings)
      rows.back()["against"].push_back(tally_json(standing.against[other.entrant]));
  }
  Json live = Json::array();
  for (const GameState& game : arena.live_games()) live.push_back(summary_of(*game));
  int aborted = 0;
  for (const auto& [game, entry] : arena.tournament().entries())
    aborted += int(entry.outcome == Outcome{Termination::Aborted});
  Json json = arena_summary(arena, shows_problems);
  json.update({{"gamesAborted", aborted},
               {"isAnchored", arena.tournament().is_anchored()},
               {"standings", rows},
               {"liveGames", live}});
  return json;
}

}  // namespace rookery
