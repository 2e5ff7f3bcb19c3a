#include "play/table/assessor.hpp"

#include <algorithm>

namespace rookery {
namespace {

/// A game that falls off the end comes back with its next move or spectator.
constexpr std::size_t kLongestQueue = 256;

std::optional<int> latest_unassessed_ply(const Game& game) {
  for (int ply = game.plies(); ply >= 0; --ply) {
    if (!game.assessment(ply)) return ply;
  }
  return std::nullopt;
}

Assessment assessment_of(const Line& line, Score for_mover, int depth) {
  return {line.position().turn() == White ? for_mover : -for_mover, depth};
}

}  // namespace

void Assessor::consider(const Live& live) {
  if (live->game().board().chess() == nullptr || !latest_unassessed_ply(live->game())) return;
  std::erase(queue_, live);
  queue_.push_front(live);
  if (queue_.size() > kLongestQueue) queue_.pop_back();
  assess_next();
}

Pending Assessor::favour(const Live& live) {
  const auto entry = favoured_.insert(live.get());
  consider(live);
  return Pending([this, entry, live] {
    favoured_.erase(entry);
    if (favoured_.count(live.get()) == 0 && live->game().is_over()) drop(live);
  });
}

void Assessor::drop(const Live& live) {
  std::erase(queue_, live);
  if (current_ != live.get()) return;
  current_ = nullptr;
  // An assessment that is being stored is finished first.
  if (!std::exchange(search_, {})) return;
  is_busy_ = false;
  assess_next();
}

void Assessor::assess_next() {
  while (!is_busy_ && !queue_.empty()) {
    auto next = std::find_if(queue_.begin(), queue_.end(),
                             [&](const auto& live) { return favoured_.count(live.get()) > 0; });
    if (next == queue_.end()) next = queue_.begin();
    const Live live = *next;
    queue_.erase(next);
    if (const auto ply = latest_unassessed_ply(live->game())) assess(live, *ply);
  }
}

void Assessor::assess(const Live& live, int ply) {
  is_busy_ = true;
  current_ = live.get();
  const Line line = live->game().board().chess()->prefix(ply);
  if (const auto outcome = line.outcome(live->game().record().rules.draw_rule))
    return record(live, line, assessment_of(line, outcome->winner ? mated_in(0) : kDraw, 0));
  if (ply == 0 && last_start_ && last_start_->first == line.position())
    return record(live, line, last_start_->second);
  search_ = analyst_.search(
      {line, budget_}, Analyst::Urgency::Spectators, [this, live, line](const auto& report) {
        const Pending finished = std::move(search_);
        if (!report) {
          is_busy_ = false;
          return assess_next();
        }
        const Assessment assessment = assessment_of(line, report->lines[0].score, report->depth);
        if (line.moves().empty()) last_start_ = {line.position(), assessment};
        record(live, line, assessment);
      });
}

void Assessor::record(const Live& live, const Line& line, Assessment assessment) {
  const auto note = [moves = line.moves(), assessment](Game& game, Milliseconds /*now*/) {
    // Moves may have been taken back meanwhile.
    const std::vector<Move>& played = game.board().chess()->moves();
    if (played.size() >= moves.size() && std::equal(moves.begin(), moves.end(), played.begin()))
      game.assess(int(moves.size()), assessment);
    return Result<>();
  };
  live->annotate(note, [this, live](const Result<GameState>& saved) {
    is_busy_ = false;
    if (saved && current_ == live.get()) consider(live);
    assess_next();
  });
}

}  // namespace rookery
