// A module that only the benchmark of reading PGN loads.

#include <string>

#include <emscripten/bind.h>

#include "notation/pgn_reader.hpp"

namespace rookery {
namespace {

/// Reads and checks every move of a PGN file, and returns the number of main-line plies.
double replay_pgn(const std::string& bytes) {
  std::size_t plies = 0;
  PgnReader reader([&](const PgnGame& game) { plies += game.tree.main_line().size(); });
  reader.feed(bytes);
  reader.finish();
  return double(plies);
}

}  // namespace

EMSCRIPTEN_BINDINGS(pgn_replay) {
  emscripten::function("replayPgn", &replay_pgn);
}

}  // namespace rookery
