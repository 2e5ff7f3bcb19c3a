#include "fuzz/target.hpp"
#include "study/transfer/importer.hpp"

namespace rookery::fuzz {
namespace {

std::vector<std::string> csv_seeds() {
  return {("PuzzleId,FEN,Moves,Rating,Themes\n"
           "a1,4k3/pq3ppp/8/3N4/8/8/5PPP/6K1 b - - 0 1,b7a8 d5c7 e8d7 c7a8,1450,fork short\n"),
          ("\xef\xbb\xbfsep=;\r\nMy puzzles;;\r\n;;\r\n\"Moves\";rating;fen\r\n"
           "\"b7a8 d5c7\";1.450,0;4k3/pq3ppp/8/3N4/8/8/5PPP/6K1 b - - 0 1\r\n"),
          "eco\tname\tpgn\nC60\tRuy López\t1. e4 e5 2. Nf3 Nc6 3. Bb5\n",
          "moves,white,draws,black,population,date\n1. d4,4,2,9,\"Club, \"\"blitz\"\"\",2025-03\n",
          "moves,plans,pawnBreaks\ne4 c5,\"Develop|Castle\nsoon\",d4\n",
          R"({"format": "rookery-study", "version": 1, "records": [
          {"type": "move", "moves": "d2d4", "source": "Mine", "learner": "Ada", "side": "white"},
          {"type": "card", "learner": "Ada", "item": "puzzle:a1", "kind": "puzzle", "due": 20814,
           "stability": 0.2, "difficulty": 6.4, "reviewed": 20813, "reviews": 1, "changedAt": 1},
          {"type": "attempt", "learner": "Ada", "item": "puzzle:a1", "time": 1, "day": 20813},
          {"type": "learner", "learner": "Ada", "rating": 1184.9, "deviation": 262}]})"};
}

/// What would be stored, or nothing if the file is refused.
std::optional<std::vector<std::string>> imported(const std::vector<std::string_view>& pieces) {
  Importer importer({.source = "Fuzz", .learner = "Ada"});
  std::vector<std::string> entries;
  for (const std::string_view& piece : pieces) {
    if (!importer.feed(piece, &piece == &pieces.back())) return std::nullopt;
    for (auto batch = importer.take_batch(); !batch.empty(); batch = importer.take_batch()) {
      for (const ImportEntry& entry : batch)
        entries.push_back(entry.stored.key + '=' + entry.stored.value);
    }
  }
  entries.push_back(json_text(importer.report()));
  return entries;
}

void check_csv(std::string_view input) {
  require(imported({input}) == imported(pieces_of(input)), "a file reads the same in pieces");
}

}  // namespace

Target csv_target() {
  return {"csv", check_csv, csv_seeds, 2000};
}

}  // namespace rookery::fuzz
