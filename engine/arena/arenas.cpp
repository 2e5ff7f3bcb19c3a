#include "arena/arenas.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/openings.hpp"
#include "base/text.hpp"
#include "play/player_spec.hpp"

namespace rookery {
namespace {

constexpr std::size_t kMostUnfinishedArenas = 10;
constexpr int kMostPairsOfARating = 30;
constexpr std::string_view kPlans = "arena";

}  // namespace

void ArenaRequest::list(Fields& fields) {
  fields("players", players, rule::text(4096).up_to(64).required());
  fields("format", plan.format, rule::kAny.also("match=round-robin"));
  fields("name", plan.name, rule::kName);
  fields("pairs", pairs, rule::between(1, 10'000));
  fields("concurrency", plan.concurrency, rule::between(1, 64));
  fields("margin", plan.margin, rule::between(1, 1000));
  fields("variant", variant);
  fields("assistance", assistance);
  fields("timeControl", clock);
  fields("tokenCap", plan.token_cap, rule::kTokenCap);
  fields("gameTokenCap", plan.game_token_cap, rule::kTokenCap);
  fields("seed", seed, rule::between(0, 1e15));
}

Result<ArenaPlan> ArenaRequest::draft(
    const std::function<Result<Seat>(std::string_view)>& read_player) const {
  const auto time_control = clock.value_or(ClockArguments()).time_control();
  if (!time_control) return fail(time_control.error());
  ArenaPlan drafted = plan;
  drafted.time_control = *time_control;
  drafted.pairs = pairs.value_or(plan.format == Format::Rating ? kMostPairsOfARating : plan.pairs);
  for (const std::string& player : players) {
    const auto [name, spec] = split_name(player);
    auto seat = read_player(spec);
    if (!seat) return fail(seat.error());
    if (!name.empty()) seat->name = name;
    seat->assistance = assistance.value_or(seat->assistance);
    drafted.entrants.push_back(std::move(*seat));
  }
  return drafted;
}

Task<std::vector<Result<ArenaPlan>>> Arenas::stored_plans(Store& store) {
  const std::vector<StoreEntry> entries = co_await store.scan(KeyRange::under(make_key({kPlans})));
  std::vector<Result<ArenaPlan>> plans;
  plans.reserve(entries.size());
  for (const auto& [key, text] : entries) {
    plans.push_back(
        from_json_text<ArenaPlan>(text).map_error([id = last_part(key)](const Failure& fault) {
          return Failure{"unreadable",
                         fmt::format("The saved arena {} is damaged: {}.", id, fault.message)};
        }));
  }
  co_return plans;
}

Task<Texts> Arenas::resume(std::optional<ArenaPlan> own) {
  if (own) {
    own_id_ = own->id;
    co_await save(*own);
  }
  std::vector<Result<ArenaPlan>> plans = co_await stored_plans(play_.host().store);
  Texts faults;
  for (Result<ArenaPlan>& plan : plans) {
    if (!plan) faults.push_back(plan.error().message);
    if (plan)
      co_await arenas_.emplace_front(std::make_shared<Arena>(play_, std::move(*plan)))->resume();
  }
  arenas_.sort([](const SharedArena& a, const SharedArena& b) {
    return a->plan().created_at > b->plan().created_at;
  });
  co_return faults;
}

Result<Arenas::SharedArena> Arenas::find(std::string_view id) const {
  for (const SharedArena& arena : arenas_) {
    if (arena->plan().id == id) return arena;
  }
  return fail("not_found", fmt::format("There is no arena \"{}\".", excerpt(id)));
}

Task<Arenas::SharedArena> Arenas::add(ArenaRequest request) {
  const auto unfinished = std::count_if(
      arenas_.begin(), arenas_.end(),
      [](const SharedArena& arena) { return arena->status() != Arena::Status::Finished; });
  if (std::size_t(unfinished) + being_created_ >= kMostUnfinishedArenas)
    co_return fail("capacity",
                   fmt::format("A relay has at most {} unfinished arenas. Delete one, or wait.",
                               kMostUnfinishedArenas));
  const auto read_player = [&](std::string_view spec) {
    return read_player_spec(spec).and_then([&](const Seat& seat) {
      const ExternalPlayers& players = *play_.table().ports().external_players;
      return (seat.external ? players.admit(*seat.external) : Result<>()).map([&] { return seat; });
    });
  };
  ArenaPlan plan = co_await request.draft(read_player);
  plan = co_await complete(std::move(plan), usual_openings(request.variant), request.seed);
  plan.id = id_from(play_.host().random());
  plan.created_at = play_.host().clock.now();

  ++being_created_;
  const Pending created([this] { --being_created_; });
  co_await save(plan);
  arenas_.emplace_front(std::make_shared<Arena>(play_, std::move(plan)))->advance();
  co_return arenas_.front();
}

Task<> Arenas::fund(SharedArena arena, std::int64_t cap) {
  ArenaPlan plan = arena->plan();
  plan.token_cap = cap;
  co_await save(plan);
  (co_await find(plan.id))->set_token_cap(cap);
}

Task<> Arenas::erase(SharedArena arena) {
  if (arena->plan().id == own_id_)
    co_await conflict("This relay was started for that arena. Stop the command instead.");
  co_await play_.host().store.write({{{make_key({kPlans, arena->plan().id}), ""}}});
  arenas_.remove(arena);
  co_await arena->call_off();
}

Task<> Arenas::save(const ArenaPlan& plan) {
  co_await play_.host().store.write({{{make_key({kPlans, plan.id}), json_text(plan)}}});
}

}  // namespace rookery
