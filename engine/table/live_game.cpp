#include "table/live_game.hpp"

#include <algorithm>

namespace rookery {
namespace {

constexpr int kMostAttempts = 5;
constexpr Milliseconds kStoreRetryDelay = 5000;

/// Whether an engine that was thinking in `before` is still asked the same question.
bool is_same_task(const Game& before, const Game& after) {
  return before.is_over() == after.is_over() && before.record().moves == after.record().moves &&
         before.seat(before.turn()) == after.seat(after.turn());
}

}  // namespace

void LiveGame::change(Change change, Done done) {
  enqueue({std::move(change), std::move(done)});
}

void LiveGame::annotate(Change change, Done done) {
  enqueue({.change = std::move(change), .done = std::move(done), .is_play = false});
}

void LiveGame::reload(Done done) {
  enqueue({nullptr, std::move(done)});
}

void LiveGame::host(std::optional<Milliseconds> idle_since, Done done) {
  hosted_ = true;
  const auto resume = [idle_since](Game& game, Milliseconds now) {
    if (idle_since) game.resume(*idle_since, now);
    return Result<>();
  };
  const auto start = [self = shared_from_this(), done = std::move(done)](Result<GameState> game) {
    self->drive();
    self->notify();
    done(std::move(game));
  };
  annotate(resume, start);
}

void LiveGame::stop_hosting() {
  hosted_ = false;
  drive();
  notify();
}

void LiveGame::retry() {
  for (Presence& presence : presence_) presence.error.reset();
  drive();
  notify();
}

Pending LiveGame::watch(std::function<void()> on_change) {
  watchers_.emplace(++last_watcher_, std::move(on_change));
  return Pending([weak = weak_from_this(), id = last_watcher_] {
    if (const auto self = weak.lock()) self->watchers_.erase(id);
  });
}

Pending LiveGame::wait(std::optional<Color> side, Milliseconds timeout,
                       std::function<bool(const Game&)> is_over, std::function<void(bool)> done) {
  const auto count_wait = [weak = weak_from_this(), side](int change) {
    const auto self = weak.lock();
    if (!self || !side) return;
    self->presence_[*side].waits += change;
    self->notify();
  };
  count_wait(+1);
  // Cleared in this order, so that the wait is deaf before its end is announced.
  const auto parts = std::make_shared<std::array<Pending, 3>>();
  const auto clear = [parts] {
    for (Pending& part : *parts) part = {};
  };
  const auto end = [clear, done = std::move(done)](bool happened) {
    clear();
    done(happened);
  };
  *parts = {watch([this, end, is_over = std::move(is_over)] {
              if (is_over(*game_)) end(true);
            }),
            ports_.clock.after(timeout, [end] { end(false); }),
            Pending([count_wait] { count_wait(-1); })};
  return Pending(clear);
}

void LiveGame::enqueue(Job job) {
  jobs_.push_back(std::move(job));
  if (jobs_.size() == 1) run_job();  // A job leaves the queue only when it is done.
}

void LiveGame::run_job() {
  const Job& job = jobs_.front();
  if (!job.change) return load([this](const Result<>& loaded) { finish_job(loaded); });
  const Milliseconds now = ports_.clock.now();
  Game draft = *game_;
  // A timer may come late, but a move after the flag fell must not count.
  if (job.is_play && draft.check_flag(now)) {
    Game ended = draft;
    return commit(std::move(draft), job.change(ended, now));
  }
  const Result<> verdict = job.change(draft, now);
  if (!verdict || draft.record() == game_->record()) return finish_job(verdict);
  commit(std::move(draft), verdict);
}

void LiveGame::commit(Game draft, Result<> verdict) {
  draft.stamp(jobs_.front().is_play ? ports_.clock.now() : draft.record().updated_at);
  const auto next = std::make_shared<const Game>(std::move(draft));
  ports_.store.save(*next, [self = shared_from_this(), next,
                            verdict = std::move(verdict)](const Result<>& saved) {
    if (saved) {
      self->adopt(next);
      self->finish_job(verdict);
    } else if (saved.error().code == Store::kStale &&
               ++self->jobs_.front().attempts < kMostAttempts) {
      self->load(
          [self](const Result<>& loaded) { loaded ? self->run_job() : self->finish_job(loaded); });
    } else {
      self->finish_job(saved);
    }
  });
}

void LiveGame::load(std::function<void(Result<>)> done) {
  ports_.store.load(game_->record().id,
                    [self = shared_from_this(), done = std::move(done)](Result<GameRecord> record) {
                      if (record && *record == self->game_->record()) return done({});
                      done(std::move(record).and_then(Game::from_record).map([&](Game game) {
                        self->adopt(std::make_shared<const Game>(std::move(game)));
                      }));
                    });
}

void LiveGame::finish_job(const Result<>& verdict) {
  const auto self = shared_from_this();
  jobs_.front().done(verdict.map([&] { return game_; }));
  jobs_.pop_front();
  if (!jobs_.empty()) run_job();
}

void LiveGame::adopt(GameState game) {
  if (!is_same_task(*game_, *game)) {
    engine_work_ = {};
    for (Presence& presence : presence_) presence.error.reset();
  }
  game_ = std::move(game);
  drive();
  notify();
}

void LiveGame::drive() {
  set_flag_timer();
  const Color turn = game_->turn();
  const bool engine_to_move =
      hosted_ && !game_->is_over() && game_->seat(turn).is_automated() && !presence_[turn].error;
  presence_[~turn].thinking = false;
  presence_[turn].thinking = engine_to_move;
  if (!engine_to_move) {
    engine_work_ = {};
  } else if (!engine_work_) {
    constexpr int kLargestShareOfClock = 100;
    Milliseconds delay = pacing_.move_delay;
    if (game_->is_clock_running()) {
      delay = std::min(delay, game_->time_left(turn, ports_.clock.now()) / kLargestShareOfClock);
    }
    engine_work_ = ports_.clock.after(delay, [this] { start_engine(); });
  }
}

void LiveGame::set_flag_timer() {
  // Also the pause before another try, should the store refuse the result.
  constexpr Milliseconds kShortestDelay = 50;
  flag_timer_ = {};
  if (!hosted_ || !game_->is_clock_running()) return;
  const Milliseconds left = game_->time_left(game_->turn(), ports_.clock.now());
  flag_timer_ = ports_.clock.after(std::max(left, kShortestDelay), [this] {
    change([](Game& /*draft*/, Milliseconds /*now*/) { return Result<>(); },
           [this](const Result<GameState>& /*game*/) { set_flag_timer(); });
  });
}

void LiveGame::start_engine() {
  const Color turn = game_->turn();
  EngineOrder order{game_->seat(turn).level, {}, ports_.random()};
  if (const auto& control = game_->record().rules.time_control) {
    order.budget.clock = {game_->time_left(turn, ports_.clock.now()), control->increment};
  }
  if (!game_->is_clock_running()) order.budget.time = pacing_.think_time;
  if (!game_->seat(turn).outsider) {
    engine_work_ = game_->board().think(ports_.analyst, ports_.clock, order,
                                        [this](const auto& choice) { play_for_engine(choice); });
  } else if (ports_.outsiders != nullptr) {
    engine_work_ = ports_.outsiders->ask(
        game_, order.budget, [this](const auto& verdict) { play_for_outsider(verdict); });
  } else {
    stall(turn, "This player moves only on a relay.");
  }
}

void LiveGame::play_for_engine(const Result<EngineChoice>& choice) {
  const GameState asked = game_;
  const auto play = [asked, choice](Game& game, Milliseconds now) -> Result<> {
    if (!is_same_task(*asked, game)) return {};
    if (!choice) return fail(choice.error());
    if (choice->would_draw && game.claimable())
      return game.act(game.turn(), Action::ClaimDraw, now);
    return game.move(game.turn(), {choice->move}, now);
  };
  change(play, [this, asked](const Result<GameState>& played) {
    if (played) return;
    if (played.error().code == Store::kFailed)
      retry_timer_ = ports_.clock.after(kStoreRetryDelay, [this] { retry(); });
    stall(asked->turn(), played.error().message);
  });
}

// Unlike a search, a question costs money. So a failure to store its answer is not retried unasked.
void LiveGame::play_for_outsider(const Outsiders::Verdict& verdict) {
  const GameState asked = game_;
  const auto apply = [asked, verdict](Game& game, Milliseconds now) {
    return verdict.change && is_same_task(*asked, game) ? verdict.change(game, now) : Result<>();
  };
  change(apply, [this, asked, problem = verdict.problem](const Result<GameState>& applied) {
    if (!is_same_task(*asked, *game_)) return;
    if (!applied || problem)
      return stall(asked->turn(), applied ? *problem : applied.error().message);
    engine_work_ = {};
    drive();
  });
}

void LiveGame::stall(Color side, std::string problem) {
  presence_[side].error = std::move(problem);
  drive();
  notify();
}

void LiveGame::notify() {
  const auto self = shared_from_this();
  // A watcher may add or remove watchers, itself included.
  const std::uint64_t last = last_watcher_;
  for (auto watcher = watchers_.begin(); watcher != watchers_.end() && watcher->first <= last;) {
    const auto [id, on_change] = *watcher;
    on_change();
    watcher = watchers_.upper_bound(id);
  }
}

}  // namespace rookery
