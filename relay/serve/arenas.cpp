#include "serve/arenas.hpp"

#include <fmt/core.h>

#include "arena/standings.hpp"
#include "base/json.hpp"
#include "play/player_spec.hpp"
#include "toolbox/arena_json.hpp"
#include "toolbox/game_arguments.hpp"

namespace rookery {
namespace {

constexpr std::size_t kMostUnfinishedArenas = 10;
/// A few milliseconds of work, after which other requests get their turn.
constexpr std::size_t kGamesInAStep = 4;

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
  const auto saved = revised ? plans_.save_now(*revised) : Result<>();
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

Arena* Arenas::named_in(http::Exchange& exchange) {
  const std::string_view id = http::value_in(exchange.request.named_parts, "arena_id");
  Arena* arena = find(id);
  if (arena == nullptr)
    exchange.respond(
        http::refusal({"not_found", fmt::format("There is no arena \"{}\".", excerpt(id))}));
  return arena;
}

void Arenas::add_to(std::vector<Route>& routes) {
  using http::ExchangePtr;
  routes.push_back({"GET", "/api/arenas", Access::Anyone, [this](const ExchangePtr& exchange) {
                      Json summaries = Json::array();
                      for (const Arena& arena : arenas_)
                        summaries.push_back(
                            arena_summary(arena, has_key(exchange->request, config_)));
                      exchange->respond(http::json_response(summaries));
                    }});
  routes.push_back(
      {"POST", "/api/arenas", Access::Operator, std::bind_front(&Arenas::create, this)});
  const auto add = [&](std::string_view method, std::string_view pattern, Access access,
                       const std::function<void(const ExchangePtr&, Arena&)>& handle) {
    routes.push_back({method, pattern, access, [this, handle](const ExchangePtr& exchange) {
                        if (Arena* arena = named_in(*exchange)) handle(exchange, *arena);
                      }});
  };
  add("GET", "/api/arenas/:arena_id", Access::Anyone,
      [this](const ExchangePtr& exchange, Arena& arena) {
        exchange->respond(
            http::json_response(arena_json(arena, has_key(exchange->request, config_))));
      });
  add("DELETE", "/api/arenas/:arena_id", Access::Operator, std::bind_front(&Arenas::remove, this));
  add("POST", "/api/arenas/:arena_id/cap", Access::Operator,
      std::bind_front(&Arenas::set_cap, this));
  add("GET", "/api/arenas/:arena_id/csv", Access::Anyone,
      [](const ExchangePtr& exchange, Arena& arena) {
        exchange->respond(
            attachment(arena, "text/csv", "csv",
                       standings_csv(standings_of(arena.plan(), arena.tournament()))));
      });
  add("GET", "/api/arenas/:arena_id/pgn", Access::Anyone,
      [this](const ExchangePtr& exchange, Arena& /*arena*/) {
        send_pgn(exchange, 0, std::make_shared<std::string>());
      });
  routes.back().read_cost = [this](const http::Request& request) {
    const Arena* arena = find(http::value_in(request.named_parts, "arena_id"));
    return 1 + int(arena != nullptr ? arena->games_ended() / kGamesInAStep : 0);
  };
}

void Arenas::send_pgn(const http::ExchangePtr& exchange, std::size_t first,
                      const std::shared_ptr<std::string>& pgn) {
  const Arena* arena = named_in(*exchange);
  if (arena == nullptr) return;
  const auto part = arena->to_pgn(first, kGamesInAStep);
  if (!part) return exchange->respond(http::refusal(part.error()));
  *pgn += *part;
  const auto& entries = arena->tournament().entries();
  const auto next = entries.lower_bound(first + kGamesInAStep);
  if (next == entries.end())
    return exchange->respond(attachment(*arena, "application/x-chess-pgn", "pgn", std::move(*pgn)));
  exchange->hold(table_.ports().clock.after(
      0, [this, exchange, game = next->first, pgn] { send_pgn(exchange, game, pgn); }));
}

Result<ArenaPlan> Arenas::plan_for(const Json& request) {
  const auto unfinished = std::count_if(arenas_.begin(), arenas_.end(), [](const Arena& arena) {
    return arena.status() != Arena::Status::Finished;
  });
  if (std::size_t(unfinished) + being_created_ >= kMostUnfinishedArenas)
    return fail("capacity",
                fmt::format("A relay has at most {} unfinished arenas. Delete one, or wait.",
                            kMostUnfinishedArenas));
  Ports& ports = table_.ports();
  const auto read_player = [&](std::string_view spec) {
    return read_player_spec(spec).and_then([&](const Seat& seat) {
      return (seat.external ? ports.external_players->admit(*seat.external) : Result<>()).map([&] {
        return seat;
      });
    });
  };
  auto plan = read_arena_request(request, read_player).and_then([](ArenaRequest wanted) {
    return complete(std::move(wanted.plan), std::move(wanted.openings), wanted.seed);
  });
  if (!plan) return plan;
  plan->id = id_from(ports.random());
  plan->created_at = ports.clock.now();
  return plan;
}

void Arenas::create(const http::ExchangePtr& exchange) {
  const auto plan = http::json_in(exchange->request.body).and_then([&](const Json& body) {
    return plan_for(body);
  });
  if (!plan) return exchange->respond(http::refusal(plan.error()));
  ++being_created_;
  plans_.save(*plan, [this, exchange, plan = *plan](const Result<>& saved) {
    --being_created_;
    if (!saved) return exchange->respond(http::refusal(saved.error()));
    const Arena& arena = arenas_.emplace_front(table_, plan, /*is_new=*/true);
    exchange->respond(http::json_response(arena_json(arena, true), 201));
  });
}

void Arenas::set_cap(const http::ExchangePtr& exchange, Arena& arena) {
  const auto arguments = http::json_in(exchange->request.body).and_then([](const Json& body) {
    return Arguments::read(body, {token_cap_parameter("tokenCap").required()});
  });
  if (!arguments) return exchange->respond(http::refusal(arguments.error()));
  ArenaPlan plan = arena.plan();
  plan.token_cap = token_cap_argument(*arguments, "tokenCap");
  plans_.save(plan, [this, exchange, cap = *plan.token_cap](const Result<>& saved) {
    if (!saved) return exchange->respond(http::refusal(saved.error()));
    if (Arena* still_there = named_in(*exchange)) {
      still_there->set_token_cap(cap);
      exchange->respond(http::json_response(arena_json(*still_there, true)));
    }
  });
}

void Arenas::remove(const http::ExchangePtr& exchange, Arena& arena) {
  if (arena.plan().id == occasion_id_)
    return exchange->respond(http::refusal(
        {"conflict", "This relay was started for that arena. Stop the command instead."}));
  plans_.remove(arena.plan().id, [this, exchange](const Result<>& removed) {
    if (!removed) return exchange->respond(http::refusal(removed.error()));
    Arena* gone = named_in(*exchange);
    if (gone == nullptr) return;
    gone->call_off();
    arenas_.remove_if([&](const Arena& other) { return &other == gone; });
    // Answered only once the aborted games are stored too.
    plans_.after_writes([exchange](const Result<>& /*written*/) { exchange->respond({204}); });
  });
}

}  // namespace rookery
