#include "library/insights/opening_advice.hpp"

#include <algorithm>

#include "library/insights/examples.hpp"
#include "notation/move_writer.hpp"

namespace rookery {
namespace {

constexpr std::size_t kMostSpots = 6;

struct OwnGame {
  SharedEntry entry;
  Color side;
};

/// A move, with the first game in which it was seen.
struct Sighting {
  OwnGame game;
  /// From 1.
  int ply;
  /// What each game adds to its rank.
  int weight = 1;
  Results results;

  [[nodiscard]] OpeningSpot view() const {
    const std::span line = std::span(game.entry->moves).first(ply);
    return {game.side, line_to_san(Position(), line),
            line_to_text(game.entry->line(ply - 1).position(), line.last(1)), results};
  }
};

/// By the keys of the positions before and after the move, which also tell whose it is.
using Sightings = std::map<std::pair<Key, Key>, Sighting>;

/// Calls `visit` with each move of the opening: its ply, who made it, and the keys round it.
void walk_opening(const GameEntry& game, const auto& visit) {
  Position position = game.start();
  for (std::size_t ply = 1; ply <= std::min(game.moves.size(), ReviewDigest::kOpeningPlies);
       ++ply) {
    const Key before = position.key();
    position.make(game.moves[ply - 1]);
    visit(int(ply), ~position.turn(), std::pair(before, position.key()));
  }
}

std::vector<Sighting> weightiest(const Sightings& all, int least_games) {
  std::vector<Sighting> ranked;
  for (const auto& entry : all) {
    if (entry.second.results.games >= least_games) ranked.push_back(entry.second);
  }
  std::stable_sort(ranked.begin(), ranked.end(), [](const Sighting& a, const Sighting& b) {
    return a.results.games * a.weight > b.results.games * b.weight;
  });
  ranked.resize(std::min(ranked.size(), kMostSpots));
  return ranked;
}

Sightings errors_in(const std::vector<OwnGame>& games) {
  Sightings errors;
  for (const OwnGame& game : games) {
    if (!game.entry->review) continue;
    walk_opening(*game.entry, [&](int ply, Color /*mover*/, const auto& keys) {
      for (const Lapse& lapse : game.entry->review->sides[game.side].lapses) {
        if (lapse.ply == ply) errors.emplace(keys, Sighting{game, ply, lapse.cost});
      }
    });
  }
  if (errors.empty()) return errors;
  for (const OwnGame& game : games) {
    walk_opening(*game.entry, [&](int /*ply*/, Color mover, const auto& keys) {
      const auto error = mover == game.side ? errors.find(keys) : errors.end();
      if (error != errors.end()) error->second.results.add(game.entry->details.result, mover);
    });
  }
  return errors;
}

Sightings gaps_in(const std::vector<OwnGame>& games,
                  const ByColor<Repertoires::Prepared>& prepared) {
  Sightings gaps;
  for (const OwnGame& game : games) {
    const Repertoires::Prepared& own = prepared[game.side];
    if (own.answered.empty()) continue;
    walk_opening(*game.entry, [&](int ply, Color mover, const auto& keys) {
      const bool follows_own = ply == 1 || own.reached.count(keys.first) > 0;
      if (mover == game.side || !follows_own || own.answered.count(keys.second) > 0) return;
      Sighting& gap = gaps.try_emplace(keys, Sighting{game, ply}).first->second;
      gap.results.add(game.entry->details.result, game.side);
    });
  }
  return gaps;
}

}  // namespace

Task<OpeningAdvice> advise_on_openings(Pool* pool, const Collection& games, LibraryFilter filter,
                                       ByColor<Repertoires::Prepared> prepared) {
  const std::vector<FoundGame> found = co_await search_games(games, std::move(filter));
  std::vector<OwnGame> own;
  for (const FoundGame& game : found) {
    if (game.side && !game->set_up) own.push_back({*game.entry, *game.side});
  }
  OpeningAdvice advice;
  if (!prepared[White].answered.empty() || !prepared[Black].answered.empty())
    advice.repertoire_gaps.emplace();
  const auto [errors, gaps] =
      co_await offload(pool, [all = std::move(own), lines = std::move(prepared)] {
        return std::pair(weightiest(errors_in(all), 2), weightiest(gaps_in(all, lines), 1));
      });
  for (const Sighting& gap : gaps) advice.repertoire_gaps->push_back(gap.view());
  for (const Sighting& error : errors) {
    const Result<ExampleMove> example =
        co_await attempt(example_at(games, error.game.entry, error.ply));
    advice.recurring_errors.push_back(error.view());
    if (example) advice.recurring_errors.back().why = example->why;
  }
  co_return advice;
}

}  // namespace rookery
