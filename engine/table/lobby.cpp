#include "table/lobby.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "table/registry.hpp"

namespace rookery {
namespace {

void ignore(const Result<GameState>& /*game*/) {}

}  // namespace

Lobby::Lobby(Table& table, Settings settings) : table_(table), settings_(std::move(settings)) {
  Analyst& assessor = settings_.assessor != nullptr ? *settings_.assessor : table_.ports().analyst;
  if (settings_.assessment) commentator_.emplace(assessor, *settings_.assessment);
  table_.set_keeper(this);
  if (settings_.idle_timeout) call_off_idle_games();
}

Lobby::~Lobby() {
  table_.set_keeper(nullptr);
}

Result<> Lobby::host_all() {
  const auto stored = table_.ports().registry->active_games();
  if (!stored) return fail(stored.error());
  for (const Registry::Revision& game : *stored) {
    table_.open(game.game_id,
                [this, id = game.game_id](const Result<std::shared_ptr<LiveGame>>& live) {
                  if (!live) settings_.on_event("unreadable", id, live.error().message);
                });
  }
  settings_.idle_since.reset();
  return std::exchange(resumed_, {});
}

void Lobby::refresh() {
  const auto stored = table_.ports().registry->active_games();
  if (!stored) return;
  std::map<std::string, std::shared_ptr<LiveGame>> outdated;
  for (const auto& [id, hosted] : hosted_) outdated.emplace(id, hosted.live);
  for (const auto& [id, revision] : *stored) {
    const auto known = outdated.find(id);
    if (known != outdated.end() && known->second->game().record().revision == revision)
      outdated.erase(known);
  }
  for (const auto& entry : outdated) entry.second->reload(ignore);
}

Pending Lobby::follow(const std::shared_ptr<LiveGame>& live) {
  return commentator_ ? commentator_->favour(live) : Pending();
}

Result<> Lobby::require_room() const {
  if (hosted_.size() < settings_.most_active_games) return {};
  return fail("capacity", fmt::format("The relay is full: it hosts at most {} active games.",
                                      settings_.most_active_games));
}

void Lobby::keep(const std::shared_ptr<LiveGame>& live) {
  if (live->game().is_over()) return;
  const std::string id = live->game().record().id;
  hosted_[id] = {.live = live, .watch = live->watch([this, id] { review(id); })};
  settings_.on_event("hosted", id, "");
  live->host(settings_.idle_since, [this](const Result<GameState>& game) {
    if (!game) resumed_ = fail(game.error());
  });
}

void Lobby::review(const std::string& id) {
  Hosted& hosted = hosted_.at(id);
  const std::shared_ptr<LiveGame> live = hosted.live;
  const GameState before = std::exchange(hosted.seen, live->state());
  if (before == live->state()) return;
  const Game& game = live->game();
  running_clocks_ += int(game.is_clock_running()) - int(before && before->is_clock_running());
  if (game.is_over()) {
    settings_.on_event("ended", id, describe(*game.record().outcome, game.terms()));
    hosted_.erase(id);
  }
  if (commentator_) commentator_->consider(live);
}

void Lobby::call_off_idle_games() {
  Clock& clock = table_.ports().clock;
  const Milliseconds timeout = *settings_.idle_timeout;
  const auto is_idle = [timeout, now = clock.now()](const Game& game) {
    // An arena that has stopped may be taken up again at any time.
    return !game.is_clock_running() && !game.record().fixture &&
           now - game.record().updated_at >= timeout;
  };
  std::vector<std::shared_ptr<LiveGame>> idle;
  for (const auto& entry : hosted_) {
    if (is_idle(entry.second.live->game())) idle.push_back(entry.second.live);
  }
  const auto call_off = [is_idle](Game& game, Milliseconds now) {
    return is_idle(game) ? game.call_off(now) : Result<>();
  };
  for (const auto& live : idle) live->change(call_off, ignore);
  idle_timer_ = clock.after(std::clamp<Milliseconds>(timeout / 4, 50, 60'000),
                            [this] { call_off_idle_games(); });
}

}  // namespace rookery
