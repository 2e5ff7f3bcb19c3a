#include "arena/tournament.hpp"

#include <algorithm>
#include <cmath>

#include "arena/scale.hpp"

namespace rookery {

bool Tournament::Entry::is_forfeit() const {
  return outcome && (outcome->termination == Termination::Forfeit ||
                     outcome->termination == Termination::Timeout);
}

bool Tournament::Entry::has_result() const {
  return outcome && outcome->termination != Termination::Aborted;
}

double Tournament::Entry::points(Color side) const {
  return outcome->winner ? double(outcome->winner == side) : 0.5;
}

Tournament::Tournament(const ArenaPlan& plan) : plan_(plan) {
  if (plan.format == Format::Puzzles) solvers_.resize(plan.entrants.size());
  const std::size_t field = plan.format == Format::Rating ? 2 : plan.entrants.size();
  const std::size_t hosts = plan.format == Format::RoundRobin ? field : 1;
  for (std::size_t first = 0; first < hosts; ++first) {
    for (std::size_t second = first + 1; second < field; ++second)
      meetings_.push_back({first, second});
  }
}

std::size_t Tournament::length() const {
  return std::size_t(plan_.pairs) *
         (plan_.format == Format::Puzzles ? plan_.entrants.size() : 2 * meetings_.size());
}

std::optional<std::pair<std::size_t, Tournament::Entry>> Tournament::next() const {
  const std::size_t game = first_gap_;
  if (game >= length()) return std::nullopt;
  if (const auto& puzzle = opening_of(game).puzzle) {
    Entry entry{{kPuzzle, kPuzzle}};
    entry.players[puzzle->solver] = game % plan_.entrants.size();
    return std::pair(game, entry);
  }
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
  for (auto last = entries_.rbegin(); last != entries_.rend() && !last->second.has_result(); ++last)
    wasted += int(last->second.outcome.has_value());
  if (wasted >= kWastedGames) return std::nullopt;
  const std::vector<EloEstimate>& all = ratings();
  const EloEstimate& own = all[0];
  if (own.high - own.low <= 2 * plan_.margin) return std::nullopt;
  const auto by_rating = [](const auto& a, const auto& b) { return a.elo < b.elo; };
  const auto [weakest, strongest] = std::minmax_element(all.begin() + 1, all.end(), by_rating);
  if (own.high < weakest->elo || own.low > strongest->elo) return std::nullopt;
  // A rated opponent is the scale itself, where a level has only been measured on it.
  constexpr double kPreferenceForRated = 100;
  const auto distance = [&](std::size_t other) {
    return std::abs(all[other].elo - own.elo) -
           (plan_.entrants[other].rating ? kPreferenceForRated : 0);
  };
  std::size_t nearest = 1;
  for (std::size_t other = 2; other < all.size(); ++other) {
    if (distance(other) < distance(nearest)) nearest = other;
  }
  return nearest;
}

const ArenaPlan::Opening& Tournament::opening_of(std::size_t game) const {
  if (plan_.format == Format::Puzzles) return plan_.openings[game / plan_.entrants.size()];
  return plan_.openings[game / 2 / meetings_.size() % plan_.openings.size()];
}

void Tournament::record(std::size_t game, const Entry& entry) {
  entries_.insert_or_assign(game, entry);
  while (entries_.count(first_gap_) > 0) ++first_gap_;
  if (entry.outcome) ratings_.clear();
  if (const auto& puzzle = opening_of(game).puzzle; puzzle && entry.has_result())
    solvers_[entry.players[puzzle->solver]].add(*puzzle, entry.outcome->winner == puzzle->solver);
}

std::optional<double> Tournament::anchor_of(std::size_t entrant) const {
  const bool is_being_rated =
      (plan_.format == Format::Rating && entrant == 0) ||
      (entrant < plan_.setups.size() && plan_.setups[entrant].is_unknown.value_or(false));
  return is_being_rated ? std::nullopt : known_strength(plan_.entrants[entrant], plan_.variant());
}

bool Tournament::is_anchored() const {
  for (std::size_t entrant = 0; entrant < plan_.entrants.size(); ++entrant) {
    if (anchor_of(entrant)) return true;
  }
  return plan_.format == Format::Puzzles;
}

std::vector<Encounter> Tournament::encounters() const {
  std::map<std::size_t, Encounter> pairs;
  for (const auto& [game, entry] : entries_) {
    if (!entry.has_result()) continue;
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

std::vector<EloEstimate> Tournament::rate_by_games() const {
  std::vector<std::optional<double>> anchors(plan_.entrants.size());
  for (std::size_t entrant = 0; entrant < anchors.size(); ++entrant)
    anchors[entrant] = anchor_of(entrant);
  if (!is_anchored()) anchors.back() = 0;
  std::vector<EloEstimate> estimates = rate_field(anchors, encounters());
  if (!is_anchored()) return estimates;
  for (auto& [elo, low, high] : estimates) {
    for (double* strength : {&elo, &low, &high}) *strength = rating_for(*strength, plan_.variant());
  }
  return estimates;
}

const std::vector<EloEstimate>& Tournament::ratings() const {
  if (!ratings_.empty()) return ratings_;
  if (plan_.format != Format::Puzzles) return ratings_ = rate_by_games();
  for (const SuiteRating& solver : solvers_) ratings_.push_back(solver.estimate());
  return ratings_;
}

}  // namespace rookery
