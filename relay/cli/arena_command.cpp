// `rookery arena`: starts a relay for one tournament, and reports on it.

#include <fmt/format.h>

#include "arena/arenas.hpp"
#include "arena/estimate.hpp"
#include "arena/openings.hpp"
#include "cli/arena_entrants.hpp"
#include "cli/arena_output.hpp"
#include "cli/game_options.hpp"
#include "fields/arguments.hpp"
#include "host/event_loop.hpp"
#include "host/text_file.hpp"
#include "host/user_folders.hpp"
#include "serve/relay.hpp"

namespace rookery::cli {
namespace {

constexpr Milliseconds kUsualMoveTime = 100;

Result<std::vector<PlayerDescription>> described_players(Invocation& invocation) {
  auto players = invocation.has("--file") ? read_arena_file(invocation.text("--file"), invocation)
                                          : std::vector<PlayerDescription>();
  if (!players) return players;
  if (invocation.has("--rate") &&
      (!players->empty() || invocation.has("players") || invocation.has("--format")))
    return bad_request("--rate takes one player, and chooses the opponents itself.");
  for (const std::string& spec : invocation.texts(invocation.has("--rate") ? "--rate" : "players"))
    players->push_back({.player = spec});
  return players;
}

/// What says which games are played. The rest may change from one run of an arena to the next.
Result<Json> identity_of(Invocation& invocation, const std::vector<PlayerDescription>& players) {
  if (invocation.has("--openings") && invocation.has("--variant"))
    return bad_request(
        "Give --openings or --variant: a file's positions say which variant they are.");
  const auto clock =
      invocation.has("--time") ? read_time_control(invocation.text("--time")) : Json();
  if (!clock) return fail(clock.error());
  Json request = {{"players", Json::array()},
                  {"timeControl", *clock},
                  {"seed", or_null(invocation.settings.integer("--seed", 0, 1'000'000'000))}};
  for (const PlayerDescription& player : players) request["players"].push_back(player.identity());
  if (invocation.has("--rate")) request["format"] = "rating";
  if (invocation.has("--puzzles")) request["format"] = "puzzles";
  for (const std::string field : {"format", "name", "variant", "assistance"}) {
    if (invocation.has("--" + field)) request[field] = invocation.text("--" + field);
  }
  return request;
}

Json with_amounts(Json request, Environment& settings) {
  request.erase("players");
  request.update({{"pairs", or_null(settings.integer("--pairs", 1, 10'000))},
                  {"puzzles", or_null(settings.integer("--puzzles", 1, 10'000))},
                  {"review", settings.text("--review").value_or("")},
                  {"concurrency", or_null(settings.integer("--concurrency", 1, 64))},
                  {"margin", or_null(settings.number("--margin", 1, 1000))},
                  {"tokenCap", or_null(settings.number("--token-cap", 1, 1e15))},
                  {"gameTokenCap", or_null(settings.number("--game-token-cap", 1, 1e15))}});
  return request;
}

Budget engine_budget(Environment& settings) {
  Budget budget{.nodes = settings.integer("--nodes", 1, 2'000'000'000),
                .time = settings.integer("--movetime", 1, 3'600'000)};
  if (budget.is_unlimited()) budget.time = kUsualMoveTime;
  return budget;
}

struct Book {
  std::string text;
  std::vector<ArenaPlan::Opening> openings;
};

Result<Book> read_book(const std::string& file) {
  if (file.empty()) return Book();
  const auto text = read_text_file({file, "", ".pgn .epd .txt"});
  if (!text) return fail(text.error());
  const auto lines = read_openings(*text, to_lower(file).ends_with(".pgn"));
  if (!lines) return bad_request(fmt::format("Cannot use {}. {}", file, lines.error().message));
  return Book{*text, as_openings(*lines)};
}

struct PreparedArena {
  ArenaRun run;
  Texts missing_keys;
};

Result<PreparedArena> prepare_arena(Invocation& invocation) {
  const auto players = described_players(invocation);
  const auto identity = players ? identity_of(invocation, *players) : fail(players.error());
  if (!identity) return fail(identity.error());
  const Json request = with_amounts(*identity, invocation.settings);
  const Budget budget = engine_budget(invocation.settings);
  auto field = set_up_field(*players, invocation, budget);
  if (!field) return fail(field.error());
  ArenaRequest wanted;
  if (const auto read = read_arguments(request, slot_of(wanted)); !read) return fail(read.error());
  const auto book = read_book(invocation.text("--openings"));
  auto plan = book ? wanted.plan_for(field->entrants, book->openings) : fail(book.error());
  if (!plan) return fail(plan.error());
  plan->id = field->players.arena_id =
      id_from(seed_from(fmt::format("{} {} {} {}", to_text(*identity), budget.time.value_or(0),
                                    budget.nodes.value_or(0), book->text)));
  plan->created_at = wall_time();
  return PreparedArena{{std::move(*plan), std::move(field->players), invocation.has("--stay")},
                       field->missing_keys};
}

void warn_of_repeats(const ArenaPlan& plan) {
  if (plan.openings.size() >= std::size_t(plan.pairs)) return;
  fmt::print(stderr,
             "Warning: with {} openings some are played again. Players who repeat their games "
             "then get intervals that are too narrow.\n",
             plan.openings.size());
}

Exit run_arena(Invocation& invocation) {
  auto prepared = prepare_arena(invocation);
  if (!prepared) return fail(prepared.error());
  ArenaRun& run = prepared->run;
  const std::string costs = describe_costs(run.plan);
  if (invocation.has("--estimate")) return fmt::print("{}", costs), success();

  const std::string id = run.plan.id;
  const Path database = invocation.text(
      "--db", data_file(invocation.settings, Path("arenas") / (id + ".db")).string());
  // An arena that has been played needs no key to be reported on again.
  if (std::error_code error; !prepared->missing_keys.empty() && !exists(database, error))
    return fail("unavailable", prepared->missing_keys[0]);
  if (const auto writable = check_outputs(invocation, run.plan); !writable)
    return fail(writable.error());
  warn_of_repeats(run.plan);
  invocation.settings.set_from_flag("PORT", "--port", invocation.text("--port", "0"));
  const auto config = config_for_arena(invocation.settings, run.plan, database);
  if (!config) return fail(config.error());

  ProgressBar progress;
  run.follow = [&](const Arena& arena) { return progress.show(arena), true; };
  run.conclude = [&](const Arena& arena) {
    progress.leave();
    return report(invocation, arena);
  };
  const auto announce = [&, has_models = run.plan.has_model()](const std::string& url) {
    fmt::print(stderr, "Watch at {}/#/arena/{}\nThe games are kept in {}\n{}", url, id,
               database.string(), has_models ? costs : "");
  };
  return run_relay(*config, announce, std::move(run)).map(success);
}

}  // namespace

void add_arena_command(Commands& commands) {
  commands.push_back(
      {"arena",
       "Play a tournament and rate its players. Run again, it goes on where it stopped",
       {{"players",
         "Each is [NAME=] random, rated:RATING, engine:LEVEL, claude[:model[:effort]], "
         "openai:MODEL[:effort], exec:LINE or uci:COMMAND[;OPTION=VALUE]",
         Option::Many},
        {"-f,--file", "A TOML file that describes the arena and its players"},
        {"--estimate", "Only say what it is likely to cost", Option::Flag},
        {"--puzzles", "Instead of games, rate each player on this many puzzles, up to 600"},
        {"--format", "round-robin (the default; of two players, a match) or gauntlet"},
        {"--rate", "Instead, rate this one player against the opponents that suit it"},
        {"--margin", "With --rate, stop at this many Elo either way; default 150"},
        {"--pairs",
         "Openings for any two opponents, each played twice; default 5, or at most 30 with --rate"},
        {"-j,--concurrency", "Games at once; default 1"},
        {"--variant", "chess, chess960 or connect4"},
        {"--openings", "A PGN or EPD file, instead of the built-in openings"},
        {"--seed", "Chooses the openings; another seed is another arena"},
        {"--assistance",
         "What models are told: none, legal or facts; default facts, or legal for puzzles"},
        {"-t,--time", "A clock, such as 5+3"},
        {"--movetime", "Milliseconds a move for UCI engines without a clock; default 100"},
        {"--nodes", "Or nodes a move"},
        {"--token-cap", "Stop once all games have spent this many tokens; default 10000000"},
        {"--game-token-cap", "Abort a game that has spent this many"},
        kTurnTimeoutOption,
        kPassOption,
        {"--review",
         "How hard the moves are judged: none, instant, quick or deep; default instant"},
        {"--name", "The arena's name"},
        {"--json", "Write the results to this file; - is standard output"},
        {"--csv", "The same for the standings"},
        {"--pgn", "The same for the games"},
        {"--html", "The same for a report with plots and every game"},
        {"--transcripts", "The same for what the models were asked and answered, as JSON Lines"},
        {"--db", "The database; default arenas/ID.db in the data folder"},
        {"-p,--port", "For the page; default any that is free"},
        {"--stay", "After the report, keep serving the page until Ctrl+C", Option::Flag}},
       run_arena});
}

}  // namespace rookery::cli
