#include "self_play.hpp"

#include <cstdlib>

namespace rookery::tuning {
namespace {

// A game is cut short once both players have agreed on its result for so many plies.
constexpr Score kWon = 450;
constexpr int kWonPlies = 4;
constexpr Score kLevel = 15;
constexpr int kLevelPlies = 10;

/// Returns 1 if the player who begins wins, and -1 if that player loses.
int play_game(Player& beginner, Player& other, const Position& opening, std::uint64_t nodes) {
  beginner.searcher.forget();
  other.searcher.forget();
  TimelessHost host;
  SearchRequest request{Line(opening), {.nodes = nodes}};
  int won_plies = 0;
  int level_plies = 0;
  for (int sign = 1; level_plies < kLevelPlies; sign = -sign) {
    if (const auto outcome = request.line.outcome(DrawRule::Auto))
      return outcome->winner ? -sign : 0;
    Player& mover = sign > 0 ? beginner : other;
    values = mover.values.data();
    const ScoredLine best = mover.searcher.search(request, host).lines[0];
    won_plies = std::abs(best.score) >= kWon ? won_plies + 1 : 0;
    if (won_plies == kWonPlies) return best.score > 0 ? sign : -sign;
    level_plies = std::abs(best.score) <= kLevel ? level_plies + 1 : 0;
    request.line.play(best.moves[0]);
  }
  return 0;
}

}  // namespace

int play_pair(std::array<Player, 2>& players, const Position& opening, std::uint64_t nodes) {
  return play_game(players[0], players[1], opening, nodes) -
         play_game(players[1], players[0], opening, nodes);
}

}  // namespace rookery::tuning
