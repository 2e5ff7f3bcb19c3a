#include "arena/arena.hpp"

#include <algorithm>

#include <fmt/core.h>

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

}  // namespace

// No model is asked until every game's tokens have been counted.
Task<> Arena::resume() {
  is_starting_ = true;
  for (std::size_t game = 0; game < tournament_.length(); ++game) {
    const auto live = co_await attempt(table_.open(game_id_of(fixture_of(game))));
    if (!live) continue;
    follow(game, *live);
    stop_games();
  }
  is_starting_ = false;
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
  if (status() == Status::Finished) return std::nullopt;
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

Task<std::string> Arena::to_pgn() const {
  co_await require_chess(plan_.variant());
  std::vector<std::string> ids;
  for (const auto& [game, entry] : tournament_.entries()) {
    if (entry.outcome) ids.push_back(game_id_of(fixture_of(game)));
  }
  std::string pgn;
  for (const std::string& id : ids) {
    if (const auto live = co_await attempt(table_.open(id)))
      pgn += co_await play_.pgn_of((*live)->state(), true) + "\n";
  }
  co_return pgn;
}

void Arena::set_token_cap(std::optional<std::int64_t> cap) {
  plan_.token_cap = cap;
  if (is_out_of_tokens()) return stop_games();
  for (const auto& entry : live_) {
    if (!entry.second.live->is_hosted()) entry.second.live->host(stopped_at_);
  }
  advance();
}

Task<> Arena::call_off() {
  is_called_off_ = true;
  co_await started_.until([this] { return !is_starting_; });
  std::vector<Live> games;
  for (const auto& entry : std::exchange(live_, {})) games.push_back(entry.second.live);
  for (const Live& live : games) (void)co_await attempt(live->apply(abort_game));
}

Tournament::Entry Arena::entry_of(const Game& game) const {
  Tournament::Entry entry{.outcome = game.record().outcome};
  for (const Color side : kColors) {
    const auto is_seated = [&](const Seat& entrant) {
      return entrant.name == game.seat(side).name;
    };
    entry.players[side] =
        std::find_if(plan_.entrants.begin(), plan_.entrants.end() - 1, is_seated) -
        plan_.entrants.begin();
    entry.efforts[side].usage = game.record().spent[side];
  }
  const SharedList<MoveRecord>& moves = game.record().moves;
  for (std::size_t ply = tournament_.opening_of(game.record().fixture->round - 1).moves.size();
       ply < moves.size(); ++ply) {
    Tournament::Effort& effort = entry.efforts[moves[ply].color];
    effort.time += moves[ply].think_time;
    ++effort.moves;
    effort.moves_by_others += int(is_by_another_model(game, moves[ply]));
  }
  return entry;
}

void Arena::follow(std::size_t game, const Live& live) {
  live_[game] = {live, live->changed().listen([this, game] { review(game); })};
  review(game);
}

// The table asks a player only after a timer, so a cap that is reached here is reached in time.
void Arena::review(std::size_t game) {
  const Live live = live_.at(game).live;
  tournament_.record(game, entry_of(live->game()));
  if (live->game().is_over()) {
    tokens_of_ended_games_ += live->game().tokens_spent();
    live_.erase(game);
    next_step_ = table_.ports().host.clock.after(0, [this] { advance(); });
  } else if (is_over_its_cap(*live)) {
    return live->change(abort_game, LiveGame::ignore);
  }
  if (is_out_of_tokens()) stop_games();
}

void Arena::stop_games() {
  for (auto& entry : live_) {
    if (!entry.second.live->is_hosted()) continue;
    stopped_at_ = table_.ports().host.clock.now();
    entry.second.live->stop_hosting();
  }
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
    const ArenaPlan::Opening& opening = tournament_.opening_of(next->first);
    const ByColor<std::size_t>& players = next->second.players;
    const Result<Live> live = co_await attempt(
        table_.create({.rules = {opening.variant, opening.fen, DrawRule::Auto, plan_.time_control},
                       .seats = {plan_.entrants[players[White]], plan_.entrants[players[Black]]},
                       .token_cap = plan_.game_token_cap,
                       .fixture = fixture_of(next->first),
                       .opening = opening.moves,
                       .id = game_id_of(fixture_of(next->first)),
                       .owner = std::string(kOperatorOwner)}));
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
