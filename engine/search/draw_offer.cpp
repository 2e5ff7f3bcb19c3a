#include "search/draw_offer.hpp"

#include "search/searcher.hpp"

namespace rookery {

bool would_accept_draw(const Line& line, Color side) {
  constexpr int kMostOfficers = 4;
  constexpr Score kNothingToPlayFor = 40;
  const Position& position = line.position();
  if ((position.officers(White) | position.officers(Black)).count() > kMostOfficers) return false;
  TimelessHost host;
  // With the small net, which every host has at hand.
  const SearchReport report =
      Searcher(1).search({.line = line, .budget = {.nodes = 20'000}, .is_handicapped = true}, host);
  return report.lines[0].score * (position.turn() == side ? 1 : -1) <= kNothingToPlayFor;
}

}  // namespace rookery
