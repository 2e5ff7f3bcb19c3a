#include "play/open_game.hpp"

namespace rookery {

OpenGame& OpenGame::of(Tab& tab) {
  auto& open = tab.state<OpenGame>();
  open.tab_ = &tab;
  return open;
}

void OpenGame::open(Live live) {
  const Live previous = live_;
  follow(std::move(live));
  if (tab_->seat_key()) return tab_->publish(kOpenedEvent, game().record().id);
  const auto show = [this] { tab_->publish(kGameEvent, snapshot_of(*live_, {.problems = true})); };
  showing_ = live_->changed().listen(show);
  show();
  if (previous && previous != live_) previous->stop_hosting();
}

void OpenGame::follow(Live live) {
  if (live == live_) return;
  live_ = std::move(live);
  draw_offer_seen_ = takeback_offer_seen_ = false;
  following_ = !live_ ? Pending() : live_->changed().listen([this] {
    draw_offer_seen_ = draw_offer_seen_ && game().record().draw_offer;
    takeback_offer_seen_ = takeback_offer_seen_ && game().record().takeback_offer;
    changed_.emit();
  });
  changed_.emit();
}

Task<> OpenGame::require_same_position() {
  const Live asked = live_;
  const std::string fen = asked ? game().board().fen() : "";
  co_await changed_.until([&] { return asked && (live_ != asked || game().board().fen() != fen); });
  co_await fail("position_changed", "The position changed during the search. Ask again.");
}

bool OpenGame::holds(const Seat& seat) const {
  return !tab_->seat_key() || seat.opens_to(*tab_->seat_key());
}

void OpenGame::occupy(ByColor<Seat>& seats) const {
  for (Seat& seat : seats) {
    if (tab_->seat_key() && seat.is_open()) seat.keys = {*tab_->seat_key()};
  }
}

std::optional<Color> OpenGame::agent_side() const {
  std::optional<Color> open_side;
  for (const Color side : {game().turn(), ~game().turn()}) {
    const Seat& seat = game().seat(side);
    if (seat.kind != PlayerKind::Agent) continue;
    if (holds(seat)) return side;
    if (seat.is_open() && !open_side) open_side = side;
  }
  return open_side;
}

Result<Player> OpenGame::agent() const {
  if (const auto side = agent_side())
    return Player{live_, *side, tab_->seat_key(), PlayerKind::Agent, /*takes_open_seat=*/true};
  return fail(
      "no_seat",
      "You hold no seat in this game. Ask the person to hand you a side, or call chess-new-game.");
}

Assistance OpenGame::allowance() const {
  if (!live_) return Assistance::Engine;
  if (const auto side = agent_side()) return game().seat(*side).assistance;
  Assistance least = Assistance::Engine;
  for (const Seat& seat : game().record().seats) {
    if (holds(seat)) least = std::min(least, seat.assistance);
  }
  return least;
}

Assistance OpenGame::assistance() const {
  const bool has_ended = live_ && game().is_over() && game().record().left_game_id.empty();
  return has_ended ? Assistance::Engine : allowance();
}

std::string OpenGame::limiting_game() const {
  if (allowance() == Assistance::Engine) return "";
  const GameRecord& record = game().record();
  if (!record.left_game_id.empty()) return record.left_game_id;
  return !game().is_over() && game().require_chess() ? record.id : "";
}

std::optional<Action> OpenGame::unseen_offer() const {
  const std::optional<Color> side = agent_side();
  if (!side) return std::nullopt;
  if (const Seat& other = game().seat(~*side); other.kind == PlayerKind::Agent && holds(other))
    return std::nullopt;
  if (game().record().takeback_offer == ~*side && !takeback_offer_seen_) return Action::Takeback;
  if (game().record().draw_offer == ~*side && !draw_offer_seen_) return Action::OfferDraw;
  return std::nullopt;
}

void OpenGame::mark_offers_seen() {
  draw_offer_seen_ = game().record().draw_offer.has_value();
  takeback_offer_seen_ = game().record().takeback_offer.has_value();
}

}  // namespace rookery
