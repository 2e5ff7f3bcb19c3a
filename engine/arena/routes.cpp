// The routes under /api/arenas.

#include <cmath>

#include "arena/arenas.hpp"
#include "arena/standings.hpp"
#include "play/game/game_pgn.hpp"

namespace rookery {

void list_fields(Fields& fields, Scoreline& score) {
  fields("wins", score.wins);
  fields("draws", score.draws);
  fields("losses", score.losses);
}

namespace {

struct ArenaSummary {
  std::string id;
  std::string name;
  Format format;
  Variant variant;
  Milliseconds created_at;
  Arena::Status status;
  std::optional<std::string> problem;
  std::size_t games_ended;
  std::size_t games_planned;
  std::int64_t tokens;
  std::optional<std::int64_t> token_cap;

  ROOKERY_FIELDS(id, name, format, variant, created_at, status, problem, games_ended, games_planned,
                 tokens, token_cap)
};

struct StandingView {
  std::string name;
  std::optional<long> elo;
  std::optional<long> low;
  std::optional<long> high;
  bool is_anchor;
  Spread<Scoreline> tally;
  int forfeits;
  int wins_by_forfeit;
  std::int64_t tokens_per_game;
  double seconds_per_move;
  int moves_by_other_models;
  Usage usage;
  /// In the order of the standings.
  std::vector<Scoreline> against;

  ROOKERY_FIELDS(name, elo, low, high, is_anchor, tally, forfeits, wins_by_forfeit, tokens_per_game,
                 seconds_per_move, moves_by_other_models, usage, against)
};

struct ArenaView {
  Spread<ArenaSummary> summary;
  int games_aborted;
  bool is_anchored;
  std::vector<StandingView> standings;
  std::vector<GameSummary> live_games;

  ROOKERY_FIELDS(summary, games_aborted, is_anchored, standings, live_games)
};

ArenaSummary summary_for(const Call& call, const Arena& arena) {
  const ArenaPlan& plan = arena.plan();
  const bool is_finished = arena.status() == Arena::Status::Finished;
  return {plan.id,
          plan.name,
          plan.format,
          plan.variant(),
          plan.created_at,
          arena.status(),
          arena.problem(may(call.principal, Act::ReadProblems)),
          arena.games_ended(),
          is_finished ? arena.games_ended() : arena.tournament().length(),
          arena.tokens_spent(),
          plan.cap_in_force()};
}

StandingView standing_view(const Standing& standing) {
  const auto rounded = [](double rating) {
    return std::isfinite(rating) ? std::optional(std::lround(rating)) : std::nullopt;
  };
  const auto [elo, low, high] = standing.rating.value_or(EloEstimate{NAN, NAN, NAN});
  return {standing.name,
          rounded(elo),
          rounded(low),
          rounded(high),
          standing.is_anchor(),
          standing.tally,
          standing.forfeits,
          standing.wins_by_forfeit,
          standing.tokens_per_game(),
          standing.seconds_per_move(),
          standing.effort.moves_by_others,
          standing.effort.usage};
}

ArenaView view_for(const Call& call, const Arena& arena) {
  ArenaView view{summary_for(call, arena), 0, arena.tournament().is_anchored()};
  for (const auto& [game, entry] : arena.tournament().entries())
    view.games_aborted += int(entry.outcome == Outcome{Termination::Aborted});
  const std::vector<Standing> standings = standings_of(arena.plan(), arena.tournament());
  for (const Standing& standing : standings) {
    StandingView& row = view.standings.emplace_back(standing_view(standing));
    for (const Standing& other : standings) row.against.push_back(standing.against[other.entrant]);
  }
  for (const GameState& game : arena.live_games())
    view.live_games.push_back(summary_of(GameHeader::of(*game)));
  return view;
}

struct ArenaPath {
  std::string arena_id;

  void list(Fields& fields) { fields("arena_id", arena_id, rule::kGameId.required()); }
};

Task<std::vector<ArenaSummary>> get_arenas(Arenas& arenas, Call& call, const Nothing& /*given*/) {
  std::vector<ArenaSummary> summaries;
  for (const auto& arena : arenas.all()) summaries.push_back(summary_for(call, *arena));
  co_return summaries;
}

Task<ArenaView> post_arena(Arenas& arenas, Call& call, const ArenaRequest& given) {
  co_await call.host.authorize(call.principal, Act::RunArenas, {}, "a new arena");
  co_return view_for(call, *co_await arenas.create(given));
}

Task<ArenaView> get_arena(Arenas& arenas, Call& call, const ArenaPath& given) {
  co_return view_for(call, *co_await arenas.find(given.arena_id));
}

Result<Arenas::SharedArena> find_to_run(const Arenas& arenas, const Call& call,
                                        const std::string& id) {
  return arenas.find(id).and_then([&](const Arenas::SharedArena& arena) {
    return call.host.authorize(call.principal, Act::RunArenas, {}, "the arena " + id).map([&] {
      return arena;
    });
  });
}

Task<Nothing> delete_arena(Arenas& arenas, Call& call, const ArenaPath& given) {
  co_await arenas.remove(co_await find_to_run(arenas, call, given.arena_id));
  co_return {};
}

struct NewCap : ArenaPath {
  std::int64_t token_cap;

  void list(Fields& fields) {
    ArenaPath::list(fields);
    fields("tokenCap", token_cap, rule::kTokenCap.required());
  }
};

Task<ArenaView> post_cap(Arenas& arenas, Call& call, const NewCap& given) {
  const auto arena = co_await find_to_run(arenas, call, given.arena_id);
  co_await arenas.set_token_cap(arena, given.token_cap);
  co_return view_for(call, *arena);
}

Task<Nothing> get_csv(Arenas& arenas, Call& call, const ArenaPath& given) {
  const auto arena = co_await arenas.find(given.arena_id);
  call.text = standings_csv(standings_of(arena->plan(), arena->tournament()));
  call.download = {"text/csv; charset=utf-8", "arena-" + given.arena_id + ".csv"};
  co_return {};
}

Task<Nothing> get_arena_pgn(Arenas& arenas, Call& call, const ArenaPath& given) {
  const auto arena = co_await arenas.find(given.arena_id);
  call.text = co_await arena->to_pgn();
  call.download = {kPgnMediaType, "arena-" + given.arena_id + ".pgn"};
  co_return {};
}

int arena_pgn_cost(Host& host, const Principal& /*who*/, const Json& arguments) {
  constexpr std::size_t kGamesARead = 4;
  const auto arena = host.services.find<Arenas>()->find(arguments.value("arena_id", ""));
  return 1 + int(arena ? (*arena)->games_ended() / kGamesARead : 0);
}

}  // namespace

void add_arena(Catalogue& catalogue) {
  catalogue.add_route({"GET", "/api/arenas", Act::Watch, get_arenas});
  catalogue.add_route({"POST", "/api/arenas", Act::RunArenas, post_arena, 201});
  catalogue.add_route({"GET", "/api/arenas/:arena_id", Act::Watch, get_arena});
  catalogue.add_route({"DELETE", "/api/arenas/:arena_id", Act::RunArenas, delete_arena, 204});
  catalogue.add_route({"POST", "/api/arenas/:arena_id/cap", Act::RunArenas, post_cap});
  catalogue.add_route({"GET", "/api/arenas/:arena_id/csv", Act::Watch, get_csv});
  catalogue.add_route(
      {"GET", "/api/arenas/:arena_id/pgn", Act::Watch, get_arena_pgn, 200, arena_pgn_cost});
}

}  // namespace rookery
