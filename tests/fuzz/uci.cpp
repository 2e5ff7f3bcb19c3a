#include <algorithm>

#include "base/text.hpp"
#include "fuzz/target.hpp"
#include "rules/legal_moves.hpp"
#include "search/uci_engine.hpp"

namespace rookery::fuzz {
namespace {

std::vector<std::string> uci_seeds() {
  return {
      "uci\nisready\nposition startpos moves e2e4 e7e5\ngo depth 2 searchmoves g1f3 d2d4\nd\nquit",
      ("setoption name UCI_Chess960 value true\nposition fen 1r2k1r1/8/8/8/8/8/P7/1R2K1R1 w GBgb - "
       "0 9 moves e1b1\ngo wtime 100 btime 100 winc 5 binc 5 movestogo 3"),
      "setoption name MultiPV value 3\nsetoption name Level value 2\nucinewgame\ngo nodes 50",
      ("setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value 900\n"
       "position fen 7k/5Q2/6K1/8/8/8/8/8 w - - 0 1\ngo infinite\nstop\ngo movetime 5 mate 1"),
      ("info depth 9 multipv 2 score cp -31 lowerbound nodes 800 time 4 pv d2d4 d7d5\n"
       "info depth 9 multipv 1 score mate 3 pv e2e4 e7e5\nbestmove e2e4 ponder e7e5")};
}

/// Stops every search as soon as it is asked.
struct ImpatientHost : UciHost {
  Milliseconds now() override { return ++time; }
  void write(std::string_view line) override {
    require(line.find('\n') == std::string_view::npos, "an answer stays on its line");
  }
  std::optional<std::string> poll() override { return "stop"; }

  Milliseconds time = 0;
};

/// These do as much work, or take as much memory, as they are told to.
bool is_costly(std::string_view line) {
  constexpr std::array kWords = {"perft", "bench", "hash"};
  const std::string text = to_lower(line);
  return std::any_of(kWords.begin(), kWords.end(),
                     [&](const char* word) { return text.find(word) != text.npos; });
}

void check_uci(std::string_view input) {
  ImpatientHost host;
  UciEngine engine(host, 1);
  engine.handle("setoption name Hash value 1");
  uci::ReportReader reader{Position()};
  for (const std::string_view line : split(input, '\n')) {
    if (!is_costly(line)) engine.handle(std::string(line));
    reader.read(line);
  }
  for (const ScoredLine& line : reader.report().lines) {
    Position position;
    for (const Move move : line.moves) {
      const MoveList legal = legal_moves(position);
      require(std::find(legal.begin(), legal.end(), move) != legal.end(),
              "another engine's line is legal as far as we keep it");
      position.make(move);
    }
  }
}

}  // namespace

Target uci_line_target() {
  return {"uci", check_uci, uci_seeds, 150};
}

}  // namespace rookery::fuzz
