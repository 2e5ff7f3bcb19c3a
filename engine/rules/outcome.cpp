#include "rules/outcome.hpp"

#include <fmt/format.h>

namespace rookery {
namespace {

bool has_mating_material(const Position& position, Color color) {
  const SquareSet men = position.pieces(color) - position.pieces(King);
  const SquareSet knights = position.pieces(Knight);
  const SquareSet bishops = position.pieces(Bishop);
  if (!men) return false;
  if (men - knights - bishops) return true;
  if (men & knights) {
    // A lone knight mates only a king hemmed in by its own men, and a queen would take the knight.
    return men.several() ||
           position.pieces(~color) - position.pieces(King) - position.pieces(Queen);
  }
  // Bishops of one colour need something that can block a flight square of the other colour.
  return bishops.on_both_colours() || knights || position.pieces(Pawn);
}

bool king_can_reach_a_pawn(const Position& position, Color color) {
  const SquareSet prey = position.pieces(~color, Pawn);
  const SquareSet barred = position.pieces(color, Pawn) | attacks::pawns(~color, prey);
  SquareSet region = position.pieces(color, King);
  for (SquareSet known; known != region;) {
    known = region;
    for (const Square square : known) region |= attacks::king(square) - barred;
  }
  return bool(region & prey);
}

bool is_locked_pawn_ending(const Position& position) {
  if (position.officers(White) || position.officers(Black)) return false;
  const SquareSet white = position.pieces(White, Pawn);
  const SquareSet black = position.pieces(Black, Pawn);
  const bool blocked = !((white.advanced(White) | black.advanced(Black)) - white - black);
  const bool can_capture =
      (attacks::pawns(White, white) & black) || position.en_passant().on_board();
  return blocked && !can_capture && !king_can_reach_a_pawn(position, White) &&
         !king_can_reach_a_pawn(position, Black);
}

}  // namespace

std::string_view result_of(const std::optional<Outcome>& outcome) {
  if (!outcome || outcome->termination == Termination::Aborted) return "*";
  if (!outcome->winner) return "1/2-1/2";
  return *outcome->winner == White ? "1-0" : "0-1";
}

std::string describe(const Outcome& outcome, const Terms& terms) {
  const auto won = [&](std::string_view how) {
    return fmt::format("{} wins {}.", terms.sides[outcome.winner.value_or(White)], how);
  };
  switch (outcome.termination) {
    case Termination::Checkmate: return won("by checkmate");
    case Termination::Resignation: return won("by resignation");
    case Termination::Forfeit: return won("by forfeit");
    case Termination::Adjudication: return won("by adjudication");
    case Termination::Timeout:
      return outcome.winner
                 ? won("on time")
                 : fmt::format("Draw: time ran out, but the opponent cannot {}.", terms.goal);
    case Termination::Stalemate: return "Draw by stalemate.";
    case Termination::Threefold: return "Draw by threefold repetition.";
    case Termination::Fivefold: return "Draw by fivefold repetition.";
    case Termination::FiftyMove: return "Draw by the fifty-move rule.";
    case Termination::SeventyFiveMove: return "Draw by the seventy-five-move rule.";
    case Termination::InsufficientMaterial: return "Draw: neither side can mate.";
    case Termination::Agreement: return "Draw by agreement.";
    case Termination::FourInARow: return won("with four in a row");
    case Termination::BoardFull: return "Draw: the board is full.";
    case Termination::Aborted: break;
  }
  return "The game was aborted.";
}

bool can_mate(const Position& position, Color color) {
  return has_mating_material(position, color) && !is_locked_pawn_ending(position);
}

}  // namespace rookery
