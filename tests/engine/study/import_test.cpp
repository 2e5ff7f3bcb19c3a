#include "study/transfer/batches.hpp"
#include "study/transfer/importer.hpp"
#include "support/chess.hpp"
#include "support/fake_host.hpp"

namespace rookery {
namespace {

ImportCounts import_into(FakeHost& host, const std::string& text, int most_puzzles) {
  Importer importer({.source = "Club"});
  EXPECT_EQ(refusal(importer.feed(text, true)), "");
  const Call call{{}, host.ports};
  return host.finish(store_batch(call, {importer.take_batch(), most_puzzles})).value();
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

TEST(Import, TakesNoMorePuzzlesThanThereIsRoomFor) {
  FakeHost host;
  std::string text;
  for (const char* moves : {"e2e4 e7e5", "d2d4 d7d5", "c2c4 c7c5"})
    text += std::string(kStart) + "," + moves + "\n";
  for (const int added : {2, 0}) {
    const ImportCounts counts = import_into(host, text, 2);
    EXPECT_THAT((std::array{counts.added, counts.known, counts.refused}),
                ElementsAre(added, 2 - added, 1));
  }
}

TEST(Import, KeepsTwoPuzzlesThatShareAnIdAndKnowsBothAgain) {
  FakeHost host;
  const std::string start = std::string("one,") + kStart;
  const std::string text = start + ",e2e4 e7e5\n" + start + ",d2d4 d7d5\n";
  EXPECT_EQ(import_into(host, text, 10).added, 2);
  EXPECT_EQ(import_into(host, text, 10).known, 2);
}

TEST(Export, HoldsNeitherOwnersNorTheEntriesOfOtherFeatures) {
  FakeHost host;
  for (const std::string space : {"O", "a", "archive", "c", "game", "u", "usage"})
    host.store.entries[space + "\tkey\t"] = space;
  const Collection no_games(host.ports, "Ada", 0);
  EXPECT_EQ(host.finish(export_piece(host.store, no_games, ""))->text,
            "{\"format\":\"rookery-study\",\"version\":1,\"records\":[\na,\nc,\nu\n]}\n");
}

}  // namespace
}  // namespace rookery
