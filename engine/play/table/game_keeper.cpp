#include "play/table/game_keeper.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "play/table/game_store.hpp"

namespace rookery {
GameKeeper::GameKeeper(Table& table, Settings settings)
    : table_(table), settings_(std::move(settings)) {
  Analyst& analyst = settings_.analyst != nullptr ? *settings_.analyst : table_.ports().analyst;
  if (settings_.assessment) assessor_.emplace(analyst, *settings_.assessment);
  table_.set_keeper(this);
  if (settings_.idle_timeout) tidy_idle_games();
}

GameKeeper::~GameKeeper() {
  table_.set_keeper(nullptr);
}

Task<> GameKeeper::host_all() {
  const auto revisions = co_await table_.ports().games.awake_games(idle_before());
  for (const auto& [id, revision] : revisions) {
    if (const auto live = co_await attempt(table_.open(id)); !live)
      settings_.on_event("unreadable", id, live.error().message);
  }
  settings_.idle_since.reset();
}

Task<> GameKeeper::refresh() {
  auto revisions = co_await table_.ports().games.awake_games(idle_before());
  for (const Live& live : live_games()) {
    const GameRecord& record = live->game().record();
    if (revisions[record.id] != record.revision) live->reload(LiveGame::ignore);
  }
}

Pending GameKeeper::follow(const Live& live) {
  return assessor_ ? assessor_->favour(live) : Pending();
}

void GameKeeper::stop_clocks(Milliseconds since) {
  for (const auto& live : live_games()) live->stop_clock(since);
}

void GameKeeper::start_clocks() {
  for (const auto& live : live_games()) {
    if (live->clock_stopped_at()) live->check_clock();
  }
}

// Arenas get half of the places at most, and no more than half count against other games.
Result<Pending> GameKeeper::reserve_room(bool is_for_arena) {
  const std::size_t most = settings_.most_active_games;
  const std::size_t share = most - most / 2;
  const std::size_t others = games_awake_[0] + games_coming_[0];
  const std::size_t in_arenas = games_awake_[1] + games_coming_[1];
  if (is_for_arena && in_arenas >= share)
    return fail("capacity", fmt::format("Arenas play at most {} games at once here.", share));
  if (others + std::min(in_arenas, share) >= most)
    return fail("capacity",
                fmt::format("The relay is full: it hosts at most {} active games.", most));
  std::size_t& coming = games_coming_[is_for_arena ? 1 : 0];
  ++coming;
  return Pending([&coming] { --coming; });
}

bool GameKeeper::is_asleep(const std::string& id) const {
  const auto known = hosted_.find(id);
  return known == hosted_.end() || !known->second.awake;
}

void GameKeeper::keep(const Live& live) {
  const Game& game = live->game();
  if (game.is_over()) return;
  const std::string id = game.record().id;
  hosted_[id] = {.live = live, .watch = live->changed().listen([this, id] { review(id); })};
  // A spectator can open a sleeping game, and must not make its model spend.
  if (is_idle(game) && game.can_sleep()) {
    live->pause_model();
  } else {
    set_awake(hosted_[id], true);
    settings_.on_event("hosted", id, "");
  }
  live->host(settings_.idle_since);
}

void GameKeeper::review(const std::string& id) {
  Hosted& hosted = hosted_.at(id);
  const Live live = hosted.live.lock();
  const Game& game = live->game();
  if (!hosted.awake && is_idle(game) && !live->presence(game.turn()).thinking) return;
  const GameState before = std::exchange(hosted.seen, live->state());
  if (before == live->state()) return;
  running_clocks_ += int(game.is_clock_running()) - int(before && before->is_clock_running());
  set_awake(hosted, !game.is_over());
  if (game.is_over()) {
    settings_.on_event("ended", id, describe(*game.record().outcome, game.terms()));
    hosted_.erase(id);
  }
  if (assessor_) assessor_->consider(live);
}

void GameKeeper::set_awake(Hosted& hosted, bool is_awake) {
  if (bool(hosted.awake) == is_awake) return;
  const Live live = hosted.live.lock();
  std::size_t& count = games_awake_[live->game().record().fixture ? 1 : 0];
  count = is_awake ? count + 1 : count - 1;
  hosted.awake = is_awake ? live : nullptr;
  if (!is_awake) hosted.seen = nullptr;
}

std::vector<Live> GameKeeper::live_games() const {
  std::vector<Live> games;
  for (const auto& entry : hosted_) {
    if (auto live = entry.second.live.lock()) games.push_back(std::move(live));
  }
  return games;
}

Milliseconds GameKeeper::idle_before() const {
  return settings_.idle_timeout ? table_.ports().host.clock.now() - *settings_.idle_timeout : -1;
}

// An arena that has stopped may be taken up again at any time.
bool GameKeeper::is_idle(const Game& game) const {
  return !game.is_clock_running() && !game.record().fixture &&
         game.record().updated_at <= idle_before();
}

void GameKeeper::tidy_idle_games() {
  const auto abort = [this](Game& game, Milliseconds now) {
    return is_idle(game) && game.can_abort() ? game.call_off(now) : Result<>();
  };
  for (const auto& live : live_games()) {
    const Game& game = live->game();
    if (!is_idle(game)) continue;
    if (game.can_abort()) {
      live->change(abort, LiveGame::ignore);
    } else if (game.can_sleep() && !live->presence(game.turn()).thinking) {
      set_awake(hosted_.at(game.record().id), false);
    }
  }
  std::erase_if(hosted_, [](const auto& entry) { return entry.second.live.expired(); });
  idle_timer_ = table_.ports().host.clock.after(
      std::clamp<Milliseconds>(*settings_.idle_timeout / 4, 50, 60'000),
      [this] { tidy_idle_games(); });
}

}  // namespace rookery
