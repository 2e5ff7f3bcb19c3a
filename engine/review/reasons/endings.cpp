// The reasons in which a line ends the game: mates and draws.

#include <fmt/format.h>

#include "insight/phrases.hpp"
#include "insight/winning_lines.hpp"
#include "notation/letters.hpp"
#include "notation/move_writer.hpp"
#include "review/evaluation.hpp"
#include "review/reasons/draws.hpp"
#include "review/reasons/kinds.hpp"

namespace rookery::reasons {

std::optional<Reason> allowed_mate(const Error& error) {
  const Replay& line = error.played;
  const auto mate = error.evidence.played.score <= -kMateBound ? mate_in(line, 1) : std::nullopt;
  if (!mate) return std::nullopt;
  const Square entry = line.move(1).to();
  std::string claim = fmt::format("{} allows {}", error.san, *mate);
  if (error.ignores_threat()) {
    claim += ", because it ignores the threat of " + to_san(line.after(0), line.move(1));
  } else if (error.unguards(entry)) {
    claim += fmt::format(", because {} no longer guards {}",
                         the_piece(line.before(0), line.move(0).from()), name_of(entry));
  }
  return error.shown_by_played(ReasonKind::AllowsMate, line.size(), claim);
}

std::optional<Reason> missed_mate(const Error& error) {
  const auto mate = error.evidence.best.score >= kMateBound ? mate_in(error.best, 0) : std::nullopt;
  if (!mate) return std::nullopt;
  return error.shown_by_best(ReasonKind::MissesMate, error.best.size(),
                             fmt::format("{} misses {}", error.san, *mate));
}

std::optional<Reason> allowed_draw(const Error& error) {
  const std::optional<Draw> draw = draw_in(error.evidence.before, error.evidence.played);
  if (!draw) return std::nullopt;
  const Score best = error.evidence.best.score;
  const std::string lost = best >= kMateBound ? fmt::format("mate in {}", *moves_to_mate(best))
                           : outlook_of(best) == Outlook::Winning ? "a winning position"
                                                                  : "the advantage";
  const std::string result =
      draw->by == ~error.mover
          ? fmt::format("lets {} draw by {}", title_of(~error.mover), draw->way)
      : draw->plies == 1 ? fmt::format("draws at once by {}", draw->way)
                         : fmt::format("leads to a draw by {}", draw->way);
  return error.shown_by_played(ReasonKind::AllowsDraw, draw->plies,
                               fmt::format("{} {}, and throws away {}", error.san, result, lost));
}

}  // namespace rookery::reasons
