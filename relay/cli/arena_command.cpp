// `rookery arena`: starts a relay for one tournament, and reports on it.

#include <fmt/core.h>

#include "arena/arenas.hpp"
#include "arena/openings.hpp"
#include "arena/views.hpp"
#include "base/json.hpp"
#include "cli/game_options.hpp"
#include "fields/arguments.hpp"
#include "host/event_loop.hpp"
#include "host/text_file.hpp"
#include "play/player_spec.hpp"
#include "posix/file.hpp"
#include "process/shell.hpp"
#include "serve/relay.hpp"

namespace rookery::cli {
namespace {

constexpr Milliseconds kUsualMoveTime = 100;

/// What says which games are played. The rest may change from one run of an arena to the next.
Result<Json> identity_of(Invocation& invocation) {
  if (invocation.has("--rate") && (invocation.has("players") || invocation.has("--format")))
    return bad_request("--rate takes one player, and chooses the opponents itself.");
  if (invocation.has("--openings") && invocation.has("--variant"))
    return bad_request(
        "Give --openings or --variant: a file's positions say which variant they are.");
  const auto clock =
      invocation.has("--time") ? read_time_control(invocation.text("--time")) : Json();
  if (!clock) return fail(clock.error());
  Json request = {{"players", invocation.texts(invocation.has("--rate") ? "--rate" : "players")},
                  {"timeControl", *clock},
                  {"seed", or_null(invocation.settings.integer("--seed", 0, 1'000'000'000))}};
  if (invocation.has("--rate")) request["format"] = "rating";
  for (const std::string field : {"format", "name", "variant", "assistance"}) {
    if (invocation.has("--" + field)) request[field] = invocation.text("--" + field);
  }
  return request;
}

Json with_amounts(Json request, Environment& settings) {
  request.update({{"pairs", or_null(settings.integer("--pairs", 1, 10'000))},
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

/// "COMMAND;NAME=VALUE;…"
UciClient::Settings engine_settings(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, ';');
  UciClient::Settings settings{words_of_command(parts[0])};
  for (std::size_t part = 1; part < parts.size(); ++part)
    settings.options.emplace_back(trim(parts[part]));
  return settings;
}

Result<ArenaRun> read_arena_run(Invocation& invocation) {
  Environment& settings = invocation.settings;
  const auto identity = identity_of(invocation);
  if (!identity) return fail(identity.error());
  const Json request = with_amounts(*identity, settings);
  const Budget budget = engine_budget(settings);
  const int most_attempts = ModelSettings::read(settings).most_attempts;
  BridgedCommand command = bridged_command(invocation, "");
  if (const auto valid = settings.verdict(); !valid) return fail(valid.error());

  ArenaRun arena_run;
  ArenaRequest wanted;
  if (const auto read = read_arguments(request, slot_of(wanted)); !read) return fail(read.error());
  auto draft = wanted.draft([&](std::string_view spec) -> Result<Seat> {
    const std::string_view rest = spec.substr(spec.find(':') + 1);
    if (spec.starts_with("uci:"))
      return arena_run.programs.add_engine(engine_settings(rest), budget,
                                           settings.integer("--concurrency", 1, 64).value_or(1));
    if (!spec.starts_with("exec:")) return read_player_spec(spec);
    command.line = rest;
    return arena_run.programs.add_command(command, most_attempts);
  });
  if (!draft) return fail(draft.error());
  const std::string file = invocation.text("--openings");
  const auto book = file.empty() ? std::string() : read_text_file({file, "", ".pgn .epd .txt"});
  if (!book) return fail(book.error());
  auto openings = file.empty()
                      ? usual_openings(wanted.variant)
                      : read_openings(*book, to_lower(file).ends_with(".pgn")).map(as_openings);
  if (!openings)
    return bad_request(fmt::format("Cannot use {}. {}", file, openings.error().message));
  return complete(std::move(*draft), std::move(*openings), wanted.seed).map([&](ArenaPlan plan) {
    plan.id =
        id_from(seed_from(fmt::format("{} {} {} {}", to_text(*identity), budget.time.value_or(0),
                                      budget.nodes.value_or(0), *book)));
    plan.created_at = wall_time();
    arena_run.plan = std::move(plan);
    return std::move(arena_run);
  });
}

/// On a terminal it is drawn over itself; elsewhere it gets a line for each change.
class ProgressBar {
 public:
  void show(const Arena& arena) {
    constexpr std::size_t kWidth = 30;
    const bool is_finished = arena.status() == Arena::Status::Finished;
    const std::size_t planned = is_finished ? arena.games_ended() : arena.tournament().length();
    std::string line = fmt::format("[{:<{}}] {}/{} games",
                                   std::string(kWidth * arena.games_ended() / planned, '#'), kWidth,
                                   arena.games_ended(), planned);
    if (is_terminal_ && arena.tokens_spent() > 0)
      line += fmt::format(", {} tokens", arena.tokens_spent());
    if (line != shown_)
      fmt::print(stderr, "{}{}", is_terminal_ ? "\r\x1b[K" : "", is_terminal_ ? line : line + "\n");
    shown_ = std::move(line);
  }

  void leave() const {
    if (is_terminal_) fmt::print(stderr, "\n");
  }

 private:
  bool is_terminal_ = is_terminal(stderr);
  std::string shown_;
};

Result<> report(const Invocation& invocation, const Arena& arena, const std::string& pgn) {
  const std::vector<Standing> standings = standings_of(arena.plan(), arena.tournament());
  const std::array<std::pair<std::string_view, std::function<std::string()>>, 3> forms = {
      {{"--json",
        [&] {
          return to_json(slot_of(view_for({}, arena)))
                     .dump(2, ' ', false, Json::error_handler_t::replace) +
                 "\n";
        }},
       {"--csv", [&] { return standings_csv(standings); }},
       {"--pgn", [&] { return pgn; }}}};
  Result<> written;
  std::string output;
  for (const auto& [option, make] : forms) {
    if (invocation.text(option) == "-") output += make();
    if (!invocation.has(option) || invocation.text(option) == "-") continue;
    if (auto saved = write_file(invocation.text(option), make()); !saved)
      written = std::move(saved);
  }
  const std::string_view scale =
      arena.tournament().is_anchored()
          ? "Elo is on the scale of Rookery's engine levels, where level 1 is 0."
          : "No rated engine level plays, so Elo is relative to the anchor.";
  fmt::print("{}", output.empty() ? fmt::format("{}\n\n{}\n{}\n", arena.plan().name,
                                                standings_table(standings), scale)
                                  : output);
  if (!written || arena.status() == Arena::Status::Finished) return written;
  return fail("stopped", arena.problem().value_or("The arena was interrupted.") +
                             " The same command takes it up again.");
}

/// Before any game is paid for.
Result<> check_outputs(const Invocation& invocation, const ArenaPlan& plan) {
  if (invocation.has("--pgn") && !require_chess(plan.variant()))
    return bad_request("--pgn is only for chess.");
  for (const std::string_view option : {"--json", "--csv", "--pgn"}) {
    if (invocation.text(option, "-") == "-") continue;
    if (const auto file = File::open(invocation.text(option), File::Mode::Append); !file)
      return fail(file.error());
  }
  return {};
}

Exit run_arena(Invocation& invocation) {
  auto arena_run = read_arena_run(invocation);
  if (!arena_run) return fail(arena_run.error());
  if (const auto writable = check_outputs(invocation, arena_run->plan); !writable)
    return fail(writable.error());
  if (arena_run->plan.openings.size() < std::size_t(arena_run->plan.pairs)) {
    fmt::print(stderr,
               "Warning: with {} openings some are played again. Players who repeat their games "
               "then get intervals that are too narrow.\n",
               arena_run->plan.openings.size());
  }
  const std::string id = arena_run->plan.id;
  const Path folder = invocation.settings.path("CHESS_DATA_DIR").value_or("data");
  const Path database = invocation.text("--db", (folder / "arenas" / (id + ".db")).string());
  invocation.settings.set_from_flag("PORT", "--port", invocation.text("--port", "0"));
  const auto config = config_for_arena(invocation.settings, arena_run->plan, database);
  if (!config) return fail(config.error());
  ProgressBar progress;
  arena_run->follow = [&](const Arena& arena) {
    progress.show(arena);
    return invocation.has("--stay") || arena.status() == Arena::Status::Running;
  };
  arena_run->conclude = [&](const Arena& arena) -> Task<> {
    progress.leave();
    co_await report(invocation, arena, invocation.has("--pgn") ? co_await arena.to_pgn() : "");
  };
  const auto announce = [&, cap = arena_run->plan.cap_in_force()](const std::string& url) {
    fmt::print(stderr, "Watch at {}/#/arena/{}\nThe games are kept in {}\n", url, id,
               database.string());
    if (cap) fmt::print(stderr, "It stops at {} tokens; --token-cap raises that.\n", *cap);
  };
  return run_relay(*config, announce, std::move(*arena_run)).map(success);
}

}  // namespace

void add_arena_command(Commands& commands) {
  commands.push_back(
      {"arena",
       "Play a tournament and rate its players. Run again, it goes on where it stopped",
       {{"players",
         "Each is [NAME=] engine:LEVEL, rated:RATING, claude[:model[:effort]], openai:MODEL, "
         "exec:LINE or "
         "uci:COMMAND[;OPTION=VALUE]",
         Option::Many},
        {"--format", "round-robin (the default; of two players, a match) or gauntlet"},
        {"--rate", "Instead, rate this one player against the engine levels that suit it"},
        {"--margin", "With --rate, stop at this many Elo either way; default 150"},
        {"--pairs",
         "Openings for any two opponents, each played twice; default 5, or at most 30 with --rate"},
        {"-j,--concurrency", "Games at once; default 1"},
        {"--variant", "chess, chess960 or connect4"},
        {"--openings", "A PGN or EPD file, instead of the built-in openings"},
        {"--seed", "Chooses the openings; another seed is another arena"},
        {"--assistance", "What models are told: none, legal or facts; default facts"},
        {"-t,--time", "A clock, such as 5+3"},
        {"--movetime", "Milliseconds a move for UCI engines without a clock; default 100"},
        {"--nodes", "Or nodes a move"},
        {"--token-cap", "Stop once all games have spent this many tokens; default 10000000"},
        {"--game-token-cap", "Abort a game that has spent this many"},
        kTurnTimeoutOption,
        kPassOption,
        {"--name", "The arena's name"},
        {"--json", "Write the results to this file; - is standard output"},
        {"--csv", "The same for the standings"},
        {"--pgn", "The same for the games"},
        {"--db", "The database; default data/arenas/ID.db"},
        {"-p,--port", "For the page; default any that is free"},
        {"--stay", "Keep serving the page until Ctrl+C", Option::Flag}},
       run_arena});
}

}  // namespace rookery::cli
