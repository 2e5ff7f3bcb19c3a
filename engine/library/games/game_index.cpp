#include "library/games/game_index.hpp"

#include <algorithm>

#include "base/random.hpp"

namespace rookery {
namespace {

/// Only a made-up file has more games than this with the same players, date and moves.
constexpr int kMostCandidates = 64;

bool is_newer(const SharedEntry& a, const SharedEntry& b) {
  return std::pair(a->details.played_at, a->number) > std::pair(b->details.played_at, b->number);
}

std::vector<std::uint64_t> marks_of(const GameEntry& game) {
  std::vector<std::uint64_t> marks;
  for (const auto* text :
       {&game.details.link, &game.details.fingerprint, &game.first_fingerprint}) {
    if (!text->empty()) marks.push_back(seed_from(*text));
  }
  return marks;
}

}  // namespace

void GameIndex::put(SharedEntry entry) {
  SharedEntry& place = by_id_[entry->id];
  if (place) {
    if (!place->is_deleted()) replaced_.insert(place.get());
    deleted_.erase(place->id);
    for (const std::uint64_t mark : marks_of(*place)) by_mark_.erase({mark, place.get()});
  }
  place = std::move(entry);
  for (const std::uint64_t mark : marks_of(*place)) by_mark_.emplace(mark, place.get());
  if (!place->is_deleted()) added_.push_back(place);
  if (place->is_deleted() && !place->is_erased()) deleted_[place->id] = place;
}

const std::vector<SharedEntry>& GameIndex::games() const {
  if (added_.empty() && replaced_.empty()) return games_;
  std::sort(added_.begin(), added_.end(), is_newer);
  std::vector<SharedEntry> merged;
  merged.reserve(size());
  const auto keep = [&](SharedEntry& game) {
    if (replaced_.count(game.get()) == 0) merged.push_back(std::move(game));
  };
  auto old = games_.begin();
  for (SharedEntry& game : added_) {
    const auto place = std::upper_bound(old, games_.end(), game, is_newer);
    std::for_each(std::exchange(old, place), place, keep);
    keep(game);
  }
  std::for_each(old, games_.end(), keep);
  added_.clear();
  replaced_.clear();
  return games_ = std::move(merged);
}

SharedEntry GameIndex::find(const std::string& id) const {
  const auto found = by_id_.find(id);
  return found == by_id_.end() ? nullptr : found->second;
}

SharedEntry GameIndex::copy_of(const GameEntry& game) const {
  if (SharedEntry same = find(game.id)) return same;
  for (const std::uint64_t mark : marks_of(game)) {
    auto other = by_mark_.lower_bound({mark, nullptr});
    for (int left = kMostCandidates; left > 0 && other != by_mark_.end() && other->first == mark;
         --left, ++other) {
      if (other->second->is_copy_of(game)) return find(other->second->id);
    }
  }
  return nullptr;
}

}  // namespace rookery
