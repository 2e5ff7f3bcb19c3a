#include "table/table.hpp"

#include "base/random.hpp"

namespace rookery {

std::string id_from(std::uint64_t seed) {
  constexpr std::string_view kAlphabet =
      "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  Random random(seed);
  std::string id(10, ' ');
  for (char& c : id) c = kAlphabet[random.below(kAlphabet.size())];
  return id;
}

std::uint64_t seed_from(std::string_view text) {
  std::uint64_t seed = 0;
  for (const char c : text) seed = Random(seed ^ static_cast<unsigned char>(c)).next();
  return seed;
}

std::string game_id_of(const Fixture& fixture) {
  return id_from(seed_from(fixture.arena_id + std::to_string(fixture.round)));
}

std::string next_game_id_of(const GameRecord& record) {
  // The last activity tells this offer from an earlier one that was declined.
  return id_from(seed_from(record.id + " is followed at " + std::to_string(record.updated_at)));
}

Result<Game> Table::set_up(NewGame wanted) const {
  const Milliseconds now = ports_.clock.now();
  auto game = Game::from_record({.id = wanted.id.empty() ? id_from(ports_.random()) : wanted.id,
                                 .revision = 1,
                                 .created_at = now,
                                 .updated_at = now,
                                 .rules = std::move(wanted.rules),
                                 .show_eval = wanted.show_eval,
                                 .seats = std::move(wanted.seats),
                                 .turn_started_at = now,
                                 .token_cap = wanted.token_cap,
                                 .fixture = std::move(wanted.fixture),
                                 .left_game_id = std::move(wanted.left_game_id)});
  if (!game) return game;
  for (const std::string& move : wanted.opening) {
    if (const auto played = game->move(game->turn(), {move}, now); !played)
      return fail(played.error());
  }
  if (const auto outcome = game->board().outcome(game->record().rules.draw_rule))
    return bad_request("That position is already decided. " + describe(*outcome, game->terms()));
  return game;
}

void Table::create(NewGame wanted, Opened done) {
  for (const Seat& seat : wanted.seats) {
    if (!seat.outsider) continue;
    const auto admitted = ports_.outsiders != nullptr
                              ? ports_.outsiders->admit(*seat.outsider)
                              : bad_request("Models play only on a relay: run rookery serve.");
    if (!admitted) return done(fail(admitted.error()));
  }
  auto room = keeper_ != nullptr ? keeper_->reserve_room(wanted.fixture.has_value()) : Pending();
  const auto game = room ? set_up(std::move(wanted)) : fail(room.error());
  if (!game) return done(fail(game.error()));
  ports_.store.save(*game, [this, game = *game, place = std::make_shared<Pending>(std::move(*room)),
                            done = std::move(done)](const Result<>& saved) {
    *place = {};
    if (!saved) return done(fail(saved.error()));
    const std::shared_ptr<LiveGame> live = admit(game);
    live->host(std::nullopt, [live, done](const Result<GameState>& /*unchanged*/) { done(live); });
  });
}

void Table::open(const std::string& id, Opened done) {
  if (const auto live = find(id)) return done(live);
  ports_.store.load(id, [this, done = std::move(done)](Result<GameRecord> record) {
    done(std::move(record).and_then(Game::from_record).map([this](Game game) {
      return admit(std::move(game));
    }));
  });
}

std::shared_ptr<LiveGame> Table::find(const std::string& id) const {
  const auto known = games_.find(id);
  return known == games_.end() ? nullptr : known->second.lock();
}

std::shared_ptr<LiveGame> Table::admit(Game game) {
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
