#include "toolbox/seating.hpp"

#include "table/registry.hpp"

namespace rookery {
namespace {

Result<Color> first_open_side(const Game& game) {
  if (const auto active = game.require_active(); !active) return fail(active.error());
  for (const PlayerKind kind : {PlayerKind::Agent, PlayerKind::Human}) {
    for (const Color side : kColors) {
      if (game.seat(side).kind == kind && game.seat(side).is_open()) return side;
    }
  }
  return conflict(
      "This game has no open seat. If one is yours, give its seat_token to wait_for_turn.");
}

}  // namespace

std::string reserve(const Call& call, Seat& seat) {
  Registry& registry = *call.services.ports.registry;
  std::string token = registry.new_token();
  seat.keys = {registry.key_of(token)};
  if (!call.caller.identity.empty()) seat.keys.push_back(registry.key_of(call.caller.identity));
  return token;
}

void claim_seat(const CallPtr& call, const std::shared_ptr<LiveGame>& live,
                const std::function<void(Color side, const std::string& token)>& done) {
  const auto named = call->arguments.choice<Color>("side");
  const auto side = named ? Result<Color>(*named) : first_open_side(live->game());
  if (!side) return call->refuse(side.error());
  Registry& registry = *call->services.ports.registry;
  const std::string token = registry.new_token();
  const auto claim = [call, side = *side, key = registry.key_of(token),
                      identity = registry.key_of(call->caller.identity)](Game& game,
                                                                         Milliseconds /*now*/) {
    return game.claim(side, key, call->arguments.text("name")).map([&] {
      game.share(side, identity);
    });
  };
  live->change(claim,
               Call::then(call, [live, side = *side, token, done](const GameState& /*game*/) {
                 live->mark_seen(side);
                 done(side, token);
               }));
}

}  // namespace rookery
