#pragma once

#include <map>
#include <set>
#include <unordered_map>

#include "library/games/game_entry.hpp"

namespace rookery {

/// Entries in memory: in order, by id, and by what their copies would have in common with them.
class GameIndex {
 public:
  /// In the place of the entry with its id.
  void put(SharedEntry entry);

  /// The newest first, and without the deleted ones. It holds until the next `put`.
  [[nodiscard]] const std::vector<SharedEntry>& games() const;
  [[nodiscard]] std::size_t size() const {
    return games_.size() + added_.size() - replaced_.size();
  }
  /// The deleted ones that can still be restored, by id.
  [[nodiscard]] const std::map<std::string, SharedEntry>& deleted() const { return deleted_; }
  /// Both give null if there is none, and may give a deleted one.
  [[nodiscard]] SharedEntry find(const std::string& id) const;
  [[nodiscard]] SharedEntry copy_of(const GameEntry& game) const;

 private:
  // A search reads an array several times as fast as a tree. Changes wait until it is next read.
  mutable std::vector<SharedEntry> games_;
  mutable std::vector<SharedEntry> added_;
  mutable std::set<const GameEntry*> replaced_;
  std::map<std::string, SharedEntry> deleted_;
  std::unordered_map<std::string, SharedEntry> by_id_;
  /// By the hash of a link or a fingerprint.
  std::set<std::pair<std::uint64_t, const GameEntry*>> by_mark_;
};

}  // namespace rookery
