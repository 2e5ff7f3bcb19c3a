#include "table/table.hpp"

#include "base/random.hpp"

namespace rookery {

void Table::create(Rules rules, ByColor<Seat> seats, bool show_eval, Opened done) {
  if (keeper_ != nullptr) {
    if (const auto room = keeper_->require_room(); !room) return done(fail(room.error()));
  }
  const Milliseconds now = ports_.clock.now();
  auto game = Game::from_record({.id = new_id(),
                                 .revision = 1,
                                 .created_at = now,
                                 .updated_at = now,
                                 .rules = std::move(rules),
                                 .show_eval = show_eval,
                                 .seats = std::move(seats),
                                 .turn_started_at = now});
  if (!game) return done(fail(game.error()));
  if (const auto outcome = game->board().outcome(game->record().rules.draw_rule)) {
    return done(bad_request("That position is already decided. " + describe(*outcome)));
  }
  ports_.store.save(*game, [this, game = *game, done = std::move(done)](const Result<>& saved) {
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

std::string Table::new_id() const {
  constexpr std::string_view kAlphabet =
      "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  Random random(ports_.random());
  std::string id(10, ' ');
  for (char& c : id) c = kAlphabet[random.below(kAlphabet.size())];
  return id;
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
