#include "play/page/agent_wait.hpp"

namespace rookery {
namespace {

// A caller can leave without our hearing of it. Two waits this close together are one caller's
// overlap; an older wait has probably been abandoned, and must not lock the agent out.
constexpr Milliseconds kOverlapWindow = 1000;

std::optional<WaitEnd> request_news(const OpenGame& open) {
  const std::optional<Action> offer = open.unseen_offer();
  if (!offer) return open.has_new_question ? std::optional(WaitEnd{"question"}) : std::nullopt;
  return WaitEnd{offer == Action::Takeback ? "takeback-requested" : "draw-offered",
                 describe_offer(*offer)};
}

/// What has happened since `before` that the agent should hear of.
std::optional<WaitEnd> news_since(const Game& before, const OpenGame& open,
                                  std::optional<Color> side) {
  const Game& game = open.game();
  const GameRecord& then = before.record();
  const GameRecord& now = game.record();
  if (now.id != then.id) return WaitEnd{"game-reset", "Another game was opened."};
  if (game.plies() > before.plies()) return WaitEnd{"human-moved"};
  if (game.is_over()) return WaitEnd{"game-over"};
  if (game.plies() < before.plies()) return WaitEnd{"position-changed", "A move was taken back."};
  for (const Color color : kColors) {
    if ((game.seat(color).kind == PlayerKind::Agent) !=
        (before.seat(color).kind == PlayerKind::Agent))
      return WaitEnd{"seat-changed", "A side has changed hands: see agentColor."};
  }
  if (side && open.agent_side() != side)
    return WaitEnd{"seat-changed", "Another agent took the seat."};
  if (side && then.draw_offer == side && !now.draw_offer) return WaitEnd{"draw-declined"};
  if (side && then.takeback_offer == side && !now.takeback_offer)
    return WaitEnd{"takeback-declined"};
  return request_news(open);
}

}  // namespace

Task<WaitEnd> wait_for_opponent(OpenGame& open, Clock& clock, Milliseconds timeout) {
  const GameState before = open.live()->state();
  const std::optional<Color> side = open.agent_side();
  if (before->is_over()) co_return {"game-over"};
  if (const auto request = request_news(open)) co_return *request;
  if (side == before->turn() && before->record().takeback_offer != side)
    co_return {"not-human-turn", "It is your move."};
  if (open.waiting_since && clock.now() - *open.waiting_since < kOverlapWindow)
    co_return {"already-waiting", "Another call is waiting for this move."};

  const int number = ++open.waits;
  open.waiting_since = clock.now();
  open.changed().emit();
  const Pending ends_wait([&] {
    if (open.waits == number) open.waiting_since.reset();
  });
  const Pending shows_wait = side ? open.live()->mark_waiting(*side) : Pending();
  const auto news = [&]() -> std::optional<WaitEnd> {
    if (open.waits != number)
      return WaitEnd{"already-waiting", "A newer call has taken over the wait."};
    return news_since(*before, open, side);
  };
  co_await open.changed().until([&] { return news().has_value(); }, clock, timeout);
  co_return news().value_or(
      WaitEnd{"timeout", "Still waiting. Call chess-wait-for-human-move again."});
}

std::string_view describe_offer(Action offer) {
  return offer == Action::Takeback ? "Your opponent asks for a takeback. Answer with "
                                     "chess-game-action: takeback or decline_takeback."
                                   : "Your opponent offers a draw. Answer with chess-game-action: "
                                     "accept_draw or decline_draw.";
}

}  // namespace rookery
