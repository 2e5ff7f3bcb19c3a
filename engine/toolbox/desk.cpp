#include "toolbox/desk.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "toolbox/game_json.hpp"

namespace rookery {

void Desk::open(std::shared_ptr<LiveGame> live) {
  const std::shared_ptr<LiveGame> previous = std::exchange(live_, std::move(live));
  draw_offer_seen_ = takeback_offer_seen_ = false;
  const auto show = [this] {
    draw_offer_seen_ = draw_offer_seen_ && game().record().draw_offer;
    takeback_offer_seen_ = takeback_offer_seen_ && game().record().takeback_offer;
    if (!guest_key_) publish("game", snapshot_of(*live_, {}));
  };
  watching_ = live_->watch(show);
  show();
  if (guest_key_) publish("opened", game().record().id);
  if (!previous || previous == live_) return;
  if (!guest_key_) previous->stop_hosting();
  for (const auto& weak : std::exchange(replaced_callbacks_, {})) {
    if (const auto callback = weak.lock()) (*callback)();
  }
}

void Desk::publish(std::string_view type, Json content) const {
  on_event_({{"type", type}, {type, std::move(content)}});
}

bool Desk::holds(const Seat& seat) const {
  return !guest_key_ || seat.opens_to(*guest_key_);
}

void Desk::occupy(ByColor<Seat>& seats) const {
  for (Seat& seat : seats) {
    if (guest_key_ && seat.is_open()) seat.keys = {*guest_key_};
  }
}

std::optional<Color> Desk::agent_side() const {
  std::optional<Color> open_side;
  for (const Color side : {game().turn(), ~game().turn()}) {
    const Seat& seat = game().seat(side);
    if (seat.kind != PlayerKind::Agent) continue;
    if (holds(seat)) return side;
    if (seat.is_open() && !open_side) open_side = side;
  }
  return open_side;
}

Result<> Desk::seat_agent(Game& game, Color side) const {
  if (game.seat(side).kind != PlayerKind::Agent)
    return fail("no_seat", fmt::format("The person has taken {} back.", game.title(side)));
  return holds(game.seat(side)) ? Result<>() : game.claim(side, *guest_key_, "");
}

Result<Color> Desk::require_agent_side() const {
  if (const auto side = agent_side()) return *side;
  return fail(
      "no_seat",
      "You hold no seat in this game. Ask the person to hand you a side, or call chess-new-game.");
}

Assistance Desk::allowance() const {
  if (!live_) return Assistance::Engine;
  if (const auto side = agent_side()) return game().seat(*side).assistance;
  Assistance least = Assistance::Engine;
  for (const Seat& seat : game().record().seats) {
    if (holds(seat)) least = std::min(least, seat.assistance);
  }
  return least;
}

Assistance Desk::assistance() const {
  const bool has_ended = live_ && game().is_over() && game().record().left_game_id.empty();
  return has_ended ? Assistance::Engine : allowance();
}

// Any position may be one from the live game, so a tool is refused whatever it is asked about.
Result<> Desk::require(Assistance needed) const {
  const std::string id = limiting_game();
  if (id.empty()) return {};
  return require_assistance(allowance(), needed,
                            id == game().record().id ? "this game" : "the unfinished game " + id);
}

std::string Desk::limiting_game() const {
  if (allowance() == Assistance::Engine) return "";
  const GameRecord& record = game().record();
  if (!record.left_game_id.empty()) return record.left_game_id;
  return !game().is_over() && game().require_chess() ? record.id : "";
}

std::optional<Action> Desk::unseen_offer() const {
  const std::optional<Color> side = agent_side();
  if (!side) return std::nullopt;
  if (const Seat& other = game().seat(~*side); other.kind == PlayerKind::Agent && holds(other))
    return std::nullopt;
  if (game().record().takeback_offer == ~*side && !takeback_offer_seen_) return Action::Takeback;
  if (game().record().draw_offer == ~*side && !draw_offer_seen_) return Action::OfferDraw;
  return std::nullopt;
}

void Desk::mark_offers_seen() {
  draw_offer_seen_ = game().record().draw_offer.has_value();
  takeback_offer_seen_ = game().record().takeback_offer.has_value();
}

Pending Desk::on_replaced(std::function<void()> callback) {
  std::erase_if(replaced_callbacks_, [](const auto& weak) { return weak.expired(); });
  auto owned = std::make_shared<std::function<void()>>(std::move(callback));
  replaced_callbacks_.push_back(owned);
  return Pending([owned] {});
}

Result<> require_assistance(Assistance had, Assistance needed, std::string_view game) {
  if (had >= needed) return {};
  return fail("forbidden",
              fmt::format("This needs the assistance \"{}\", and in {} you have \"{}\".",
                          name_of(needed), game, name_of(had)));
}

}  // namespace rookery
