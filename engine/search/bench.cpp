#include "search/bench.hpp"

#include <array>

#include "notation/fen.hpp"
#include "search/searcher.hpp"

namespace rookery {
namespace {

constexpr std::array kPositions = {
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/2NBPN2/PP3PPP/R1BQ1RK1 w - - 0 8",
    "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
    "r1bq1r1k/1pp1n1pp/1p1p4/4p2Q/4Pp2/1BNP4/PPP2PPP/3R1RK1 w - - 2 14",
    "rn1q1rk1/1p2bppp/p2pbn2/4p3/4P3/1NN1BP2/PPPQ2PP/2KR1B1R b - - 4 10",
    "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9",
    "2r2rk1/5ppp/p3p3/1p1nP3/3N4/P7/1P3PPP/2RR2K1 w - - 0 24",
    "8/5pk1/4q1p1/3p3p/3Q3P/4P1P1/5PK1/8 b - - 3 41",
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
    "8/3k4/1p1b2p1/p2P1p2/P1K2P1p/1P3N1P/6P1/8 w - - 0 45",
    "8/pp3k2/2p3p1/5p2/2PP1P2/6P1/P4K2/8 w - - 0 35",
};

}  // namespace

std::uint64_t run_bench(int depth) {
  Searcher searcher;
  TimelessHost host;
  std::uint64_t nodes = 0;
  for (const char* fen : kPositions) {
    nodes += searcher.search({Line(parse_fen(fen)->position), {.depth = depth}}, host).nodes;
  }
  return nodes;
}

}  // namespace rookery
