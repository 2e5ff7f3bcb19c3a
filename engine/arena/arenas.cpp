#include "arena/arenas.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "arena/openings.hpp"
#include "arena/puzzle_suite.hpp"
#include "base/text.hpp"
#include "play/player_spec.hpp"

namespace rookery {
namespace {

constexpr std::size_t kMostUnfinishedArenas = 10;
constexpr int kMostPairsOfARating = 30;
constexpr int kUsualPuzzles = 300;
constexpr std::string_view kPlans = "arena";

}  // namespace

void ArenaRequest::list(Fields& fields) {
  fields("players", players, rule::text(4096).up_to(64));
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
  fields("puzzles", puzzles, rule::between(1, 10'000));
  fields("review", review, rule::one_of("none instant quick deep"));
  fields("seed", seed, rule::between(0, 1e15));
}

Result<ArenaPlan> ArenaRequest::plan_for(std::vector<Entrant> entrants,
                                         std::vector<ArenaPlan::Opening> book) const {
  const auto time_control = clock.value_or(ClockArguments()).time_control();
  if (!time_control) return fail(time_control.error());
  ArenaPlan draft = plan;
  draft.time_control = *time_control;
  draft.pairs = pairs.value_or(plan.format == Format::Rating ? kMostPairsOfARating : plan.pairs);
  const bool has_puzzles = puzzles || plan.format == Format::Puzzles;
  // The safety report would point at many a puzzle's solution.
  const Assistance usual = assistance.value_or(has_puzzles ? Assistance::Legal : Seat().assistance);
  for (auto& [seat, setup] : entrants) {
    seat.assistance = setup.assistance.value_or(usual);
    draft.entrants.push_back(std::move(seat));
    draft.setups.push_back(std::move(setup));
  }
  if (!review.empty()) draft.review = review;
  if (has_puzzles) {
    const bool has_games = pairs || *time_control || !book.empty() || variant != Variant::Chess ||
                           plan.format == Format::Gauntlet;
    if (has_games)
      return bad_request("Puzzles have no pairs, clocks, openings, variant or gauntlet.");
    draft.format = Format::Puzzles;
    draft.pairs = puzzles.value_or(kUsualPuzzles);
    book = puzzle_suite();
  }
  return complete(std::move(draft), book.empty() ? usual_openings(variant) : std::move(book), seed);
}

Arenas::Arenas(Analyzer& analyzer, Ports lent) : ports(std::move(lent)), analyzer_(analyzer) {
  play_.host().services.lend(*this);
  play_.host().services.lend<ArenaGames>(*this);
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
    const std::string text = co_await play_.host().store.get(make_key({kPlans, own_id_}));
    if (const auto earlier = from_json_text<ArenaPlan>(text)) {
      own->created_at = earlier->created_at;
      own->versions = earlier->versions;
      // Its stored games know their players by name.
      const std::size_t known = std::min(own->entrants.size(), earlier->entrants.size());
      for (std::size_t entrant = 0; entrant < known; ++entrant)
        own->entrants[entrant].name = earlier->entrants[entrant].name;
    }
    own->note_version();
    co_await save(*own);
  }
  std::vector<Result<ArenaPlan>> plans = co_await stored_plans(play_.host().store);
  Texts faults;
  for (Result<ArenaPlan>& plan : plans) {
    if (!plan) faults.push_back(plan.error().message);
    if (plan)
      co_await arenas_.emplace_front(std::make_shared<Arena>(analyzer_, std::move(*plan)))
          ->resume();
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

Result<> Arenas::allow_removal(const Fixture& fixture) const {
  if (!find(fixture.arena_id)) return {};
  return conflict(
      fmt::format("This game counts in the arena \"{}\". It can be deleted once the arena is.",
                  fixture.arena_name));
}

Result<Entrant> Arenas::admit(std::string_view player) const {
  const auto [name, spec] = split_name(player);
  Result<Entrant> entrant = read_entrant(spec);
  if (!entrant) return entrant;
  Seat& seat = entrant->seat;
  seat.name = name;
  if (!seat.external) return entrant;
  if (auto admitted = play_.table().ports().external_players->admit(*seat.external); !admitted)
    return fail(admitted.error());
  if (!seat.spends_tokens()) return entrant;
  if (const auto endpoint = ports.endpoint_of(seat.external->provider))
    note_endpoint(*entrant, *endpoint);
  return entrant;
}

Task<Arenas::SharedArena> Arenas::add(ArenaRequest request) {
  const auto unfinished = std::count_if(
      arenas_.begin(), arenas_.end(),
      [](const SharedArena& arena) { return arena->status() != Arena::Status::Finished; });
  if (std::size_t(unfinished) + being_created_ >= kMostUnfinishedArenas)
    co_return fail("capacity",
                   fmt::format("A relay has at most {} unfinished arenas. Delete one, or wait.",
                               kMostUnfinishedArenas));
  std::vector<Entrant> entrants;
  for (const std::string& player : request.players) entrants.push_back(co_await admit(player));
  ArenaPlan plan = co_await request.plan_for(std::move(entrants));
  plan.note_version();
  plan.id = id_from(play_.host().random());
  plan.created_at = play_.host().clock.now();

  ++being_created_;
  const Pending created([this] { --being_created_; });
  co_await save(plan);
  arenas_.emplace_front(std::make_shared<Arena>(analyzer_, std::move(plan)))->advance();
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
  Batch reviews;
  reviews.removals.push_back(KeyRange::under(GameReviews::key_of(arena->plan().id)));
  co_await play_.host().store.write(std::move(reviews));
}

Task<> Arenas::save(const ArenaPlan& plan) {
  co_await play_.host().store.write({{{make_key({kPlans, plan.id}), json_text(plan)}}});
}

}  // namespace rookery
