#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "storage/store.hpp"

namespace rookery {

/// Reads keys, holds back the changes to them, and commits those all together or not at all.
/// Between its tasks it is plain data, so it may be moved to a pool and back.
class Transaction {
 public:
  explicit Transaction(Store& store) : store_(&store) {}

  /// Reads the keys that it does not know yet, in few round trips.
  Task<> fetch(Texts keys);
  /// What has been put or fetched under the key; otherwise empty.
  [[nodiscard]] const std::string& text(const std::string& key) const;
  Task<std::string> get(std::string key);
  /// Any number of forward ranges of any size, without the transaction's own changes. They are read
  /// in parts, and the commit does not check them.
  [[nodiscard]] Task<Store::Pages> read(std::vector<KeyRange> ranges) const;

  /// The empty text removes the entry. If the key has been fetched, the commit fails with
  /// `Store::kStale` unless it still holds what it did then.
  void put(const std::string& key, std::string text);
  /// For changes to other keys, which are too many to note one by one.
  void add(Batch batch);
  Task<> commit();

 private:
  struct Known {
    std::optional<std::string> stored;
    std::optional<std::string> changed;
  };

  Store* store_;
  std::map<std::string, Known> known_;
  Batch batch_;
};

/// Awaits the task that `try_once` makes, and makes it anew for as long as its commit is stale.
template <class Try>
auto retry_if_stale(Try try_once) -> decltype(try_once()) {
  constexpr int kMostTries = 50;
  for (int tries = 1;; ++tries) {
    auto outcome = co_await attempt(try_once());
    if (outcome || outcome.error().code != Store::kStale) co_return co_await std::move(outcome);
    if (tries == kMostTries) co_await conflict("Others keep changing these records. Try again.");
  }
}

}  // namespace rookery
