#include "play/table/table.hpp"

#include "base/random.hpp"
#include "play/game/rated_game.hpp"
#include "play/table/game_store.hpp"

namespace rookery {

std::string id_from(std::uint64_t seed) {
  constexpr std::string_view kAlphabet =
      "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  Random random(seed);
  std::string id(kIdLength, ' ');
  for (char& c : id) c = kAlphabet[random.below(kAlphabet.size())];
  return id;
}

std::string game_id_of(const Fixture& fixture) {
  return id_from(seed_from(fixture.arena_id + std::to_string(fixture.round)));
}

std::string next_game_id_of(const GameRecord& record) {
  // The last activity tells this offer from an earlier one that was declined.
  return id_from(seed_from(record.id + " is followed at " + std::to_string(record.updated_at)));
}

Result<Game> Table::set_up(NewGame wanted) {
  const Milliseconds now = ports_.host.clock.now();
  // No two games share a moment, so that lists by age have one order.
  last_created_at_ = std::max(now, last_created_at_ + 1);
  auto game =
      Game::from_record({.id = wanted.id.empty() ? id_from(ports_.host.random()) : wanted.id,
                         .revision = 1,
                         .created_at = last_created_at_,
                         .updated_at = last_created_at_,
                         .rules = std::move(wanted.rules),
                         .show_eval = wanted.show_eval,
                         .seats = std::move(wanted.seats),
                         .turn_started_at = now,
                         .token_cap = wanted.token_cap,
                         .fixture = std::move(wanted.fixture),
                         .left_game_id = std::move(wanted.left_game_id),
                         .owner = std::move(wanted.owner)});
  if (!game) return game;
  for (const Seat& seat : game->record().seats) {
    if (auto fits = check_rating(seat, game->record().rules.variant); !fits)
      return fail(fits.error());
  }
  if (!can_be_rated(*game)) game->make_casual();
  for (const std::string& move : wanted.opening) {
    if (const auto played = game->move(game->turn(), {move}, now); !played)
      return fail(played.error());
  }
  if (const auto outcome = game->board().outcome(game->record().rules.draw_rule))
    return bad_request("That position is already decided. " + describe(*outcome, game->terms()));
  return game;
}

Task<Live> Table::add(NewGame wanted) {
  for (const Seat& seat : wanted.seats) {
    if (!seat.external) continue;
    if (ports_.external_players == nullptr)
      co_return bad_request("No model can play here: run rookery serve.");
    co_await ports_.external_players->admit(*seat.external);
  }
  Pending room;
  if (keeper_ != nullptr) room = co_await keeper_->reserve_room(wanted.fixture.has_value());
  Game game = co_await set_up(std::move(wanted));
  co_await answer_to<void>(
      [&](const auto& done) { return ports_.games.save(nullptr, game, done); });
  const Live live = admit(std::move(game));
  live->host(std::nullopt);
  co_return live;
}

Task<Live> Table::open(std::string id) {
  if (Live live = find(id)) co_return live;
  co_return admit(co_await ports_.games.load(std::move(id)));
}

Task<> Table::erase(std::string id) {
  co_await ports_.games.remove(id);
  games_.erase(id);
  removed_.emit(id);
}

Live Table::find(const std::string& id) const {
  const auto known = games_.find(id);
  return known == games_.end() ? nullptr : known->second.lock();
}

Live Table::admit(Game game) {
  const std::string id = game.record().id;
  // Two loads of one game may overlap.
  if (auto live = find(id)) return live;
  if (games_.size() > 2 * size_after_sweep_) {
    std::erase_if(games_, [](const auto& entry) { return entry.second.expired(); });
    size_after_sweep_ = games_.size();
  }
  auto live = std::make_shared<LiveGame>(ports_, pacing_, std::move(game));
  games_[id] = live;
  if (keeper_ != nullptr) keeper_->keep(live);
  return live;
}

}  // namespace rookery
