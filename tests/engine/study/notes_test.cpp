#include "study/notes.hpp"

#include "play/table/ports.hpp"
#include "study/importer.hpp"
#include "support/chess.hpp"
#include "support/fake_host.hpp"

namespace rookery {
namespace {

Result<> count_up(Notes& notes) {
  notes.put("count\t", notes.text("count\t") + "|");
  return {};
}

TEST(Notes, EditsThatOverlapAllTakeEffect) {
  FakeHost host;
  int finished = 0;
  std::vector<Pending> edits(5);
  for (Pending& edit : edits)
    edit = Notes::edit(host, count_up, [&](const Result<>& done) { finished += int(bool(done)); });
  host.pass(0);
  EXPECT_EQ(finished, 5);
  EXPECT_EQ(host.notes["count\t"], "|||||");
}

TEST(Notes, AnEditThatFailsOrCannotBeStoredChangesNothing) {
  FakeHost host;
  std::vector<std::string> refusals;
  const auto hear = [&](const Result<>& done) { refusals.push_back(refusal(done)); };
  const Pending refused = Notes::edit(
      host,
      [](Notes& notes) {
        return count_up(notes).and_then([] { return Result<>(conflict("No.")); });
      },
      hear);
  host.pass(0);
  host.disk_is_full = true;
  const Pending unstored = Notes::edit(host, count_up, hear);
  host.pass(0);
  EXPECT_THAT(refusals, ElementsAre("No.", "The disk is full."));
  EXPECT_THAT(host.notes, IsEmpty());
}

/// Sees how much work each step on the host's own thread is given.
struct WatchfulHost : FakeHost, Pool {
  Pending read(const std::vector<Range>& ranges, std::function<void(Result<Pages>)> done) override {
    return FakeHost::read(ranges, [this, done](const Result<Pages>& pages) {
      for (const std::vector<Note>& page : *pages)
        longest_read = std::max(longest_read, page.size());
      done(pages);
    });
  }

  Pending run(std::function<void()> work, std::function<void(Result<>)> done) override {
    return after(0, [this, work, done] {
      is_on_pool = true;
      work();
      is_on_pool = false;
      done({});
    });
  }

  std::size_t longest_read = 0;
  bool is_on_pool = false;
};

TEST(Notes, AnEditOfManyReadsThemInPartsAndRunsOnThePool) {
  for (const std::size_t count : {10U, 12'345U}) {
    WatchfulHost host;
    for (std::size_t index = 0; index < count; ++index)
      host.notes["move\t" + std::to_string(index)] = "e4";
    std::size_t seen = 0;
    bool ran_on_pool = false;
    const auto count_moves = [&](Notes& notes) {
      seen = notes.under("move\t").size();
      ran_on_pool = host.is_on_pool;
      return Result<>();
    };
    const Pending edit =
        Notes::edit(host, count_moves, [](const Result<>& /*done*/) {}, {&host, false});
    host.pass(0);
    EXPECT_EQ(seen, count);
    EXPECT_LE(host.longest_read, 1000U);
    EXPECT_EQ(ran_on_pool, count > 1000);
  }
}

TEST(RowReader, ReadsTheSameFromPiecesOfAnySize) {
  const std::string text = "a,\"b \"\"1\"\",\n2\" ,c\n\n,,\n\"never closed,d\n =\"007\",\"e\",,\n";
  for (std::size_t size = 1; size <= text.size(); ++size) {
    RowReader reader(',');
    std::vector<std::string> rows;
    for (std::size_t at = 0; at < text.size(); at += size) {
      for (const Row& row : reader.feed(text.substr(at, size), at + size >= text.size()))
        rows.push_back(std::to_string(row.line) + " " + join(row.cells, "|"));
    }
    EXPECT_THAT(rows, ElementsAre("1 a|b \"1\",\n2|c", "5 \"never closed|d", "6 007|e")) << size;
  }
}

TEST(Shelving, TakesNoMorePuzzlesThanThereIsRoomFor) {
  FakeHost host;
  Importer importer({.source = "three"});
  std::string text;
  for (const char* moves : {"e2e4 e7e5", "d2d4 d7d5", "c2c4 c7c5"})
    text += std::string(kStart) + "," + moves + "\n";
  ASSERT_EQ(refusal(importer.feed(text, true)), "");
  Stored stored;
  const auto store = [&, entries = importer.take_batch()](Notes& notes) {
    stored = store_entries(notes, entries, 2);
    return Result<>();
  };
  for (const int added : {2, 0}) {
    const Pending edit = Notes::edit(host, store, [](const Result<>& /*done*/) {});
    host.pass(0);
    EXPECT_THAT((std::array{stored.added, stored.known, stored.refused}),
                ElementsAre(added, 2 - added, 1));
  }
}

}  // namespace
}  // namespace rookery
