#pragma once

#include <deque>

#include "async/mutex.hpp"
#include "library/games/game_index.hpp"
#include "library/games/user.hpp"
#include "tools/host.hpp"

namespace rookery {

/// One owner's games. Their entries are in memory, and follow what other tabs and processes store.
///
/// An entry is stored under the revision that last changed it. So whatever has happened since a
/// revision is one range of keys.
class Collection {
 public:
  class Change;

  /// What the reviewer is to do here. None of it is stored.
  struct ReviewQueue {
    /// So many of the user's latest games are reviewed unasked.
    std::size_t latest = 0;
    /// These come first.
    std::deque<std::pair<std::string, Profile>> asked;
    std::set<std::string> unreadable;
    /// Why the reviewer has stopped.
    std::optional<Failure> problem;
  };

  Collection(Host& host, std::string owner, std::size_t most_games)
      : host_(host), owner_(std::move(owner)), most_games_(most_games) {}

  /// Reads what has been stored since the last time.
  Task<> catch_up();
  /// Stores what `make` does, whole or not at all. It runs again if another writer was first.
  Task<> change(std::function<Task<>(Change&)> make);

  [[nodiscard]] const std::string& owner() const { return owner_; }
  [[nodiscard]] const GameIndex& index() const { return index_; }
  [[nodiscard]] const auto& games() const { return index_.games(); }
  /// Fails for a deleted game too.
  [[nodiscard]] Result<SharedEntry> find(const std::string& id) const;
  [[nodiscard]] const LibraryUser& user() const { return head_.user; }
  [[nodiscard]] std::optional<Color> side_in(const GameEntry& game) const {
    return sides_.in(game);
  }
  /// The user's own that can be reviewed, the newest first.
  [[nodiscard]] std::vector<SharedEntry> latest(std::size_t count) const;

  /// Both have one text for each game, which is empty where there is none.
  Task<Texts> pgns_of(const std::vector<SharedEntry>& games) const;
  Task<Texts> review_texts_of(const std::vector<SharedEntry>& games) const;
  Task<PgnGame> game_of(SharedEntry game) const;
  Task<KeptReview> review_of(SharedEntry game) const;

  /// After each change, and when the reviewer stops.
  Signal<> changed;
  ReviewQueue reviews;
  /// By the key of a seat's holder, when the table was last searched for games of theirs.
  std::map<std::string, Milliseconds> table_seen_at;

 private:
  struct Head {
    int format = 1;
    std::int64_t revision = 0;
    Spread<LibraryUser> user;

    ROOKERY_FIELDS(format, revision, user)
  };

  [[nodiscard]] std::string key(std::string_view table, std::string_view item) const;
  Task<Texts> texts_in(std::string_view table, const std::vector<SharedEntry>& games) const;
  Task<> read_changes();
  Task<> commit(Change& draft);
  void adopt(Head head, std::string text);

  Host& host_;
  std::string owner_;
  std::size_t most_games_;
  Mutex mutex_;
  Head head_;
  /// As it is stored; empty for a library that has never been written.
  std::string head_text_;
  /// The last revision of which the entry has been read.
  std::int64_t entries_read_ = 0;
  UserSides sides_;
  GameIndex index_;
};

using SharedCollection = std::shared_ptr<Collection>;

[[nodiscard]] tl::unexpected<Failure> not_in_library(std::string_view id);

/// A collection as it will be once the changes so far are stored.
class Collection::Change {
 public:
  explicit Change(const Collection& games) : user(games.user()), games_(games) {}

  /// As in `GameIndex`.
  [[nodiscard]] SharedEntry find(const std::string& id) const;
  [[nodiscard]] SharedEntry copy_of(const GameEntry& game) const;
  Task<PgnGame> game_of(SharedEntry game) const;

  /// An entry without a review takes the stored one away, and an erased one its PGN too.
  [[nodiscard]] Result<> put(GameEntry entry);
  [[nodiscard]] Result<> put(GameEntry entry, std::string pgn);
  [[nodiscard]] Result<> put_review(GameEntry entry, const PgnGame& game, const KeptReview& review);

  LibraryUser user;

 private:
  friend class Collection;

  const Collection& games_;
  std::int64_t revision_ = games_.head_.revision;
  std::size_t size_ = games_.index().size();
  GameIndex index_;
  /// By id.
  std::map<std::string, SharedEntry> entries_;
  std::map<std::string, std::string> pgns_;
  std::map<std::string, std::string> reviews_;
};

}  // namespace rookery
