#include "play/player.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace rookery {
namespace {

Result<> take_seat(const Player& player, Game& game) {
  const Seat& seat = game.seat(player.side);
  if (player.kind == PlayerKind::Agent && seat.kind != PlayerKind::Agent)
    return fail("no_seat", fmt::format("The person has taken {} back.", game.title(player.side)));
  if (player.kind && seat.kind != player.kind)
    return conflict("It is not your turn: " + seat.display_name() + " plays that side.");
  if (!player.key || seat.opens_to(*player.key)) return {};
  if (player.takes_open_seat) return game.claim(player.side, *player.key, "");
  return require({.token_key = *player.key}, Act::ActForSeat);
}

}  // namespace

Task<> Player::move(MoveRequest request, Offers offers, bool may_repeat) const {
  bool is_held_back = false;
  co_await change([&](Game& game, Milliseconds now) -> Result<> {
    if (may_repeat && game.has_played(side, request)) return {};
    const std::vector<News>& unheard = game.unheard(side);
    is_held_back = offers == Offers::Heed && game.is_turn_of(side) &&
                   std::any_of(unheard.begin(), unheard.end(), is_offer);
    // A page's agent is told the answers to its own offers by the state that it gets.
    kind ? game.hear_all(side) : game.hear(side, {News::DrawOffered, News::TakebackRequested});
    return is_held_back ? Result<>() : game.move(side, request, now);
  });
  if (!is_held_back) co_return;
  co_await fail("offer_pending",
                fmt::format("Nothing was played.{} To decline, you may also just move again.",
                            offer_advice(game(), side)));
}

Task<> Player::act(Action action, std::string move) const {
  if (!move.empty() && action != Action::ClaimDraw)
    co_await bad_request("Only claim_draw takes a move.");
  co_await change([&](Game& game, Milliseconds now) {
    if (!move.empty()) return game.claim_draw_with(side, {move}, now);
    const Result<> done = game.act(side, action, now);
    // Over the board one person holds both seats, and need not ask.
    const bool asks = game.record().takeback_offer == side || game.record().draw_offer == side;
    const bool is_alone = kind == PlayerKind::Human && game.seat(~side).kind == PlayerKind::Human;
    return done && asks && is_alone ? game.act(~side, action, now) : done;
  });
}

Task<> Player::express(Mood mood) const {
  co_await change(
      [&](Game& game, Milliseconds /*now*/) { return game.express(side, mood), Result<>(); });
}

Task<> Player::change(LiveGame::Change change) const {
  co_await live->apply([&](Game& game, Milliseconds now) {
    Result<> done = take_seat(*this, game).and_then([&] { return change(game, now); });
    if (done || kind == PlayerKind::Human) return done;
    if (!done.error().candidates.empty()) done.error().legal_moves = game.board().legal_moves();
    return Result<>(fail(withhold_hints(done.error(), game.seat(side).assistance)));
  });
}

std::string offer_advice(const Game& game, Color side) {
  const Color other = ~side;
  std::string advice;
  if (game.record().draw_offer == other)
    advice += fmt::format(" {} offers a draw: answer with offer_draw.", game.title(other));
  if (game.record().takeback_offer == other)
    advice += fmt::format(" {} asks to take back a move: answer with takeback.", game.title(other));
  return advice;
}

}  // namespace rookery
