#include "arena/arena.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "play/game/game_pgn.hpp"
#include "players/model_reply.hpp"

namespace rookery {
namespace {

constexpr Milliseconds kRetryDelay = 5000;

const std::optional<std::string>& problem_of(const LiveGame& live) {
  return live.presence(live.game().turn()).error;
}

/// The arena aborts such a game, and goes on.
bool is_over_its_cap(const LiveGame& live) {
  if (!problem_of(live)) return false;
  // A request that a restart broke off counts too.
  Game charged = live.game();
  charged.charge_open_request();
  return !require_tokens(charged, charged.record().token_cap);
}

Result<> abort_game(Game& game, Milliseconds now) {
  return game.call_off(now);
}

/// Its key is no digest, so nobody can take it.
Seat puzzle_seat() {
  return {.kind = PlayerKind::Agent, .name = "Puzzle", .keys = {"puzzle"}};
}

}  // namespace

// No model is asked until every game's tokens have been counted.
Task<> Arena::resume() {
  is_starting_ = is_resuming_ = true;
  for (std::size_t game = 0; game < tournament_.length(); ++game) {
    const auto live = co_await attempt(table_.open(plan_.id_of_game(game)));
    if (live) follow(game, *live);
  }
  is_starting_ = is_resuming_ = false;
  set_token_cap(plan_.token_cap);
}

Arena::Status Arena::status() const {
  if (is_starting_) return Status::Running;
  if (live_.empty() && !tournament_.next()) return Status::Finished;
  const bool is_stuck = std::all_of(live_.begin(), live_.end(), [](const auto& entry) {
    return problem_of(*entry.second.live) && !is_over_its_cap(*entry.second.live);
  });
  const bool can_start =
      !cannot_start_ && live_.size() < std::size_t(plan_.concurrency) && tournament_.next();
  return is_out_of_tokens() || (is_stuck && !can_start) ? Status::Stopped : Status::Running;
}

std::optional<std::string> Arena::problem(bool in_full) const {
  if (status() == Status::Finished) return reviews_.problem();
  if (is_out_of_tokens())
    return fmt::format("The arena has spent {} tokens, and its cap is {}.", tokens_spent(),
                       *plan_.cap_in_force());
  for (const auto& entry : live_) {
    const LiveGame& live = *entry.second.live;
    if (problem_of(live))
      return live.game().seat(live.game().turn()).name + ": " +
             *live.problem(live.game().turn(), in_full);
  }
  return cannot_start_;
}

std::int64_t Arena::tokens_spent() const {
  std::int64_t tokens = tokens_of_ended_games_;
  for (const auto& entry : live_) tokens += entry.second.live->game().tokens_spent();
  return tokens;
}

std::vector<GameState> Arena::live_games() const {
  std::vector<GameState> games;
  games.reserve(live_.size());
  for (const auto& entry : live_) games.push_back(entry.second.live->state());
  return games;
}

void Arena::set_token_cap(std::optional<std::int64_t> cap) {
  plan_.token_cap = cap;
  host_or_hold_all();
  advance();
}

Task<> Arena::call_off() {
  is_called_off_ = true;
  reviews_.stop();
  co_await started_.until([this] { return !is_starting_; });
  std::vector<Live> games;
  for (const auto& entry : std::exchange(live_, {})) games.push_back(entry.second.live);
  for (const Live& live : games) (void)co_await attempt(live->apply(abort_game));
}

Tournament::Entry Arena::entry_of(const Game& game) const {
  Tournament::Entry entry{.outcome = game.record().outcome, .plies = game.plies()};
  const ArenaPlan::Opening& opening = tournament_.opening_of(game.record().fixture->round - 1);
  for (const Color side : kColors) {
    const auto is_seated = [&](const Seat& entrant) {
      return entrant.name == game.seat(side).name;
    };
    entry.players[side] =
        std::find_if(plan_.entrants.begin(), plan_.entrants.end() - 1, is_seated) -
        plan_.entrants.begin();
    if (opening.puzzle && opening.puzzle->solver != side) entry.players[side] = Tournament::kPuzzle;
    entry.efforts[side].usage = game.record().spent[side];
  }
  const SharedList<MoveRecord>& moves = game.record().moves;
  for (std::size_t ply = opening.moves.size(); ply < moves.size(); ++ply) {
    Tournament::Effort& effort = entry.efforts[moves[ply].color];
    effort.time += moves[ply].think_time;
    ++effort.moves;
    effort.moves_by_others += int(is_by_another_model(game, moves[ply]));
  }
  return entry;
}

void Arena::follow(std::size_t game, const Live& live) {
  live_[game] = {live, live->changed().listen([this, game] { update(game); })};
  update(game);
}

// The table asks a player only after a timer, so a cap that is reached here is reached in time.
void Arena::update(std::size_t game) {
  const Live live = live_.at(game).live;
  const ArenaPlan::Opening& opening = tournament_.opening_of(game);
  tournament_.record(game, entry_of(live->game()));
  if (live->game().is_over()) {
    tokens_of_ended_games_ += live->game().tokens_spent();
    live_.erase(game);
    reviews_.add(game);
    next_step_ = table_.ports().host.clock.after(0, [this] { advance(); });
  } else if (opening.puzzle && live->game().turn() != opening.puzzle->solver) {
    end(game, [puzzle = *opening.puzzle](Game& draft, Milliseconds now) {
      const bool is_solved = draft.record().moves.back().uci == puzzle.solution;
      return draft.adjudicate(is_solved ? puzzle.solver : ~puzzle.solver, now);
    });
  } else if (is_over_its_cap(*live)) {
    return end(game, abort_game);
  } else {
    host_or_hold(*live);
  }
  if (is_out_of_tokens()) host_or_hold_all();
}

// If the store refuses the change, the timer tries it again. Otherwise the timer goes with the
// game.
void Arena::end(std::size_t game, LiveGame::Change ending) {
  Running& running = live_.at(game);
  running.retry = table_.ports().host.clock.after(kRetryDelay, [this, game] { update(game); });
  running.live->change(std::move(ending), LiveGame::ignore);
}

// A held game has no clock, and its turn then begins anew. So nobody loses on time by an outage.
void Arena::host_or_hold(LiveGame& live) const {
  const bool must_wait = is_resuming_ || is_out_of_tokens() || problem_of(live);
  if (must_wait && live.is_hosted()) live.stop_hosting();
  if (must_wait || live.is_hosted()) return;
  live.host(std::nullopt);
  live.annotate([](Game& game, Milliseconds now) { return game.resume(0, now), Result<>(); });
}

void Arena::host_or_hold_all() const {
  for (const auto& entry : live_) host_or_hold(*entry.second.live);
}

Table::NewGame Arena::new_game(std::size_t game, const ByColor<std::size_t>& players) const {
  const auto seat = [&](Color side) {
    return players[side] == Tournament::kPuzzle ? puzzle_seat() : plan_.entrants[players[side]];
  };
  const ArenaPlan::Opening& opening = tournament_.opening_of(game);
  return {.rules = {opening.variant, opening.fen, DrawRule::Auto, plan_.time_control},
          .seats = {seat(White), seat(Black)},
          .token_cap = plan_.game_token_cap,
          .fixture = plan_.fixture_of(game),
          .opening = opening.moves,
          .id = plan_.id_of_game(game),
          .owner = std::string(kOperatorOwner)};
}

void Arena::advance() {
  if (!std::exchange(is_starting_, true)) starting_.spawn(start_games());
}

// One game at a time, since who plays the next depends on the games that there are.
Task<> Arena::start_games() {
  cannot_start_.reset();
  while (!is_called_off_ && live_.size() < std::size_t(plan_.concurrency) && !is_out_of_tokens()) {
    const auto next = tournament_.next();
    if (!next) break;
    const Result<Live> live =
        co_await attempt(table_.create(new_game(next->first, next->second.players)));
    if (!live) {
      cannot_start_ = live.error().message;
      next_step_ = table_.ports().host.clock.after(kRetryDelay, [this] { advance(); });
      break;
    }
    follow(next->first, *live);
  }
  is_starting_ = false;
  started_.emit();
}

}  // namespace rookery
