#include "toolbox/visit.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "play/shared/guide.hpp"
#include "table/registry.hpp"

namespace rookery {
namespace {

auto no_seat() {
  return fail("missing_token",
              "This needs a seat: give its seat_token (the header X-Seat-Token in REST), or join "
              "the game first.");
}

auto wrong_token() {
  return fail("forbidden", "That seat token is not valid for this game.");
}

Result<std::string> latest_game(Registry& registry) {
  for (const GameStatus status : {GameStatus::Active, GameStatus::Finished}) {
    const auto latest = registry.summaries({status, 1});
    if (!latest) return fail(latest.error());
    if (!latest->empty()) return latest->front().value("id", "");
  }
  return fail("not_found", "There are no games. Start one with new_game.");
}

Result<std::string> game_id_of(const Call& call, const std::string& key) {
  if (std::string named = game_id_in(call.arguments.text("game_id")); !named.empty()) return named;
  const auto holdings = call.services.ports.registry->holdings(key);
  if (!holdings) return fail(holdings.error());
  if (holdings->empty()) {
    if (!call.caller.seat_token.empty())
      return fail("forbidden", "That seat token is not valid for any game.");
    if (call.caller.has_player_id || call.caller.is_social)
      return latest_game(*call.services.ports.registry);
    return bad_request("game_id is missing: give it, or a seat_token.");
  }
  std::vector<std::string> active;
  for (const Registry::Holding& holding : *holdings) {
    if (holding.is_active && std::count(active.begin(), active.end(), holding.game_id) == 0)
      active.push_back(holding.game_id);
  }
  // A game that was left a long time ago does not stand in the way of today's.
  std::vector<std::string> awake = active;
  std::erase_if(awake, [&](const std::string& id) { return call.services.table.is_asleep(id); });
  if (awake.size() == 1) return awake.front();
  if (active.size() > 1)
    return bad_request("game_id is missing: you play in " + join(active, ", ") + ".");
  return holdings->front().game_id;
}

Result<std::optional<Color>> side_of(const Visit& visit, Visit::Purpose purpose) {
  const Caller& caller = visit.call->caller;
  const std::optional<Color> named = visit.call->arguments.choice<Color>("side");
  if (!visit.holds(White) && !visit.holds(Black)) {
    if (const auto active = visit.game().require_active(); !active && purpose == Visit::Act)
      return fail(active.error());
    if (!caller.seat_token.empty()) return wrong_token();
    if (purpose != Visit::Watch) return no_seat();
    return named;
  }
  if (named && purpose != Visit::Watch && !visit.holds(*named))
    return fail("forbidden", fmt::format("You do not hold {}'s seat.", visit.game().title(*named)));
  if (named) return named;
  if (!visit.holds(White) || !visit.holds(Black)) return visit.holds(White) ? White : Black;
  if (purpose == Visit::Watch) return visit.game().turn();
  return bad_request("side is missing: you hold both seats.");
}

/// The last answer may have told the seat's news already, with the note of that still unsaved.
void catch_up(const Visit& visit, const std::function<void(const Visit&)>& done) {
  if (!visit.is_seated() || visit.game().unheard(*visit.side).empty()) return done(visit);
  visit.live->after_changes([visit, done](const Result<GameState>& /*game*/) { done(visit); });
}

/// A client that has shown a token need not show it again.
void remember(const Visit& visit, const std::function<void(const Visit&)>& done) {
  const Call& call = *visit.call;
  const Color side = visit.holds(White) ? White : Black;
  const std::string identity = call.services.ports.registry->key_of(call.caller.identity);
  if (identity.empty() || visit.game().seat(side).opens_to(identity)) return catch_up(visit, done);
  const auto share = [side, identity](Game& game, Milliseconds /*now*/) {
    game.share(side, identity);
    return Result<>();
  };
  // It is a convenience, and the call goes on without it.
  visit.live->annotate(share, [visit, done](const Result<GameState>& /*saved*/) { done(visit); });
}

}  // namespace

Audience Visit::audience() const {
  Audience audience{.sees_problems = call->caller.has_key};
  if (game().is_over()) return audience;
  if (holds(White) || holds(Black)) {
    audience.assistance = Audience::with_keys(game(), {key}, false).assistance;
  } else if (side && !game().seat(*side).is_automated()) {
    // Leaving out the token earns a player nothing.
    audience.assistance = game().seat(*side).assistance;
  }
  return audience;
}

void Visit::mark_news_heard() const {
  if (!is_seated() || game().unheard(*side).empty() || !call->is_open()) return;
  const auto hear = [side = *side, told = game().unheard(*side)](Game& game, Milliseconds /*now*/) {
    game.hear(side, told);
    return Result<>();
  };
  live->annotate(hear, [](const Result<GameState>& /*game*/) {});
}

void Visit::act(LiveGame::Change change, const std::function<void()>& done) const {
  const auto checked = [side = *side, key = key, change = std::move(change)](
                           Game& game, Milliseconds now) -> Result<> {
    if (!game.seat(side).opens_to(key)) return wrong_token();
    return change(game, now).map_error([&](Failure failure) {
      if (!failure.candidates.empty()) failure.legal_moves = game.board().legal_moves();
      return withhold_hints(std::move(failure), game.seat(side).assistance);
    });
  };
  live->change(checked, Call::then(call, [done](const GameState& /*game*/) { done(); }));
}

void follow_resets(Table& table, const std::shared_ptr<LiveGame>& live,
                   const std::function<void(const std::shared_ptr<LiveGame>&)>& done) {
  const std::string& next_id = live->game().record().next_game_id;
  if (next_id.empty()) return done(live);
  table.open(next_id, [&table, live, done](const Result<std::shared_ptr<LiveGame>>& next) {
    next ? follow_resets(table, *next, done) : done(live);
  });
}

Parameter game_id_parameter() {
  return parameter::text("game_id", 256, "");
}

Parameter seat_token_parameter() {
  return parameter::text("seat_token", 256, "");
}

std::vector<Parameter> with_visit_parameters(std::vector<Parameter> own) {
  own.insert(own.end(), {game_id_parameter(), seat_token_parameter(), parameter::side("side")});
  return own;
}

void visit_game(const CallPtr& call, Visit::Purpose purpose,
                const std::function<void(const Visit&)>& done) {
  const Caller& caller = call->caller;
  const std::string key = call->services.ports.registry->key_of(
      caller.seat_token.empty() ? caller.identity : caller.seat_token);
  if (key.empty() && purpose != Visit::Watch) return call->refuse(no_seat());
  const auto id = game_id_of(*call, key);
  if (!id) return call->refuse(id.error());
  const auto enter = [call, key, purpose, done](const std::shared_ptr<LiveGame>& live) {
    Visit visit{call, live, key};
    const auto side = side_of(visit, purpose);
    if (!side) return call->refuse(side.error());
    visit.side = *side;
    if (visit.is_seated()) {
      live->mark_seen(*visit.side);
      call->answer_as_player_of(live->game().record().id);
    }
    call->caller.seat_token.empty() ? catch_up(visit, done) : remember(visit, done);
  };
  // A player has to hear of a reset, but whoever only looks wants to see what is going on now.
  const bool stays = purpose != Visit::Watch || !caller.seat_token.empty() ||
                     !trim(call->arguments.text("game_id")).empty();
  call->services.table.open(*id, Call::then(call, [call, stays, enter](const auto& live) {
    stays ? enter(live) : follow_resets(call->services.table, live, enter);
  }));
}

}  // namespace rookery
