#include "library/insights/opening_advice.hpp"

#include <algorithm>

#include "library/insights/examples.hpp"
#include "notation/move_writer.hpp"

namespace rookery {
namespace {

struct Sighting {
  SharedEntry game;
  Color side;
  /// The move's, from 1.
  int ply;
  /// What each further game adds to its rank.
  int weight = 1;
  Results results;

  [[nodiscard]] OpeningSpot view() const {
    const std::span line = std::span(game->moves).first(ply);
    return {side, line_to_san(Position(), line),
            line_to_text(game->line(ply - 1).position(), line.last(1)), results};
  }
};

/// By the keys of the positions before and after the move, which also tell whose it is.
using Sightings = std::map<std::pair<Key, Key>, Sighting>;

/// Calls `visit` with each move of the opening: its ply, who made it, and the keys round it.
void walk_opening(const FoundGame& game, const auto& visit) {
  if (game->set_up) return;
  Position position = game->start();
  for (std::size_t ply = 1; ply <= std::min(game->moves.size(), ReviewDigest::kOpeningPlies);
       ++ply) {
    const Key before = position.key();
    position.make(game->moves[ply - 1]);
    visit(int(ply), ~position.turn(), std::pair(before, position.key()));
  }
}

std::vector<Sighting> weightiest(const Sightings& all, int least_games, std::size_t most) {
  std::vector<Sighting> ranked;
  for (const auto& entry : all) {
    if (entry.second.results.games >= least_games) ranked.push_back(entry.second);
  }
  std::stable_sort(ranked.begin(), ranked.end(), [](const Sighting& a, const Sighting& b) {
    return a.results.games * a.weight > b.results.games * b.weight;
  });
  ranked.resize(std::min(ranked.size(), most));
  return ranked;
}

Sightings errors_in(const std::vector<FoundGame>& found) {
  Sightings errors;
  for (const FoundGame& game : found) {
    if (!game->review) continue;
    walk_opening(game, [&](int ply, Color /*mover*/, const auto& keys) {
      for (const Lapse& lapse : game->review->sides[*game.side].lapses) {
        if (lapse.ply == ply)
          errors.emplace(keys, Sighting{*game.entry, *game.side, ply, lapse.cost});
      }
    });
  }
  if (errors.empty()) return errors;
  for (const FoundGame& game : found) {
    walk_opening(game, [&](int /*ply*/, Color mover, const auto& keys) {
      const auto error = mover == game.side ? errors.find(keys) : errors.end();
      if (error != errors.end()) error->second.results.add(game->details.result, mover);
    });
  }
  return errors;
}

}  // namespace

Task<std::vector<OpeningSpot>> recurring_errors(const Collection& games, LibraryFilter filter,
                                                std::size_t most) {
  const std::vector<Sighting> errors =
      weightiest(errors_in(co_await search_games(games, std::move(filter))), 2, most);
  std::vector<OpeningSpot> spots;
  for (const Sighting& error : errors) {
    const Result<ExampleMove> example = co_await attempt(example_at(games, error.game, error.ply));
    spots.push_back(error.view());
    if (example) spots.back().why = example->why;
  }
  co_return spots;
}

std::vector<OpeningSpot> repertoire_gaps(const std::vector<FoundGame>& found,
                                         const ByColor<Repertoires::Prepared>& prepared,
                                         std::size_t most) {
  Sightings gaps;
  for (const FoundGame& game : found) {
    const Color side = *game.side;
    const Repertoires::Prepared& own = prepared[side];
    if (own.answered.empty()) continue;
    walk_opening(game, [&](int ply, Color mover, const auto& keys) {
      const bool follows_own = ply == 1 || own.reached.count(keys.first) > 0;
      if (mover == side || !follows_own || own.answered.count(keys.second) > 0) return;
      gaps.try_emplace(keys, Sighting{*game.entry, side, ply})
          .first->second.results.add(game->details.result, side);
    });
  }
  std::vector<OpeningSpot> spots;
  for (const Sighting& gap : weightiest(gaps, 1, most)) spots.push_back(gap.view());
  return spots;
}

}  // namespace rookery
