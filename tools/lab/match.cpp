// A match is an arena of two UCI engines that keeps nothing, and reports in one line.

#include <fmt/format.h>

#include "arena/openings.hpp"
#include "arena/report.hpp"
#include "host/text_file.hpp"
#include "lab.hpp"
#include "sequential_test.hpp"
#include "serve/relay.hpp"

namespace rookery::lab {
namespace {

constexpr int kRandomOpeningPlies = 4;

Result<std::vector<Line>> openings_for(const MatchOptions& options) {
  if (!options.openings.empty()) {
    return read_text_file({options.openings, "", ".pgn .epd"})
        .and_then([&](const std::string& text) {
          return read_openings(text, to_lower(options.openings).ends_with(".pgn"));
        });
  }
  Random random(options.seed);
  std::vector<Line> openings(options.pairs);
  for (Line& opening : openings) opening = random_opening(kRandomOpeningPlies, random);
  return openings;
}

/// For the first player.
std::string score_of(const Arena& arena) {
  Scoreline tally;
  int forfeits = 0;
  for (const Standing& standing : standings_of(arena)) {
    forfeits += standing.forfeits;
    if (standing.entrant == 0) tally = standing.tally;
  }
  std::string text =
      fmt::format("{} games, +{} ={} -{}, {:.1f}%", tally.games(), tally.wins, tally.draws,
                  tally.losses, 100 * tally.points() / std::max(tally.games(), 1));
  if (forfeits > 0) text += fmt::format(", {} of them forfeited", forfeits);
  if (tally.games() == 0) return text;
  const auto [elo, low, high] = arena.tournament().ratings()[0];
  return text + fmt::format(", Elo {:+.0f} (95%: {:+.0f} to {:+.0f})", elo, low, high);
}

std::optional<SequentialTest> test_of(const Arena& arena, const MatchOptions& options) {
  if (!options.sequential_test) return std::nullopt;
  SequentialTest test(options.sequential_test->first, options.sequential_test->second);
  for (const Encounter& pair : arena.tournament().encounters()) {
    if (pair.games == 2 && !test.is_decided()) test.add_pair(pair.points);
  }
  return test;
}

}  // namespace

Result<> match(const MatchOptions& options) {
  if (const auto& bounds = options.sequential_test; bounds && bounds->first >= bounds->second)
    return bad_request("--sprt takes the lower difference first, such as: --sprt 0 10.");
  ArenaRun arena_run{{.id = "match",
                      .pairs = options.pairs,
                      .concurrency = options.concurrency,
                      .review = "none"}};
  arena_run.players.arena_id = arena_run.plan.id;
  for (const UciClient::Settings& engine : options.players) {
    Budget budget = options.budget;
    if (budget.time && arena_run.plan.entrants.empty()) *budget.time *= options.time_odds;
    const auto entrant = arena_run.players.add_engine(engine, budget, options.concurrency);
    if (!entrant) return fail(entrant.error());
    arena_run.plan.entrants.push_back(entrant->seat);
  }
  auto plan = openings_for(options).and_then([&](const std::vector<Line>& openings) {
    return complete(arena_run.plan, as_openings(openings), options.seed);
  });
  if (!plan) return fail(plan.error());
  Environment environment("");
  environment.set_from_flag("PORT", "PORT", "0");
  const auto config = config_for_arena(environment, *plan, kInMemory);
  if (!config) return fail(config.error());
  arena_run.plan = std::move(*plan);
  arena_run.follow = [&, shown = std::size_t{0}](const Arena& arena) mutable {
    if (std::exchange(shown, arena.games_ended()) != arena.games_ended()) {
      fmt::print(stderr, "{}\n", score_of(arena));
      if (const auto test = test_of(arena, options); test && test->is_decided()) return false;
    }
    return true;
  };
  arena_run.conclude = [&](const Arena& arena) -> Task<> {
    fmt::print("{}: {}\n", arena.plan().name, score_of(arena));
    if (const auto test = test_of(arena, options)) fmt::print("{}\n", test->summary());
    if (const auto problem = arena.problem()) co_await fail("engine_failed", *problem);
    if (options.pgn.empty()) co_return;
    std::string pgn;
    const WritePiece append = [&](std::string_view game) { return pgn += game, Result<>(); };
    co_await write_pgn(arena, append);
    co_await write_file(options.pgn, pgn);
  };
  return run_relay(
      *config, [](const std::string& /*url*/) {}, std::move(arena_run));
}

}  // namespace rookery::lab
