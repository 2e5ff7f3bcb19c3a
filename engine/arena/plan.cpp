#include "arena/plan.hpp"

#include <set>

#include <fmt/format.h>

#include "arena/scale.hpp"
#include "base/limits.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "base/version.hpp"
#include "play/game/rated_game.hpp"
#include "play/table/table.hpp"
#include "players/move_prompt.hpp"
#include "search/identity.hpp"

namespace rookery {
namespace {

constexpr std::size_t kMostEntrants = 16;
constexpr std::int64_t kUsualArenaTokens = 10'000'000;
constexpr std::size_t kMostGames = 100'000;

Result<> check_field(const ArenaPlan& plan) {
  const std::size_t count = plan.entrants.size();
  if (plan.format == Format::Rating && count != 1) return bad_request("A rating is of one player.");
  const std::size_t fewest =
      plan.format == Format::Rating || plan.format == Format::Puzzles ? 1 : 2;
  if (count < fewest || count > kMostEntrants)
    return bad_request(fmt::format("An arena has {} to {} players.", fewest, kMostEntrants));
  if (plan.format == Format::Puzzles && std::size_t(plan.pairs) > plan.openings.size())
    return bad_request(fmt::format("There are only {} puzzles.", plan.openings.size()));
  if (plan.format == Format::RoundRobin &&
      count * (count - 1) * std::size_t(plan.pairs) > kMostGames)
    return bad_request(fmt::format("A round robin has at most {} games.", kMostGames));
  for (std::size_t entrant = 0; entrant < count; ++entrant) {
    const Seat& seat = plan.entrants[entrant];
    const std::string prompt = plan.setups[entrant].prompt.value_or("");
    if (const auto fits = check_template(prompt, seat.assistance); !fits)
      return bad_request(fmt::format("{}: {}", seat.display_name(), fits.error().message));
    if (!seat.is_automated())
      return bad_request("An arena's players move by themselves, so none is a human or an agent.");
    if (seat.external && seat.external->provider == Provider::Uci && !require_chess(plan.variant()))
      return bad_request("A UCI engine plays only chess.");
    if (auto fits = check_rating(seat, plan.variant()); !fits) return fits;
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
    if (usual.count(name) > 1 && seat.external && !seat.external->effort.empty())
      name += ", " + seat.external->effort;
    seat.name = name;
    for (int number = 2; !taken.insert(seat.name).second; ++number)
      seat.name = fmt::format("{} ({})", name, number);
  }
}

std::string usual_name(const ArenaPlan& plan) {
  const std::string& first = plan.entrants[0].name;
  if (plan.format == Format::Rating) return "Rating of " + first;
  if (plan.format == Format::Puzzles)
    return fmt::format(
        "{} puzzles for {}", plan.pairs,
        plan.entrants.size() == 1 ? first : fmt::format("{} players", plan.entrants.size()));
  if (plan.entrants.size() == 2) return first + " against " + plan.entrants[1].name;
  return plan.format == Format::Gauntlet ? "Gauntlet of " + first
                                         : fmt::format("Round robin of {}", plan.entrants.size());
}

}  // namespace

bool ArenaPlan::has_model() const {
  return std::any_of(entrants.begin(), entrants.end(),
                     [](const Seat& seat) { return seat.spends_tokens(); });
}

std::optional<std::int64_t> ArenaPlan::cap_in_force() const {
  if (token_cap) return token_cap;
  return has_model() ? std::optional(kUsualArenaTokens) : std::nullopt;
}

std::optional<Profile> ArenaPlan::review_profile() const {
  return require_chess(variant()) ? from_name<Profile>(review) : std::nullopt;
}

std::string ArenaPlan::id_of_game(std::size_t game) const {
  return game_id_of(fixture_of(game));
}

void ArenaPlan::note_version() {
  constexpr std::size_t kDigits = 12;
  const std::string own =
      fmt::format("Rookery {} (engine {})", kVersion, own_identity().digest.substr(0, kDigits));
  if (std::find(versions.begin(), versions.end(), own) == versions.end()) versions.push_back(own);
}

Result<ArenaPlan> complete(ArenaPlan plan, std::vector<ArenaPlan::Opening> openings,
                           std::uint64_t seed) {
  plan.openings = std::move(openings);
  plan.setups.resize(plan.entrants.size());
  if (const auto valid = check_field(plan); !valid) return fail(valid.error());
  if (plan.format == Format::Rating) {
    plan.setups[0].is_unknown = true;
    for (Seat& seat : known_opponents(plan.variant())) plan.entrants.push_back(std::move(seat));
    plan.setups.resize(plan.entrants.size());
  }
  for (std::size_t entrant = 0; entrant < plan.entrants.size(); ++entrant)
    plan.setups[entrant] = completed(plan.setups[entrant], plan.entrants[entrant], plan.variant());
  name_apart(plan.entrants);
  plan.name = trim(plan.name).empty() ? usual_name(plan) : on_one_line(plan.name);
  Random random(seed);
  shuffle(plan.openings, random);
  plan.openings.resize(std::min(plan.openings.size(), std::size_t(plan.pairs)));
  return plan;
}

void ArenaPlan::list(Fields& fields) {
  fields("id", id, rule::kRequired);
  fields("name", name);
  fields("createdAt", created_at);
  fields("format", format, rule::kRequired);
  fields("pairs", pairs, rule::kRequired);
  fields("margin", margin);
  fields("concurrency", concurrency);
  fields("tokenCap", token_cap);
  fields("gameTokenCap", game_token_cap);
  fields("timeControl", time_control, rule::kSpread);
  fields("entrants", entrants, rule::kRequired);
  fields("setups", setups);
  fields("review", review);
  fields("versions", versions);
  fields("openings", openings, rule::kRequired);
}

}  // namespace rookery
