#include "toolbox/agent_wait.hpp"

#include "toolbox/desk.hpp"

namespace rookery {
namespace {

// Chrome's agent gives a tool 30 seconds.
constexpr int kDefaultSeconds = 25;
// A caller can leave without our hearing of it. Two waits this close together are one caller's
// overlap; an older wait has probably been abandoned, and must not lock the agent out.
constexpr Milliseconds kOverlapWindow = 1000;

Json ending(std::string_view outcome, std::string_view message = {}) {
  Json json = {{"outcome", outcome}};
  if (!message.empty()) json["message"] = message;
  return json;
}

std::optional<Json> offer_news(const Desk& desk) {
  const std::optional<Action> offer = desk.unseen_offer();
  if (!offer) return std::nullopt;
  return ending(offer == Action::Takeback ? "takeback-requested" : "draw-offered",
                describe_offer(*offer));
}

/// What has happened since `before` that the agent should hear of.
std::optional<Json> news_since(const Game& before, const Desk& desk, std::optional<Color> side) {
  const Game& game = desk.game();
  const GameRecord& then = before.record();
  const GameRecord& now = game.record();
  if (game.plies() > before.plies()) return ending("human-moved");
  if (game.is_over()) return ending("game-over");
  if (game.plies() < before.plies()) return ending("position-changed", "A move was taken back.");
  for (const Color color : kColors) {
    if ((game.seat(color).kind == PlayerKind::Agent) !=
        (before.seat(color).kind == PlayerKind::Agent)) {
      return ending("seat-changed", "A side has changed hands: see agentColor.");
    }
  }
  if (side && desk.agent_side() != side)
    return ending("seat-changed", "Another agent took the seat.");
  if (side && then.draw_offer == side && !now.draw_offer) return ending("draw-declined");
  if (side && then.takeback_offer == side && !now.takeback_offer)
    return ending("takeback-declined");
  return offer_news(desk);
}

}  // namespace

std::string_view describe_offer(Action offer) {
  return offer == Action::Takeback ? "Your opponent asks for a takeback. Answer with "
                                     "chess-game-action: takeback or decline_takeback."
                                   : "Your opponent offers a draw. Answer with chess-game-action: "
                                     "accept_draw or decline_draw.";
}

void wait_for_opponent(const CallPtr& call, const std::function<void(Json)>& done) {
  Desk& desk = call->services.desk;
  const std::optional<Color> side = desk.agent_side();
  if (desk.game().is_over()) return done(ending("game-over"));
  if (const auto offer = offer_news(desk)) return done(*offer);
  if (side == desk.game().turn() && desk.game().record().takeback_offer != side)
    return done(ending("not-human-turn", "It is your move."));

  const Milliseconds now = call->services.ports.clock.now();
  if (desk.open_wait.dismiss) {
    if (now - desk.open_wait.since < kOverlapWindow)
      return done(ending("already-waiting", "Another call is waiting for this move."));
    std::exchange(desk.open_wait, {}).dismiss();
  }
  desk.open_wait = {
      [done] { done(ending("already-waiting", "A newer call has taken over the wait.")); }, now};
  call->hold(Pending([&desk] { desk.open_wait = {}; }));

  const GameState before = desk.live()->state();
  const auto has_news = [&desk, before, side](const Game& game) {
    return &game == &desk.game() && news_since(*before, desk, side);
  };
  const auto finish = [&desk, before, side, done](bool /*happened*/) {
    done(news_since(*before, desk, side)
             .value_or(ending("timeout", "Still waiting. Call chess-wait-for-human-move again.")));
  };
  const Milliseconds timeout =
      Milliseconds{1000} * call->arguments.integer("timeoutSeconds").value_or(kDefaultSeconds);
  call->hold(desk.on_replaced([done] { done(ending("game-reset", "Another game was opened.")); }));
  call->hold(desk.live()->wait(side, timeout, has_news, finish));
}

}  // namespace rookery
