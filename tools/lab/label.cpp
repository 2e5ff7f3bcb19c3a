#include <cstdlib>

#include <fmt/core.h>

#include "arena/openings.hpp"
#include "lab.hpp"
#include "notation/fen.hpp"
#include "search/move_picker.hpp"

namespace rookery::lab {
namespace {

constexpr int kRandomOpeningPlies = 6;
// The odd random move brings in the lopsided positions that a search meets and good play does not.
constexpr int kOneRandomMoveIn = 40;
constexpr Score kDecided = 900;
constexpr int kShufflingPlies = 30;

Result<> label_game(UciClient& engine, int depth, Random& random) {
  if (auto ready = engine.new_game(false); !ready) return ready;
  Line line = random_opening(kRandomOpeningPlies + random.below(2), random);
  while (!line.outcome(DrawRule::Auto) && line.position().halfmove_clock() < kShufflingPlies) {
    const Position& position = line.position();
    const auto answer = engine.search({Line(position), {.depth = depth}});
    if (!answer) return fail(answer.error());
    if (answer->report.lines.empty()) return fail("engine_failed", "The engine gave no score.");
    const Score score = answer->report.lines[0].score;
    if (std::abs(score) > kDecided) break;
    if (!position.in_check() && !is_noisy(position, answer->move)) {
      fmt::print("{};{}\n", to_fen(position), position.turn() == White ? score : -score);
    }
    line.play(random.below(kOneRandomMoveIn) == 0 ? random_move(position, random) : answer->move);
  }
  return {};
}

}  // namespace

Result<> label(const LabelOptions& options) {
  auto engine = UciClient::start(options.engine);
  if (!engine) return fail(engine.error());
  Random random(options.seed);
  for (int game = 0; game < options.games; ++game) {
    if (auto done = label_game(*engine, options.depth, random); !done) return done;
  }
  return {};
}

}  // namespace rookery::lab
