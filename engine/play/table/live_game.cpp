#include "play/table/live_game.hpp"

#include <algorithm>
#include <exception>
#include <utility>

#include "play/table/game_store.hpp"
#include "play/table/rated_opponent.hpp"
#include "play/table/table.hpp"

namespace rookery {
namespace {

constexpr int kMostAttempts = 5;
constexpr Milliseconds kStoreRetryDelay = 5000;

/// Whether an engine that was thinking in `before` is still asked the same question.
bool is_same_task(const Game& before, const Game& after) {
  return before.is_over() == after.is_over() && before.record().moves == after.record().moves &&
         before.seat(before.turn()) == after.seat(after.turn());
}

Result<> no_change(Game& /*draft*/, Milliseconds /*now*/) {
  return {};
}

Result<> try_change(const LiveGame::Change& change, Game& draft, Milliseconds now) {
  return guarded([&] { return change(draft, now); });
}

}  // namespace

std::optional<std::string> LiveGame::problem(Color side, bool in_full) const {
  const std::optional<std::string>& error = presence_[side].error;
  if (!error || in_full || !game_->seat(side).external) return error;
  return "This player has stopped.";
}

void LiveGame::change(Change change, Done done) {
  enqueue({std::move(change), std::move(done)});
}

Task<GameState> LiveGame::apply(Change change, bool is_play) {
  async::Wakeup finished;
  Result<GameState> result;
  // The queue may outlast this frame, and touches it only while this lasts.
  const auto is_wanted = std::make_shared<bool>();
  const std::weak_ptr<bool> wanted = is_wanted;
  const Change guarded_change = [&, wanted](Game& draft, Milliseconds now) {
    return wanted.expired() ? Result<>() : change(draft, now);
  };
  const auto tell = [&, wanted](Result<GameState> game) {
    if (wanted.expired()) return;
    result = std::move(game);
    finished.notify();
  };
  enqueue({change ? guarded_change : nullptr, tell, is_play});
  co_await finished;
  co_return result;
}

Task<GameState> LiveGame::reload() {
  return apply(nullptr, false);
}

void LiveGame::annotate(Change change, Done done) {
  enqueue({.change = std::move(change), .done = std::move(done), .is_play = false});
}

void LiveGame::reload(Done done) {
  enqueue({nullptr, std::move(done)});
}

void LiveGame::host(std::optional<Milliseconds> idle_since) {
  hosted_ = true;
  if (idle_since && game_->is_clock_running() && !clock_stopped_at_) clock_stopped_at_ = idle_since;
  annotate(no_change, [this](const Result<GameState>& /*game*/) {
    drive();
    notify();
  });
}

void LiveGame::stop_hosting() {
  hosted_ = false;
  clock_stopped_at_ = late_stop_ = std::nullopt;
  drive();
  notify();
}

void LiveGame::retry() {
  is_model_paused_ = false;
  for (Presence& presence : presence_) presence.error.reset();
  drive();
  notify();
}

void LiveGame::pause_model() {
  if (!game_->seat(game_->turn()).external) return;
  is_model_paused_ = true;
  stall(game_->turn(), "The game was idle, so the model waits to be asked again.");
}

void LiveGame::mark_seen(Color side) {
  presence_[side].last_seen_at = ports_.host.clock.now();
  if (is_model_paused_) retry();
}

std::optional<std::int64_t> LiveGame::token_cap() const {
  return ports_.external_players != nullptr ? ports_.external_players->token_cap(*game_)
                                            : game_->record().token_cap;
}

void LiveGame::stop_clock(Milliseconds since) {
  if (!hosted_) return;
  if (!late_stop_) late_stop_ = since;
  if (clock_stopped_at_ || !game_->is_clock_running()) return;
  clock_stopped_at_ = since;
  set_flag_timer();
  notify();
}

void LiveGame::check_clock() {
  change(no_change, [this](const Result<GameState>& /*game*/) { set_flag_timer(); });
}

Pending LiveGame::mark_waiting(Color side) {
  ++presence_[side].waits;
  notify();
  return Pending([self = shared_from_this(), side] {
    --self->presence_[side].waits;
    self->notify();
  });
}

std::string LiveGame::invitation(Color side) const {
  Secrets* secrets = ports_.host.secrets;
  if (secrets == nullptr || game_->is_over() || !game_->seat(side).is_open()) return "";
  return invitation_to(*secrets, game_->record().id, side);
}

std::string invitation_to(Secrets& secrets, const std::string& game_id, Color side) {
  const std::string secret = secrets.invitation_to(game_id + " " + std::string(name_of(side)));
  return secret.empty() ? "" : std::string(name_of(side)) + "-" + secret;
}

void LiveGame::enqueue(Job job) {
  jobs_.push_back(std::move(job));
  if (jobs_.size() == 1) run_job();  // A job leaves the queue only when it is done.
}

void LiveGame::run_job() {
  const Job& job = jobs_.front();
  if (!job.change) return load([this](const Result<>& loaded) { finish_job(loaded); });
  const Milliseconds now = ports_.host.clock.now();
  Game draft = *game_;
  if (clock_stopped_at_) draft.resume(*clock_stopped_at_, now);
  // A timer may come late, but a move after the flag fell must not count.
  if (job.is_play && !is_engine_searching() && draft.check_flag(now)) {
    Game ended = draft;
    return commit(std::move(draft), try_change(job.change, ended, now));
  }
  const Result<> verdict = try_change(job.change, draft, now);
  if (!verdict) return finish_job(verdict);
  if (draft.record() != game_->record()) return commit(std::move(draft), verdict);
  const bool clock_starts = std::exchange(clock_stopped_at_, std::nullopt).has_value();
  finish_job(verdict, clock_starts ? game_ : nullptr);
}

void LiveGame::commit(Game draft, Result<> verdict) {
  draft.stamp(jobs_.front().is_play ? ports_.host.clock.now() : draft.record().updated_at);
  const auto next = std::make_shared<const Game>(std::move(draft));
  late_stop_.reset();
  storing_ = ports_.games.save(
      game_.get(), *next,
      [self = shared_from_this(), next, verdict = std::move(verdict)](const Result<>& saved) {
        const Pending finished = std::move(self->storing_);
        if (!saved) return self->handle_refused_save(saved);
        self->clock_stopped_at_ = next->is_clock_running() ? self->late_stop_ : std::nullopt;
        if (self->clock_stopped_at_) self->check_clock();
        self->finish_job(verdict, next);
      });
}

void LiveGame::handle_refused_save(const Result<>& saved) {
  if (saved.error().code == Store::kStale && ++jobs_.front().attempts < kMostAttempts)
    return load([this](const Result<>& loaded) { loaded ? run_job() : finish_job(loaded); });
  if (saved.error().code == Store::kFailed) stop_clock(ports_.host.clock.now());
  finish_job(saved);
}

void LiveGame::load(std::function<void(Result<>)> done) {
  const auto take = [self = shared_from_this(), done = std::move(done)](Result<Game> game) {
    const Pending finished = std::move(self->storing_);
    if (game && game->record() != self->game_->record())
      self->adopt(std::make_shared<const Game>(std::move(*game)));
    done(game ? Result<>() : fail(game.error()));
  };
  storing_ = start(ports_.games.load(game_->record().id), take);
}

// A listener that throws must not keep the job at the head of the queue for good.
void LiveGame::finish_job(const Result<>& verdict, GameState next) {
  const auto self = shared_from_this();
  if (next) (void)guarded([&] { return adopt(std::move(next)), Result<>(); });
  (void)guarded([&] { return jobs_.front().done(verdict.map([&] { return game_; })), Result<>(); });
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
      delay = std::min(delay, game_->time_left(turn, clock_time()) / kLargestShareOfClock);
    }
    engine_work_ = ports_.host.clock.after(delay, [this] { start_engine(); });
  }
}

