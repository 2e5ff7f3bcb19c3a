#pragma once

#include <functional>
#include <list>
#include <memory>

#include "async/signal.hpp"
#include "play/table/ports.hpp"

namespace rookery {

/// A committed state. It never changes, so it may be kept across callbacks.
using GameState = std::shared_ptr<const Game>;

/// What a seat is doing just now; none of it is stored.
struct Presence {
  bool thinking = false;
  int waits = 0;
  std::optional<Milliseconds> last_seen_at;
  /// Whether its holder learns of the game by asking for turns, and so cannot see an offer between.
  bool asks_for_turns = false;
  /// Why the automated player in this seat has stopped.
  std::optional<std::string> error;
};

struct Pacing {
  /// The pause before an engine starts on its move, so that people can follow the game.
  Milliseconds move_delay = 0;
  /// The most that an engine thinks in a game without clocks.
  Milliseconds think_time = 2000;
};

/// A game in progress: it commits changes one at a time, tells those who watch, calls the flag,
/// and moves for its automated players.
class LiveGame : public std::enable_shared_from_this<LiveGame> {
 public:
  using Change = std::function<Result<>(Game& draft, Milliseconds now)>;
  using Done = std::function<void(Result<GameState>)>;

  LiveGame(TablePorts& ports, Pacing pacing, Game game)
      : ports_(ports), pacing_(pacing), game_(std::make_shared<const Game>(std::move(game))) {}

  [[nodiscard]] const Game& game() const { return *game_; }
  [[nodiscard]] const GameState& state() const { return game_; }
  [[nodiscard]] const Presence& presence(Color side) const { return presence_[side]; }

  /// Why the seat's automated player has stopped. A provider's words may name the operator's
  /// account, so they are given only `in_full`.
  [[nodiscard]] std::optional<std::string> problem(Color side, bool in_full) const;

  static void ignore(const Result<GameState>& /*game*/) {}

  /// Tries `change` on a copy, and makes it the game once the store has it. Refused or unsaved, it
  /// leaves no trace.
  void change(Change change, Done done);
  /// The same for a task. Unless it is on its way to the store, the change is cancelled with the
  /// task, so it may refer to the caller's variables.
  Task<GameState> apply(Change change, bool is_play = true);
  /// A change that is no part of the play, and so does not count as activity.
  void annotate(Change change, Done done = ignore);
  /// Catches up with what others have stored.
  void reload(Done done);
  Task<GameState> reload();

  /// Where several processes share a store, only the game's host runs its clocks and engines.
  /// The time since `idle_since`, when the last host left, is not charged to anyone.
  void host(std::optional<Milliseconds> idle_since);
  void stop_hosting();
  [[nodiscard]] bool is_hosted() const { return hosted_; }
  /// Lets an engine that failed try again.
  void retry();
  /// Keeps a model that is to move from being asked until a player is seen, or someone retries.
  void pause_model();
  void mark_seen(Color side);
  void mark_asking_for_turns(Color side) { presence_[side].asks_for_turns = true; }
  [[nodiscard]] std::optional<std::int64_t> token_cap() const;

  /// Stops the clock while the game cannot be stored. The next change that can be starts it again.
  void stop_clock(Milliseconds since);
  /// Tries to store such a change, and calls the flag if it has fallen.
  void check_clock();
  [[nodiscard]] std::optional<Milliseconds> clock_stopped_at() const { return clock_stopped_at_; }
  /// The moment at which to read the game's clocks.
  [[nodiscard]] Milliseconds clock_time() const {
    return clock_stopped_at_.value_or(ports_.host.clock.now());
  }

  /// After each change to the game or to a presence.
  [[nodiscard]] Signal<>& changed() { return changed_; }
  /// Shows the side as waiting for as long as the result is kept.
  Pending mark_waiting(Color side);
  /// The secret in the link to an open seat; empty where none is needed.
  [[nodiscard]] std::string invitation(Color side) const;

 private:
  struct Job {
    /// Empty for a reload.
    Change change;
    Done done;
    /// Play is subject to the flag, and counts as activity.
    bool is_play = true;
    int attempts = 0;
  };

  void enqueue(Job job);
  void run_job();
  void commit(Game draft, Result<> verdict);
  void handle_refused_save(const Result<>& saved);
  void load(std::function<void(Result<>)> done);
  /// `next` becomes the game first, if there is one.
  void finish_job(const Result<>& verdict, GameState next = nullptr);
  void adopt(GameState game);
  void drive();
  void set_flag_timer();
  void start_engine();
  void play_for_engine(const Result<EngineChoice>& choice, Milliseconds asked_at);
  void ask_external(const Budget& budget);
  void play_for_external(const ExternalPlayers::Answer& answer, const GameState& asked);
  [[nodiscard]] bool is_engine_searching() const;
  void stall(Color side, std::string problem);
  /// Tries again by itself if the store is to blame.
  void stall_for(Color side, const Failure& failure);
  void notify();

  TablePorts& ports_;
  Pacing pacing_;
  GameState game_;
  std::list<Job> jobs_;
  Signal<> changed_;
  ByColor<Presence> presence_;
  bool hosted_ = false;
  bool is_model_paused_ = false;
  std::optional<Milliseconds> clock_stopped_at_;
  /// A stop that came too late for the change that is being saved.
  std::optional<Milliseconds> late_stop_;
  Pending storing_;
  Pending flag_timer_;
  Pending engine_work_;
  Pending retry_timer_;
};

/// It starts with the side's name, so that a page knows which seat it is for.
[[nodiscard]] std::string invitation_to(Secrets& secrets, const std::string& game_id, Color side);

using Live = std::shared_ptr<LiveGame>;

}  // namespace rookery
