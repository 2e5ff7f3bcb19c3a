#include "human/situation.hpp"

#include "insight/structure.hpp"

namespace rookery::human {

Situation::Situation(const Line& game)
    : line(game),
      position(game.position()),
      us(position.turn()),
      ours(position, us),
      theirs(position, ~us),
      chances(position, ours, theirs),
      passed_pawns(pawn_structure(position, us).passed),
      their_passed_pawns(pawn_structure(position, ~us).passed) {
  if (!position.in_check()) threats = Chances(position.after({}), theirs, ours);
  Position earlier = line.start();
  for (std::size_t ago = line.moves().size(); const Move move : line.moves()) {
    if (ago == 2) last_turn = earlier;
    if (--ago < recent.size() && move)
      recent[ago] = {move, earlier.at(move.from()).role(), earlier.is_capture(move)};
    earlier.advance(move);
  }
}

}  // namespace rookery::human
