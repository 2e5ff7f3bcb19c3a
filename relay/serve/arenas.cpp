#include "serve/arenas.hpp"

#include <fmt/core.h>

#include "arena/standings.hpp"
#include "base/json.hpp"
#include "players/player_spec.hpp"
#include "toolbox/arena_json.hpp"

namespace rookery {
namespace {

http::Response attachment(const Arena& arena, std::string_view type, std::string_view extension,
                          std::string body) {
  http::Response response =
      http::response_of(fmt::format("{}; charset=utf-8", type), std::move(body));
  response.headers.emplace_back(
      "Content-Disposition",
      fmt::format("attachment; filename=\"arena-{}.{}\"", arena.plan().id, extension));
  return response;
}

}  // namespace

Result<> Arenas::resume(const std::optional<ArenaPlan>& revised) {
  if (revised) occasion_id_ = revised->id;
  const auto saved = revised ? plans_.save(*revised) : Result<>();
  return saved.and_then([&] { return plans_.load_all(); }).map([&](std::vector<ArenaPlan> plans) {
    for (ArenaPlan& plan : plans) arenas_.emplace_front(table_, std::move(plan));
  });
}

Arena* Arenas::find(std::string_view id) {
  for (Arena& arena : arenas_) {
    if (arena.plan().id == id) return &arena;
  }
  return nullptr;
}

void Arenas::add_to(std::vector<Route>& routes) {
  routes.push_back(
      {"GET", "/api/arenas", Access::Anyone, [this](const http::ExchangePtr& exchange) {
         Json summaries = Json::array();
         for (const Arena& arena : arenas_) summaries.push_back(arena_summary(arena));
         exchange->respond(http::json_response(summaries));
       }});
  routes.push_back(
      {"POST", "/api/arenas", Access::Operator, [this](const http::ExchangePtr& exchange) {
         const auto arena =
             exchange->request.json().and_then([&](const Json& body) { return create(body); });
         exchange->respond(arena ? http::json_response(arena_json(**arena), 201)
                                 : http::refusal(arena.error()));
       }});
  const auto add = [&](std::string_view method, std::string_view pattern, Access access,
                       auto answer) {
    routes.push_back(
        {method, pattern, access, [this, answer](const http::ExchangePtr& exchange) {
           const std::string_view id = http::value_in(exchange->request.named_parts, "arena_id");
           Arena* arena = find(id);
           exchange->respond(
               arena != nullptr
                   ? answer(*arena)
                   : http::refusal(
                         {"not_found", fmt::format("There is no arena \"{}\".", excerpt(id))}));
         }});
  };
  add("GET", "/api/arenas/:arena_id", Access::Anyone,
      [](Arena& arena) { return http::json_response(arena_json(arena)); });
  add("DELETE", "/api/arenas/:arena_id", Access::Operator,
      [this](Arena& arena) { return remove(arena); });
  add("GET", "/api/arenas/:arena_id/csv", Access::Anyone, [](Arena& arena) {
    return attachment(arena, "text/csv", "csv",
                      standings_csv(standings_of(arena.plan(), arena.tournament())));
  });
  add("GET", "/api/arenas/:arena_id/pgn", Access::Anyone, [](Arena& arena) {
    auto pgn = arena.to_pgn();
    return pgn ? attachment(arena, "application/x-chess-pgn", "pgn", std::move(*pgn))
               : http::refusal(pgn.error());
  });
}

Result<Arena*> Arenas::create(const Json& request) {
  Ports& ports = table_.ports();
  const auto read_player = [&](std::string_view spec) {
    return read_player_spec(spec).and_then([&](const Seat& seat) {
      return (seat.outsider ? ports.outsiders->admit(*seat.outsider) : Result<>()).map([&] {
        return seat;
      });
    });
  };
  auto plan = read_arena_request(request, read_player).and_then([](ArenaRequest wanted) {
    return complete(std::move(wanted.plan), std::move(wanted.openings), wanted.seed);
  });
  if (!plan) return fail(plan.error());
  plan->id = id_from(ports.random());
  plan->created_at = ports.clock.now();
  return plans_.save(*plan).map([&] { return &arenas_.emplace_front(table_, std::move(*plan)); });
}

http::Response Arenas::remove(Arena& arena) {
  if (arena.plan().id == occasion_id_)
    return http::refusal(
        {"conflict", "This relay was started for that arena. Stop the command instead."});
  if (const auto removed = plans_.remove(arena.plan().id); !removed)
    return http::refusal(removed.error());
  arena.call_off();
  arenas_.remove_if([&](const Arena& other) { return &other == &arena; });
  return {204};
}

}  // namespace rookery
