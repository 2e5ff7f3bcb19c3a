// The routes under /api/arenas.

#include <fmt/format.h>

#include "arena/arenas.hpp"
#include "arena/report.hpp"
#include "play/game/game_pgn.hpp"
#include "players/transcript.hpp"

namespace rookery {
namespace {

struct ArenaPath {
  std::string arena_id;

  void list(Fields& fields) { fields("arena_id", arena_id, rule::kGameId.required()); }
};

Task<std::vector<ArenaSummary>> get_arenas(Arenas& arenas, Call& call, const Nothing& /*given*/) {
  std::vector<ArenaSummary> summaries;
  for (const auto& arena : arenas.all()) summaries.push_back(summary_for(call.principal, *arena));
  co_return summaries;
}

Task<ArenaView> post_arena(Arenas& arenas, Call& call, const ArenaRequest& given) {
  co_await call.host.authorize(call.principal, Act::RunArenas, {}, "a new arena");
  co_return view_for(call.principal, *co_await arenas.create(given));
}

Task<ArenaView> get_arena(Arenas& arenas, Call& call, const ArenaPath& given) {
  co_return view_for(call.principal, *co_await arenas.find(given.arena_id));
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
  co_return view_for(call.principal, *arena);
}

Task<Nothing> get_csv(Arenas& arenas, Call& call, const ArenaPath& given) {
  const auto arena = co_await arenas.find(given.arena_id);
  call.text = standings_csv(standings_of(*arena));
  call.download = {"text/csv; charset=utf-8", "arena-" + given.arena_id + ".csv"};
  co_return {};
}

struct GamesQuery : ArenaPath {
  std::size_t limit = 50;
  std::size_t offset = 0;

  void list(Fields& fields) {
    ArenaPath::list(fields);
    fields("limit", limit, rule::between(1, 200));
    fields("offset", offset, rule::between(0, 1e9));
  }
};

Task<std::vector<EndedGame>> get_ended_games(Arenas& arenas, Call& /*call*/,
                                             const GamesQuery& given) {
  co_return ended_games(*co_await arenas.find(given.arena_id), given.offset, given.limit);
}

Task<ArenaReport> get_report(Arenas& arenas, Call& call, const ArenaPath& given) {
  const auto arena = co_await arenas.find(given.arena_id);
  co_return co_await report_for(call.principal, *arena);
}

Task<Nothing> get_html(Arenas& arenas, Call& call, const ArenaPath& given) {
  const auto arena = co_await arenas.find(given.arena_id);
  call.text = co_await report_html(call.principal, *arena, arenas.ports.report_page);
  call.download = {"text/html; charset=utf-8", "arena-" + given.arena_id + ".html"};
  co_return {};
}

WritePiece appending_to(std::string& text) {
  return [&text](std::string_view piece) -> Result<> {
    constexpr std::size_t kMostMebibytes = 256;
    text += piece;
    if (text.size() <= kMostMebibytes << 20) return {};
    return fail("capacity",
                fmt::format("That is over {} MiB. Get it game by game.", kMostMebibytes));
  };
}

Task<Nothing> get_transcripts(Arenas& arenas, Call& call, const ArenaPath& given) {
  const auto arena = co_await arenas.find(given.arena_id);
  co_await write_transcripts(call.principal, *arena, appending_to(call.text));
  call.download = {kJsonLinesMediaType, "arena-" + given.arena_id + ".jsonl"};
  co_return {};
}

Task<Nothing> get_arena_pgn(Arenas& arenas, Call& call, const ArenaPath& given) {
  const auto arena = co_await arenas.find(given.arena_id);
  co_await write_pgn(*arena, appending_to(call.text));
  call.download = {kPgnMediaType, "arena-" + given.arena_id + ".pgn"};
  co_return {};
}

int cost_of_all_games(Host& host, const Principal& /*who*/, const Json& arguments) {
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
      {"GET", "/api/arenas/:arena_id/pgn", Act::Watch, get_arena_pgn, 200, cost_of_all_games});
  catalogue.add_route({"GET", "/api/arenas/:arena_id/games", Act::Watch, get_ended_games});
  catalogue.add_route(
      {"GET", "/api/arenas/:arena_id/report", Act::Watch, get_report, 200, cost_of_all_games});
  catalogue.add_route(
      {"GET", "/api/arenas/:arena_id/html", Act::Watch, get_html, 200, cost_of_all_games});
  catalogue.add_route({"GET", "/api/arenas/:arena_id/transcripts", Act::Watch, get_transcripts, 200,
                       cost_of_all_games});
}

}  // namespace rookery
