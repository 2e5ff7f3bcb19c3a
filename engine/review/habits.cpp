#include "review/habits.hpp"

#include <algorithm>
#include <cmath>

#include "insight/attack_facts.hpp"
#include "notation/fen.hpp"
#include "notation/move_reader.hpp"

namespace rookery {
namespace {

constexpr Score kDecided = 1000;

/// In the order of `Habit`.
constexpr std::array<HabitWords, names_of(Habit{}).size()> kHabitWords = {{
    {"Allowing mate", "Before you move, list every check that they will have.", "mate"},
    {"Missing mate", "When their king is short of squares, try every check first.", "mate"},
    {"Leaving pieces hanging", "Before you move, ask what they can take afterwards.",
     "hangingPiece"},
    {"Missing free pieces", "After their move, ask what it has left undefended.", "hangingPiece"},
    {"Walking into forks", "Look for two of your pieces that one move could attack.", "fork"},
    {"Missing forks", "Look for two of their pieces that one move could attack.", "fork"},
    {"Walking into pins and skewers", "Notice which of your pieces stand on one line.", "pin"},
    {"Missing pins and skewers", "Notice which of their pieces stand on one line.", "pin"},
    {"Allowing discovered attacks", "Ask what would be attacked if their front piece moved.",
     "discoveredAttack"},
    {"Missing discovered attacks", "Ask what you would attack if your front piece moved.",
     "discoveredAttack"},
    {"Letting pawns promote", "Count the moves that their passed pawn needs.", "promotion"},
    {"Missing promotions", "Count the moves that your passed pawn needs.", "promotion"},
    {"Dropping pawns", "Count attackers and defenders of your pawns, as of your pieces."},
    {"Missing pawns that could be won", "Count attackers and defenders of their pawns."},
    {"Losing material to a forcing line",
     "Follow their checks and captures to the end before you move."},
    {"Missing a forcing line that wins material",
     "Follow your own checks and captures to the end."},
    {"Letting the opponent escape with a draw",
     "When you are ahead, look for their stalemate and perpetual check."},
    {"Positional errors in the opening",
     "Develop, castle and contest the centre before anything else."},
    {"Positional errors in the middlegame",
     "With no tactic in sight, ask what they want, and improve your worst piece."},
    {"Technical errors in the endgame",
     "Bring your king forward, and count before you trade or push a pawn."},
    {"Errors with no simple reason", "Play through the engine's line, and find what it changes."},
}};

/// The most telling first.
constexpr std::array kMaterialMotifs = {
    Motif::HangingPiece,     Motif::Fork,         Motif::Skewer, Motif::DoubleCheck,
    Motif::DiscoveredAttack, Motif::TrappedPiece, Motif::Pin,    Motif::Promotion};

Score score_for(Color side, const ChancesView& view) {
  const Score white = view.score.cp_white.value_or(view.chances > 0 ? kDecided : -kDecided);
  return std::clamp(white, -kDecided, kDecided) * (side == White ? 1 : -1);
}

bool is_missed(ReasonKind kind) {
  return kind == ReasonKind::MissesMate || kind == ReasonKind::MissesMaterial;
}

/// Whether the winning side starts by taking a piece for nothing or for less, other than in a
/// trade. The motif is narrower: it needs a piece with no defender, and a gain that nothing
/// reduces.
bool wins_piece_at_once(const ReviewedMoveView& move) {
  const ReasonView& reason = *move.remarks.reason;
  const auto parsed = parse_fen(move.evidence->fen_before);
  if (!parsed) return false;
  Position position = parsed->position;
  const auto line =
      legal_prefix(position, std::vector<std::string_view>(reason.line.begin(), reason.line.end()));
  const std::size_t capture = is_missed(reason.kind) ? 0 : 1;
  if (line.size() <= capture) return false;
  const auto takes_piece = [&](Move next) {
    return position.officers(~position.turn()).has(next.to());
  };
  if (capture == 1) {
    if (takes_piece(line[0])) return false;
    position = position.after(line[0]);
  }
  return takes_piece(line[capture]) &&
         (line.size() == capture + 1 || is_en_prise(position, line[capture].to()));
}

/// Each of these habits is followed in `Habit` by that of missing the same.
Habit habit_of_allowing(std::optional<Oversight> oversight, std::optional<int> pawns) {
  switch (oversight ? oversight->motif : Motif::Sacrifice) {
    case Motif::Mate: return Habit::AllowsMate;
    case Motif::HangingPiece: return Habit::HangsPieces;
    case Motif::Fork: return Habit::AllowsForks;
    case Motif::Pin:
    case Motif::Skewer: return Habit::AllowsPins;
    case Motif::DoubleCheck:
    case Motif::DiscoveredAttack: return Habit::AllowsDiscoveries;
    case Motif::Promotion: return Habit::AllowsPromotion;
    default: return pawns == 1 ? Habit::DropsPawns : Habit::AllowsCombinations;
  }
}

Habit habit_behind(const ReviewedMoveView& move) {
  const ReasonView& reason = *move.remarks.reason;
  if (reason.kind == ReasonKind::AllowsDraw) return Habit::AllowsDraws;
  if (reason.kind == ReasonKind::Unexplained) return Habit::Unexplained;
  if (reason.kind == ReasonKind::Positional)
    return Habit(int(Habit::DriftsInOpenings) + int(move.phase));
  return Habit(int(habit_of_allowing(oversight_in(move), reason.pawns)) +
               int(is_missed(reason.kind)));
}

}  // namespace

const HabitWords& words_for(Habit habit) {
  return kHabitWords[std::size_t(habit)];
}

MoveScores MoveScores::at(const ReviewView& review, std::size_t index) {
  const ReviewedMoveView& move = review.moves[index];
  const Score played = score_for(move.color, move.eval);
  if (move.remarks.book == true) return {played, played};
  if (move.centipawn_loss && std::abs(played) < kDecided)
    return {played + std::clamp(*move.centipawn_loss, 0, kDecided - played), played};
  if (move.remarks.reason && move.remarks.reason->kind == ReasonKind::MissesMate)
    return {kDecided, played};
  // The best move's own score is not kept, and that after the move before is close to it.
  const ChancesView before =
      index > 0 ? review.moves[index - 1].eval : review.start_eval.value_or(move.eval);
  return {std::max(score_for(move.color, before), played), played};
}

std::vector<Lapse> lapses_in(const ReviewView& review, Color side) {
  std::vector<Lapse> lapses;
  for (std::size_t index = 0; index < review.moves.size(); ++index) {
    const ReviewedMoveView& move = review.moves[index];
    if (move.color != side || !move.remarks.reason || !move.evidence) continue;
    const auto [best, played] = MoveScores::at(review, index);
    if (outlook_of(best) == Outlook::Lost) continue;
    lapses.push_back({int(index) + 1, move.classification, habit_behind(move),
                      int(std::lround(win_percent(best) - win_percent(played)))});
  }
  return lapses;
}

std::optional<Oversight> oversight_in(const ReviewedMoveView& move) {
  if (!move.remarks.reason || !move.evidence) return std::nullopt;
  const ReasonKind kind = move.remarks.reason->kind;
  if (kind <= ReasonKind::MissesMate) return Oversight{Motif::Mate, is_missed(kind)};
  if (kind > ReasonKind::MissesMaterial) return std::nullopt;
  const Texts& shown =
      is_missed(kind) ? move.evidence->best_motifs : move.evidence->refutation_motifs;
  for (const Motif motif : kMaterialMotifs) {
    if (std::count(shown.begin(), shown.end(), name_of(motif)) > 0)
      return Oversight{motif, is_missed(kind)};
  }
  if (wins_piece_at_once(move)) return Oversight{Motif::HangingPiece, is_missed(kind)};
  return std::nullopt;
}

}  // namespace rookery
