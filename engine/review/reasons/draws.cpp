#include "review/reasons/draws.hpp"

#include <algorithm>

#include "insight/replay.hpp"

namespace rookery::reasons {
namespace {

std::string_view way_of(Termination termination) {
  switch (termination) {
    case Termination::Stalemate: return "stalemate";
    case Termination::InsufficientMaterial: return "insufficient material";
    case Termination::FiftyMove:
    case Termination::SeventyFiveMove: return "the fifty-move rule";
    default: return "threefold repetition";
  }
}

/// The side whose every move from the ply `from` up to `to` is a check.
std::optional<Color> checker_in(const Replay& line, std::size_t from, std::size_t to) {
  for (const std::size_t first : {from, from + 1}) {
    bool always = true;
    for (std::size_t ply = first; ply < to; ply += 2) always = always && line.after(ply).in_check();
    if (always) return line.before(first).turn();
  }
  return std::nullopt;
}

}  // namespace

std::optional<Draw> draw_in(Line game, const ScoredLine& line) {
  if (line.score != kDraw) return std::nullopt;
  const Replay replay(game.position(), line.moves);
  for (std::size_t plies = 1; plies <= replay.size(); ++plies) {
    game.play(replay.move(plies - 1));
    for (std::size_t earlier = 0; earlier < plies; ++earlier) {
      if (replay.before(earlier).key() != game.position().key()) continue;
      const std::optional<Color> checker = checker_in(replay, earlier, plies);
      return Draw{plies, checker ? kPerpetualCheck : "repetition", checker};
    }
    const std::optional<Outcome> outcome = game.outcome(DrawRule::Auto);
    if (!outcome || outcome->winner) continue;
    const bool needs_claim = !game.outcome(DrawRule::Claim);
    return Draw{plies, way_of(outcome->termination),
                needs_claim ? std::optional(~replay.us()) : std::nullopt};
  }
  return std::nullopt;
}

}  // namespace rookery::reasons
