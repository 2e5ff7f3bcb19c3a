#include "library/insights/examples.hpp"

#include <algorithm>

#include "notation/move_writer.hpp"

namespace rookery {

Task<ExampleMove> example_at(const Collection& games, SharedEntry game, int ply) {
  const KeptReview review = co_await games.review_of(game);
  if (std::size_t(ply - 1) >= game->moves.size())
    co_return fail("unreadable", "The game's review is damaged.");
  const Position before = game->line(ply - 1).position();
  co_return {game->id, ply, line_to_text(before, std::span(game->moves).subspan(ply - 1, 1)),
             game->details.players[~before.turn()], review.view.moves[ply - 1].remarks.why};
}

std::vector<GameLapse> lapses_in(const Collection& games, const std::vector<SharedEntry>& some,
                                 Classification least) {
  std::vector<GameLapse> found;
  for (const SharedEntry& game : some) {
    const std::optional<Color> side = games.side_in(*game);
    if (!game->review || !side) continue;
    for (const Lapse& lapse : game->review->sides[*side].lapses) {
      if (lapse.classification >= least) found.push_back({game, lapse});
    }
  }
  std::stable_sort(found.begin(), found.end(), [](const GameLapse& a, const GameLapse& b) {
    return a.lapse.cost > b.lapse.cost;
  });
  return found;
}

}  // namespace rookery
