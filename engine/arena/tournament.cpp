#include "arena/tournament.hpp"

#include <algorithm>
#include <cmath>

#include "play/game/board.hpp"

namespace rookery {

bool Tournament::Entry::is_forfeit() const {
  return outcome && (outcome->termination == Termination::Forfeit ||
                     outcome->termination == Termination::Timeout);
}

bool Tournament::Entry::is_played_result() const {
  return outcome && !is_forfeit() && outcome->termination != Termination::Aborted;
}

double Tournament::Entry::points(Color side) const {
  return outcome->winner ? double(outcome->winner == side) : 0.5;
}

Tournament::Tournament(const ArenaPlan& plan) : plan_(plan) {
  const std::size_t field = plan.format == Format::Rating ? 2 : plan.entrants.size();
  const std::size_t hosts = plan.format == Format::RoundRobin ? field : 1;
  for (std::size_t first = 0; first < hosts; ++first) {
    for (std::size_t second = first + 1; second < field; ++second)
      meetings_.push_back({first, second});
  }
}

std::optional<std::pair<std::size_t, Tournament::Entry>> Tournament::next() const {
  const std::size_t game = first_gap_;
  if (game >= length()) return std::nullopt;
  if (const auto twin = entries_.find(game ^ 1); twin != entries_.end())
    return std::pair(game, Entry{{twin->second.players[Black], twin->second.players[White]}});
  if (plan_.format != Format::Rating)
    return std::pair(game, Entry{meetings_[game / 2 % meetings_.size()]});
  const auto opponent = most_telling_opponent();
  if (!opponent) return std::nullopt;
  return std::pair(game, Entry{{0, *opponent}});
}

// A game between equals tells the most.
std::optional<std::size_t> Tournament::most_telling_opponent() const {
  constexpr int kWastedGames = 6;
  int wasted = 0;
  for (auto last = entries_.rbegin(); last != entries_.rend() && !last->second.is_played_result();
       ++last)
    wasted += int(last->second.outcome.has_value());
  if (wasted >= kWastedGames) return std::nullopt;
  const std::vector<EloEstimate>& all = ratings();
  if (all[0].high - all[0].low <= 2 * plan_.margin) return std::nullopt;
  const auto distance = [&](const EloEstimate& other) { return std::abs(other.elo - all[0].elo); };
  return std::min_element(all.begin() + 1, all.end(),
                          [&](const auto& a, const auto& b) { return distance(a) < distance(b); }) -
         all.begin();
}

const ArenaPlan::Opening& Tournament::opening_of(std::size_t game) const {
  return plan_.openings[game / 2 / meetings_.size() % plan_.openings.size()];
}

void Tournament::record(std::size_t game, const Entry& entry) {
  entries_.insert_or_assign(game, entry);
  while (entries_.count(first_gap_) > 0) ++first_gap_;
  if (entry.outcome) ratings_.clear();
}

std::optional<double> Tournament::anchor_of(std::size_t entrant) const {
  const Seat& seat = plan_.entrants[entrant];
  const bool is_being_rated = plan_.format == Format::Rating && entrant == 0;
  if (seat.external || seat.rating || is_being_rated) return std::nullopt;
  return rating_on(ruleset_of(plan_.variant()).level_ratings, seat.level);
}

bool Tournament::is_anchored() const {
  for (std::size_t entrant = 0; entrant < plan_.entrants.size(); ++entrant) {
    if (anchor_of(entrant)) return true;
  }
  return false;
}

std::vector<Encounter> Tournament::encounters() const {
  std::map<std::size_t, Encounter> pairs;
  for (const auto& [game, entry] : entries_) {
    if (!entry.is_played_result()) continue;
    const Color first = game % 2 == 0 ? White : Black;
    Encounter& pair =
        pairs.try_emplace(game / 2, Encounter{entry.players[first], entry.players[~first], 0, 0})
            .first->second;
    ++pair.games;
    pair.points += entry.points(first);
  }
  std::vector<Encounter> encounters;
  encounters.reserve(pairs.size());
  for (const auto& pair : pairs) encounters.push_back(pair.second);
  return encounters;
}

const std::vector<EloEstimate>& Tournament::ratings() const {
  if (!ratings_.empty()) return ratings_;
  std::vector<std::optional<double>> anchors(plan_.entrants.size());
  for (std::size_t entrant = 0; entrant < anchors.size(); ++entrant)
    anchors[entrant] = anchor_of(entrant);
  if (!is_anchored()) anchors.back() = 0;
  return ratings_ = rate_field(anchors, encounters());
}

}  // namespace rookery
