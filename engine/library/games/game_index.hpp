#pragma once

#include <map>
#include <set>
#include <unordered_map>

#include "library/games/game_entry.hpp"

namespace rookery {

/// Entries in memory: in order, by id, and by what their copies would have in common with them.
class GameIndex {
 public:
  struct NewestFirst {
    bool operator()(const SharedEntry& a, const SharedEntry& b) const {
      return std::pair(a->details.played_at, a->number) >
             std::pair(b->details.played_at, b->number);
    }
  };

  /// In the place of the entry with its id.
  void put(SharedEntry entry);

  /// Without the deleted ones.
  [[nodiscard]] const std::set<SharedEntry, NewestFirst>& games() const { return games_; }
  /// The deleted ones that can still be restored, by id.
  [[nodiscard]] const std::map<std::string, SharedEntry>& deleted() const { return deleted_; }
  /// Both give null if there is none, and may give a deleted one.
  [[nodiscard]] SharedEntry find(const std::string& id) const;
  [[nodiscard]] SharedEntry copy_of(const GameEntry& game) const;

 private:
  std::set<SharedEntry, NewestFirst> games_;
  std::map<std::string, SharedEntry> deleted_;
  std::unordered_map<std::string, SharedEntry> by_id_;
  /// By the hash of a link or a fingerprint.
  std::set<std::pair<std::uint64_t, const GameEntry*>> by_mark_;
};

}  // namespace rookery