void LiveGame::set_flag_timer() {
  // Also the pause before another look, while an engine that is late has not answered.
  constexpr Milliseconds kShortestDelay = 50;
  flag_timer_ = {};
  if (!hosted_ || !game_->is_clock_running()) return;
  const Milliseconds left = game_->time_left(game_->turn(), ports_.host.clock.now());
  flag_timer_ =
      ports_.host.clock.after(clock_stopped_at_ ? kStoreRetryDelay : std::max(left, kShortestDelay),
                              [this] { check_clock(); });
}

bool LiveGame::is_engine_searching() const {
  return presence_[game_->turn()].thinking && !game_->seat(game_->turn()).external;
}

void LiveGame::start_engine() {
  const Color turn = game_->turn();
  const GameRecord& record = game_->record();
  EngineOrder order{.level = game_->seat(turn).level,
                    .seed = ports_.host.random(),
                    .caller = seed_from(record.fixture ? "arenas" : record.id),
                    .pool = ports_.engine_pool};
  if (const auto& control = record.rules.time_control)
    order.budget.clock = {game_->time_left(turn, clock_time()), control->increment};
  if (!game_->is_clock_running()) order.budget.time = pacing_.think_time;
  if (game_->seat(turn).external) return ask_external(order.budget);
  const auto play = [this, asked_at = ports_.host.clock.now()](const Result<EngineChoice>& choice) {
    play_for_engine(choice, asked_at);
  };
  const Seat& seat = game_->seat(turn);
  // Only a person has a use for the wait, and a host without pauses wants none.
  const bool takes_time =
      !seat.is_instant && game_->seat(~turn).kind == PlayerKind::Human && pacing_.move_delay > 0;
  engine_work_ = seat.rating ? start(think_as_rated(ports_, game_, order, takes_time), play)
                             : game_->board().think(ports_.analyst, ports_.host.clock, order, play);
}

