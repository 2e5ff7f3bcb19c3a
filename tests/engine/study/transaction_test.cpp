#include "storage/transaction.hpp"

#include "support/chess.hpp"
#include "support/fake_host.hpp"

namespace rookery {
namespace {

Task<> add_stroke(Store& store) {
  Transaction transaction(store);
  transaction.put("count\t", co_await transaction.get("count\t") + "|");
  co_await transaction.commit();
}

Task<> add_stroke_surely(Store& store) {
  return retry_if_stale([&store] { return add_stroke(store); });
}

/// Notes the size of each read.
struct WatchedStore : MemoryStore {
  using MemoryStore::MemoryStore;

  Pending read(std::vector<KeyRange> ranges, std::function<void(Result<Pages>)> done) override {
    ++reads;
    for (const KeyRange& range : ranges) longest_range = std::max(longest_range, range.limit);
    return MemoryStore::read(std::move(ranges), std::move(done));
  }

  int reads = 0;
  std::size_t longest_range = 0;
};

TEST(Transaction, ThoseThatOverlapAllTakeEffect) {
  FakeHost host;
  std::vector<Pending> running(5);
  for (Pending& one : running) one = start(add_stroke_surely(host.store));
  host.pass(0);
  EXPECT_EQ(host.store.entries["count\t"], "|||||");
}

TEST(Transaction, IsNotTriedAgainAfterAnyOtherFailure) {
  FakeHost host;
  host.store.is_full = true;
  EXPECT_EQ(refusal(host.finish(add_stroke_surely(host.store))), "The disk is full.");
  EXPECT_THAT(host.store.entries, IsEmpty());
}

TEST(Transaction, ReadsManyKeysTogetherAndALongRangeInParts) {
  FakeClock clock;
  WatchedStore store(clock);
  Texts keys;
  for (int index = 0; index < 2500; ++index)
    store.entries[keys.emplace_back(make_key({"move", sortable(index)}))] = "e4";
  Transaction transaction(store);
  EXPECT_EQ(refusal(clock.finish(transaction.fetch(keys))), "");
  EXPECT_EQ(transaction.text(keys.back()), "e4");
  EXPECT_EQ(store.reads, 3);
  EXPECT_EQ(clock.finish(transaction.read({KeyRange::under("move\t")}))->at(0).size(), keys.size());
  EXPECT_EQ(store.longest_range, 1000U);
}

}  // namespace
}  // namespace rookery
