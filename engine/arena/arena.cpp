#include "arena/arena.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "players/verdict.hpp"
#include "table/game_pgn.hpp"

namespace rookery {
namespace {

constexpr Milliseconds kRetryDelay = 5000;

const std::optional<std::string>& problem_of(const LiveGame& live) {
  return live.presence(live.game().turn()).error;
}

void abort_game(LiveGame& live) {
  live.change([](Game& game, Milliseconds now) { return game.call_off(now); },
              [](const Result<GameState>& /*game*/) {});
}

}  // namespace

Arena::Arena(Table& table, ArenaPlan plan, bool is_new) : table_(table), plan_(std::move(plan)) {
  for (std::size_t game = 0; !is_new && game < tournament_.length(); ++game) {
    table_.open(game_id_of(fixture_of(game)), [this, game](const auto& live) {
      if (live) follow(game, *live);
    });
  }
  advance();
}

Arena::Status Arena::status() const {
  if (starting_) return Status::Running;
  if (live_.empty() && !tournament_.next()) return Status::Finished;
  const bool is_stuck = std::all_of(
      live_.begin(), live_.end(), [](const auto& entry) { return problem_of(*entry.second.live); });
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

Result<std::string> Arena::to_pgn(std::size_t first, std::size_t count) const {
  if (const auto chess = require_chess(plan_.variant()); !chess) return fail(chess.error());
  std::string pgn;
  const auto& entries = tournament_.entries();
  for (auto entry = entries.lower_bound(first);
       entry != entries.end() && entry->first - first < count; ++entry) {
    if (!entry->second.outcome) continue;
    table_.open(game_id_of(fixture_of(entry->first)), [&](const auto& live) {
      if (live) pgn += *game_to_pgn((*live)->game(), true, table_.ports().openings) + "\n";
    });
  }
  return pgn;
}

void Arena::set_token_cap(std::int64_t cap) {
  plan_.token_cap = cap;
  if (is_out_of_tokens()) return stop_games();
  for (const auto& entry : live_) {
    if (!entry.second.live->is_hosted()) entry.second.live->host(stopped_at_, [](const auto&) {});
  }
  advance();
}

void Arena::call_off() {
  starting_ = nullptr;
  next_step_ = {};
  for (auto& entry : std::exchange(live_, {})) {
    entry.second.watch = {};
    abort_game(*entry.second.live);
  }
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
  const std::vector<MoveRecord>& moves = game.record().moves;
  for (std::size_t ply = tournament_.opening_of(game.record().fixture->round - 1).moves.size();
       ply < moves.size(); ++ply) {
    Tournament::Effort& effort = entry.efforts[moves[ply].color];
    effort.time += moves[ply].think_time;
    ++effort.moves;
    effort.moves_by_others += int(is_by_another_model(game, moves[ply]));
  }
  return entry;
}

void Arena::follow(std::size_t game, const std::shared_ptr<LiveGame>& live) {
  live_[game] = {live, live->watch([this, game] { review(game); })};
  review(game);
}

// The table asks a player only after a timer, so a cap that is reached here is reached in time.
void Arena::review(std::size_t game) {
  const std::shared_ptr<LiveGame> live = live_.at(game).live;
  tournament_.record(game, entry_of(live->game()));
  if (live->game().is_over()) {
    tokens_of_ended_games_ += live->game().tokens_spent();
    live_.erase(game);
    next_step_ = table_.ports().clock.after(0, [this] { advance(); });
  } else if (problem_of(*live) && !require_tokens(live->game(), live->game().record().token_cap)) {
    return abort_game(*live);
  }
  if (is_out_of_tokens()) stop_games();
}

void Arena::stop_games() {
  for (auto& entry : live_) {
    if (!entry.second.live->is_hosted()) continue;
    stopped_at_ = table_.ports().clock.now();
    entry.second.live->stop_hosting();
  }
}

// One game at a time, since who plays the next depends on the games that there are.
void Arena::advance() {
  cannot_start_.reset();
  const auto next = tournament_.next();
  if (!next || starting_ || live_.size() >= std::size_t(plan_.concurrency) || is_out_of_tokens())
    return;
  const auto& [variant, fen, moves] = tournament_.opening_of(next->first);
  const ByColor<std::size_t>& players = next->second.players;
  starting_ = std::make_shared<std::size_t>(next->first);
  table_.create({.rules = {variant, fen, DrawRule::Auto, plan_.time_control},
                 .seats = {plan_.entrants[players[White]], plan_.entrants[players[Black]]},
                 .token_cap = plan_.game_token_cap,
                 .fixture = fixture_of(next->first),
                 .opening = moves,
                 .id = game_id_of(fixture_of(next->first))},
                [this, wanted = std::weak_ptr(starting_)](const auto& live) {
                  if (!wanted.expired()) return on_created(live);
                  if (live) abort_game(**live);
                });
}

void Arena::on_created(const Result<std::shared_ptr<LiveGame>>& live) {
  const std::size_t game = *std::exchange(starting_, nullptr);
  if (live) {
    follow(game, *live);
    return advance();
  }
  cannot_start_ = live.error().message;
  next_step_ = table_.ports().clock.after(kRetryDelay, [this] { advance(); });
}

}  // namespace rookery
