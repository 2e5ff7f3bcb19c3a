#include "review/reason.hpp"

#include <fmt/core.h>

#include "insight/exchange.hpp"
#include "insight/motifs.hpp"
#include "notation/move_writer.hpp"

namespace rookery {
namespace {

using Moves = std::span<const Move>;

/// In pawns.
constexpr int kNotableLoss = 2;
constexpr std::size_t kPliesOfAQuietLine = 4;

std::string_view noun_for(Motif motif) {
  switch (motif) {
    case Motif::Fork: return "the fork";
    case Motif::Skewer: return "the skewer";
    case Motif::DoubleCheck: return "the double check";
    case Motif::DiscoveredAttack: return "the discovered attack";
    case Motif::TrappedPiece: return "the trapping move";
    default: return "";
  }
}

/// Such as "the fork Nc7+", or the first move alone.
std::string means_of(const Tactic& tactic, const Position& start, Moves line) {
  const std::vector<std::string> sans = line_to_san(start, line);
  for (const auto& [motif, ply] : tactic.findings) {
    if (!noun_for(motif).empty()) return fmt::format("{} {}", noun_for(motif), sans[ply]);
  }
  return sans[0];
}

/// A piece is named only where about its whole worth is won.
std::string spoils_of(const Tactic& tactic, int net_gain) {
  if (!tactic.prize || std::abs(net_gain - kPawnUnits[*tactic.prize]) > 1 || *tactic.prize == Pawn)
    return "material";
  return fmt::format("the {}", name_of(*tactic.prize));
}

std::string shown(const Position& start, Moves line, std::size_t plies) {
  return line_to_text(start, line.first(std::min(plies, line.size())));
}

}  // namespace

std::string reason_against(const Position& position, const ScoredLine& played,
                           const ScoredLine& best) {
  const Move move = played.moves[0];
  const std::string san = to_san(position, move);
  const Position after = position.after(move);
  const Moves reply = Moves(played.moves).subspan(1);
  if (played.score <= -kMateBound && best.score > -kMateBound && !reply.empty())
    return fmt::format("{} allows mate in {}: {}", san, -*moves_to_mate(played.score),
                       line_to_text(after, reply));
  if (best.score >= kMateBound)
    return fmt::format("{} misses mate in {}: {}", san, *moves_to_mate(best.score),
                       line_to_text(position, best.moves));

  const Tactic refutation = tactic_in(after, reply);
  const int taken =
      position.is_capture(move) ? kPawnUnits[position.at(move.victim_square()).role()] : 0;
  const Tactic missed = tactic_in(position, best.moves);
  // Where the best move too gives that much away, it is not this move that loses it.
  const Tactic anyway = tactic_in(position.after(best.moves[0]), Moves(best.moves).subspan(1));
  if (refutation.gain - taken >= kNotableLoss &&
      (refutation.gain > anyway.gain || missed.gain > 0)) {
    return fmt::format("{} loses {} to {}: {}", san, spoils_of(refutation, refutation.gain - taken),
                       means_of(refutation, after, reply), shown(after, reply, refutation.length));
  }
  if (missed.gain - tactic_in(position, played.moves).gain >= kNotableLoss) {
    return fmt::format("{} misses {}, which wins {}: {}", san,
                       means_of(missed, position, best.moves), spoils_of(missed, missed.gain),
                       shown(position, best.moves, missed.length));
  }
  return fmt::format("{} gives up ground, and {} was better: {}", san,
                     to_san(position, best.moves[0]),
                     shown(position, best.moves, kPliesOfAQuietLine));
}

}  // namespace rookery
