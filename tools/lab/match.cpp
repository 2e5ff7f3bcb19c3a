#include "arena/match.hpp"

#include <fstream>
#include <future>
#include <mutex>

#include <fmt/core.h>

#include "lab.hpp"
#include "notation/pgn_writer.hpp"
#include "openings.hpp"

namespace rookery::lab {
namespace {

constexpr int kRandomOpeningPlies = 4;

/// Games are played to their end: adjudication would trust the engines' own opinions.
Result<Outcome> play_out(Line& line, const ByColor<UciClient*>& players, const Budget& budget) {
  for (UciClient* player : players) {
    if (const auto ready = player->new_game(line.start().is_chess960()); !ready)
      return fail(ready.error());
  }
  for (;;) {
    if (const auto outcome = line.outcome(DrawRule::Auto)) return *outcome;
    UciClient& player = *players[line.position().turn()];
    const auto answer = player.search({line, budget});
    if (!answer) return fail("engine_failed", player.name() + ": " + answer.error().message);
    line.play(answer->move);
  }
}

std::string to_pgn(const Line& line, const ByColor<UciClient*>& players, const Outcome& outcome) {
  PgnGame game;
  game.start = line.start();
  game.result = result_of(outcome);
  game.tags = {{"Event", "Match"},
               {"White", players[White]->name()},
               {"Black", players[Black]->name()},
               {"Result", game.result}};
  MoveTree::Node node = MoveTree::kRoot;
  for (const Move move : line.moves()) node = game.tree.add(node, move);
  return write_pgn(game);
}

std::string describe(const Match::Standing& standing) {
  std::string text = fmt::format("{} games, +{} ={} -{}, {:.1f}%", standing.games(), standing.wins,
                                 standing.draws, standing.losses, 100 * standing.score());
  if (const auto& elo = standing.elo) {
    text += fmt::format(", Elo {:+.0f} (95%: {:+.0f} to {:+.0f})", elo->elo, elo->low, elo->high);
  }
  return text;
}

class Runner {
 public:
  Runner(const MatchOptions& options, std::vector<Line> openings)
      : options_(options),
        openings_(std::move(openings)),
        match_(options.pairs),
        pgn_(options.pgn) {}

  Result<> run() {
    if (!options_.pgn.empty() && !pgn_) return bad_request("Cannot write " + options_.pgn + ".");
    std::vector<std::future<Result<>>> boards(options_.concurrency);
    for (auto& board : boards)
      board = std::async(std::launch::async, [this] { return play_games(); });
    for (auto& board : boards) {
      if (auto done = board.get(); !done) return done;
    }
    fmt::print("{}: {}\n", title_, describe(match_.standing()));
    return {};
  }

 private:
  Result<> play_games() {
    auto first = UciClient::start(options_.players[0]);
    auto second = UciClient::start(options_.players[1]);
    if (!first || !second) return fail((first ? second : first).error());
    std::unique_lock lock(mutex_);
    title_ = first->name() + " against " + second->name();
    while (const auto pairing = match_.next()) {
      lock.unlock();
      Line line = openings_[pairing->opening % openings_.size()];
      ByColor<UciClient*> players = {&*first, &*second};
      if (pairing->first_player == Black) std::swap(players[White], players[Black]);
      const auto outcome = play_out(line, players, options_.budget);
      if (!outcome) return fail(outcome.error());
      lock.lock();
      match_.record(*pairing, *outcome);
      pgn_ << to_pgn(line, players, *outcome) << std::endl;
      fmt::print(stderr, "{}\n", describe(match_.standing()));
    }
    return {};
  }

  const MatchOptions& options_;
  const std::vector<Line> openings_;
  std::mutex mutex_;
  Match match_;
  std::ofstream pgn_;
  std::string title_;
};

}  // namespace

Result<> match(const MatchOptions& options) {
  Random random(options.seed);
  auto openings = options.openings.empty() ? std::vector<Line>() : read_openings(options.openings);
  if (!openings) return fail(openings.error());
  if (openings->empty()) {
    for (int pair = 0; pair < options.pairs; ++pair)
      openings->push_back(random_opening(kRandomOpeningPlies, random));
  }
  shuffle(*openings, random);
  return Runner(options, std::move(*openings)).run();
}

}  // namespace rookery::lab