void LiveGame::play_for_engine(const Result<EngineChoice>& choice, Milliseconds asked_at) {
  const GameState asked = game_;
  const auto play = [asked, choice, asked_at](Game& game, Milliseconds now) -> Result<> {
    if (!is_same_task(*asked, game)) return {};
    if (!choice) return fail(choice.error());
    // An engine pays for its search, but not for waiting behind other games.
    game.resume(asked_at + choice->think_time, now);
    if (game.check_flag(now)) return {};
    if (choice->resigns) return game.act(game.turn(), Action::Resign, now);
    if (choice->would_draw && game.claimable())
      return game.act(game.turn(), Action::ClaimDraw, now);
    return game.move(game.turn(), {choice->move}, now);
  };
  change(play, [this, asked](const Result<GameState>& played) {
    if (!played) stall_for(asked->turn(), played.error());
  });
}

// The request is noted before it is sent, so that it counts even if the relay is killed meanwhile.
void LiveGame::ask_external(const Budget& budget) {
  const Color side = game_->turn();
  if (ports_.external_players == nullptr) return stall(side, "This player cannot be asked here.");
  const auto is_wanted = std::make_shared<bool>(true);
  engine_work_ = Pending([is_wanted] { *is_wanted = false; });
  const auto note = [this, is_wanted](Game& game, Milliseconds /*now*/) -> Result<> {
    if (!*is_wanted) return {};
    game.charge_open_request();
    return ports_.external_players->estimate(game).map([&](const std::optional<Usage>& estimate) {
      if (estimate) game.open_request(*estimate);
    });
  };
  annotate(note, [this, side, is_wanted, budget](const Result<GameState>& noted) {
    if (!*is_wanted) return;
    if (!noted) return stall_for(side, noted.error());
    engine_work_ = ports_.external_players->ask(
        game_, budget,
        [this, asked = game_](const auto& answer) { play_for_external(answer, asked); });
  });
}

// Unlike a search, a question costs money. So a failure to store its answer is not retried unasked.
void LiveGame::play_for_external(const ExternalPlayers::Answer& answer, const GameState& asked) {
  const auto apply = [asked, answer](Game& game, Milliseconds now) -> Result<> {
    if (!is_same_task(*asked, game)) return {};
    answer.is_unanswered ? game.charge_open_request() : game.close_request();
    if (!answer.change) return {};
    game.hear(game.turn(), asked->unheard(game.turn()));
    return answer.change(game, now);
  };
  change(apply, [this, asked, problem = answer.problem](const Result<GameState>& applied) {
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

void LiveGame::stall_for(Color side, const Failure& failure) {
  if (failure.code == Store::kFailed)
    retry_timer_ = ports_.host.clock.after(kStoreRetryDelay, [this] { retry(); });
  stall(side, failure.message);
}

void LiveGame::notify() {
  const auto self = shared_from_this();
  changed_.emit();
}

}  // namespace rookery
