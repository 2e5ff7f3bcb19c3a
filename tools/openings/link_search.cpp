#include "link_search.hpp"

#include <algorithm>
#include <cstdlib>

#include "distance.hpp"
#include "insight/exchange.hpp"
#include "rules/legal_moves.hpp"

namespace rookery::openings {
namespace {

/// For each pawn's worth, up to three, of a winning capture that is not made.
constexpr int kMissedGain = 150;
/// For each ply that follows a move which no other opening has.
constexpr int kRareMove = 120;
/// For each ply, and each pawn's worth up to three, that material is not as at the link's start.
constexpr int kImbalance = 40;
// What the distance that is left counts for, when the beam is chosen.
constexpr int kPlyLeft = 300;
constexpr int kWorkLeft = 600;

struct Step {
  Position position;
  Link link;
};

/// A move from one of the beam's steps.
struct Candidate {
  int estimate;
  int oddness;
  std::size_t step;
  Move move;
  Key key;
};

int gain_of(const Position& position, Move move) {
  return position.is_capture(move) ? std::clamp(exchange_gain(position, move), 0, 3) : 0;
}

int balance_of(const Position& position) {
  int balance = 0;
  for (const Role role : kRoles) {
    balance += kPawnUnits[role] *
               (position.pieces(White, role).count() - position.pieces(Black, role).count());
  }
  return balance;
}

std::vector<Candidate> candidates_from(const std::vector<Step>& beam, const LinkGoal& goal,
                                       int plies_left, int first_balance) {
  std::vector<Candidate> candidates;
  for (std::size_t index = 0; index < beam.size(); ++index) {
    const auto& [position, link] = beam[index];
    const MoveList moves = legal_moves(position);
    int best_gain = 0;
    for (const Move move : moves) best_gain = std::max(best_gain, gain_of(position, move));
    for (const Move move : moves) {
      const Position after = position.after(move);
      const auto left = distance_between(after, goal.position);
      if (!left || left->plies > plies_left) continue;
      const Piece piece = position.at(move.from());
      const int rarity = 200 - goal.family.percent(piece, move.landing()) -
                         goal.all.percent(piece, move.landing());
      const int oddness = link.oddness + (best_gain - gain_of(position, move)) * kMissedGain +
                          left->plies * rarity * kRareMove / 200 +
                          std::min(std::abs(balance_of(after) - first_balance), 3) * kImbalance;
      candidates.push_back({oddness + left->plies * kPlyLeft + left->work * kWorkLeft, oddness,
                            index, move, after.key()});
    }
  }
  std::stable_sort(candidates.begin(), candidates.end(),
                   [](const Candidate& a, const Candidate& b) { return a.estimate < b.estimate; });
  return candidates;
}

Step step_of(const Candidate& candidate, const std::vector<Step>& beam) {
  Step step = beam[candidate.step];
  step.position.make(candidate.move);
  step.link.moves.push_back(candidate.move);
  step.link.oddness = candidate.oddness;
  return step;
}

}  // namespace

void Placements::add(const Position& position) {
  ++positions_;
  for (const Square square : position.occupied())
    ++counts_[position.at(square).slot()][square.ordinal()];
}

std::optional<Link> find_link(const Position& from, const LinkGoal& goal, int most_plies,
                              int width) {
  std::vector<Step> beam = {{from, {}}};
  std::unordered_set<Key> seen;
  for (int ply = 1; ply <= most_plies && !beam.empty(); ++ply) {
    std::vector<Step> next;
    for (const Candidate& candidate :
         candidates_from(beam, goal, most_plies - ply, balance_of(from))) {
      if (candidate.key == goal.position.key()) return step_of(candidate, beam).link;
      if (int(next.size()) < width && goal.named.count(candidate.key) == 0 &&
          seen.insert(candidate.key).second)
        next.push_back(step_of(candidate, beam));
    }
    beam = std::move(next);
  }
  return std::nullopt;
}

}  // namespace rookery::openings
