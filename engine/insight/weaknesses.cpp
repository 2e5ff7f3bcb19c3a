#include "insight/weaknesses.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/short_sort.hpp"
#include "insight/attack_facts.hpp"
#include "insight/phrases.hpp"
#include "insight/structure.hpp"
#include "notation/letters.hpp"

namespace rookery {
namespace {

struct Inspection {
  const Position& position;
  Color side;
  const Position& earlier;
  std::string_view us = title_of(side);
  std::string_view them = title_of(~side);
  std::vector<Weakness> found;

  /// From 0, as its owner sees the board.
  [[nodiscard]] int advance_of(Square square) const {
    return square.seen_by(position.at(square).color()).rank();
  }
  [[nodiscard]] SquareSet minor_pieces(Color color) const {
    return position.pieces(color, Knight) | position.pieces(color, Bishop);
  }

  void inspect_king();
  void inspect_ending_king();
  void inspect_pawns();
  void inspect_own_pieces();
  void inspect_enemy_pieces();
};

void Inspection::inspect_king() {
  const Square king = position.king(side);
  const KingSafety safety = king_safety(position, side);
  const SquareSet attackers = safety.attackers - position.pieces(King);
  if ((attackers & position.officers(~side)).several())
    found.push_back(
        {Weakness::KingUnderAttack, 0, attackers.count(),
         fmt::format("exposes {}'s king to {}", us, the_pieces_on(position, attackers))});
  const SquareSet diagonal = attacks::bishop(king, position.pieces(Pawn) | position.pieces(side));
  if (const Square flank = Square::at(7, 3).seen_by(side);
      king == Square::at(4, 0).seen_by(side) && diagonal.has(flank))
    found.push_back({Weakness::OpenKingDiagonal, 0, 1,
                     fmt::format("opens the diagonal from {} to {}'s king", name_of(flank), us)});
  if (position.castling_rooks(side)) return;
  if (earlier.castling_rooks(side) && king.file() >= 3 && king.file() <= 5)
    found.push_back({Weakness::LostCastling, 0, 1,
                     fmt::format("leaves {}'s king on {}, unable to castle", us, name_of(king))});
  for (const Square file :
       safety.exposed_files - open_files(earlier) - half_open_files(earlier, side))
    found.push_back({Weakness::OpenKingFile, 0, safety.exposed_files.count(),
                     fmt::format("leaves {}'s king with no pawn on the {}-file to cover it", us,
                                 file_letter(file.file()))});
  if (const int pawns = safety.shield.count(); pawns < 2)
    found.push_back({Weakness::ThinKingCover, 0, 2 - pawns,
                     fmt::format("leaves {}'s king with {} in front of it", us,
                                 pawns == 0 ? "no pawn" : "only one pawn")});
}

void Inspection::inspect_ending_king() {
  const Square own = position.king(side);
  const Square other = position.king(~side);
  const auto activity = [&](Square king) {
    return std::min(advance_of(king), 5) + std::min(king.file(), 7 - king.file());
  };
  if (const int lead = activity(other) - activity(own); lead >= 2)
    found.push_back({Weakness::PassiveKing, 0, lead / 2,
                     fmt::format("leaves {}'s king on {} less active than {}'s on {}", us,
                                 name_of(own), them, name_of(other))});
}

void Inspection::inspect_pawns() {
  constexpr int kUnderWay = 3;
  constexpr int kFarAdvanced = 5;
  for (const Square pawn : pawn_structure(position, ~side).passed) {
    const std::string square = name_of(pawn);
    const bool is_new = !(pawn_structure(earlier, ~side).passed & SquareSet::of_file(pawn.file()));
    if (is_new && (advance_of(pawn) >= kUnderWay || position.officers(side).count() <= 1))
      found.push_back({Weakness::PassedPawn, pawn.file(), 1,
                       fmt::format("gives {} a passed pawn on {}", them, square)});
    if (advance_of(pawn) >= kFarAdvanced)
      found.push_back({Weakness::FarPassedPawn, pawn.file(), advance_of(pawn),
                       fmt::format("gives {} a far-advanced passed pawn on {}", them, square)});
  }
  const SquareSet centre = (SquareSet::of_file(3) | SquareSet::of_file(4)) &
                           (SquareSet::of_rank(3) | SquareSet::of_rank(4));
  if (const SquareSet theirs = position.pieces(~side, Pawn) & centre;
      theirs.several() && !(position.pieces(side, Pawn) & centre))
    found.push_back({Weakness::PawnCentre, 0, 1,
                     fmt::format("gives {} the centre, with pawns on {} and {}", them,
                                 name_of(theirs.first()), name_of(theirs.last()))});
  const PawnStructure pawns = pawn_structure(position, side);
  for (const Square pawn : position.pieces(side, Pawn) - pawns.passed) {
    const auto add = [&](Weakness::Kind kind, const std::string& what) {
      found.push_back({kind, pawn.file(), 1, fmt::format("leaves {} with {}", us, what)});
    };
    const bool is_isolated = pawns.isolated.has(pawn);
    if (pawns.doubled.has(pawn)) {
      add(Weakness::DoubledPawns,
          fmt::format("doubled{} pawns on the {}-file", is_isolated ? ", isolated" : "",
                      file_letter(pawn.file())));
    } else if (is_isolated) {
      add(Weakness::IsolatedPawn, "an isolated pawn on " + name_of(pawn));
    }
    if (pawns.backward.has(pawn) &&
        half_open_files(position, ~side).has(Square::at(pawn.file(), 0)))
      add(Weakness::BackwardPawn, "a backward pawn on " + name_of(pawn));
  }
}

void Inspection::inspect_own_pieces() {
  const SquareSet home = SquareSet::of_rank(home_rank(side));
  for (const Square square : position.officers(side)) {
    const Role role = position.at(square).role();
    const std::string piece = owned_piece_on(position, square);
    if (!home.has(square) && !safe_squares(position, square))
      found.push_back({Weakness::TrappedPiece, role, 1, "leaves " + piece + " with no safe move"});
    else if (role == Bishop && scope_of(position, square) == 0)
      found.push_back({Weakness::ShutInBishop, 0, 1, "leaves " + piece + " shut in"});
    const std::optional<Pin> pin = pin_of(position, square);
    if (pin && position.at(pin->shielded).role() >= Queen)
      found.push_back(
          {Weakness::PinnedPiece, role, 1,
           fmt::format("leaves {} pinned to {}", piece, the_piece(position, pin->shielded))});
  }
  const int lag = (minor_pieces(side) & home).count() -
                  (minor_pieces(~side) & SquareSet::of_rank(home_rank(~side))).count();
  if (lag >= 2)
    found.push_back({Weakness::SlowDevelopment, 0, lag,
                     fmt::format("leaves {} {} behind in development", us, counted(lag, "piece"))});
}

void Inspection::inspect_enemy_pieces() {
  const SquareSet own_pawns = position.pieces(side, Pawn);
  for (const Square rook : position.pieces(~side, Rook)) {
    const SquareSet file = SquareSet::of_file(rook.file());
    if (advance_of(rook) == 6)
      found.push_back({Weakness::RookOnSeventh, 0, 1,
                       fmt::format("gets {}'s rook to the {} rank", them,
                                   side == White ? "second" : "seventh")});
    else if (!(file &
               (position.pieces(Pawn) | (position.pieces(side) & position.straight_sliders()))))
      found.push_back(
          {Weakness::OpenFile, 0, 1,
           fmt::format("gives {}'s rook the open {}-file", them, file_letter(rook.file()))});
  }
  for (const Square knight : position.pieces(~side, Knight)) {
    const bool can_be_chased = bool(SquareSet::of(knight).ahead(~side).beside() & own_pawns);
    if (advance_of(knight) >= 4 && !can_be_chased &&
        (defenders_of(position, knight) & position.pieces(Pawn)))
      found.push_back({Weakness::Outpost, 0, 1,
                       fmt::format("gives {}'s knight an outpost on {}", them, name_of(knight))});
  }
  if (position.pieces(~side, Bishop).on_both_colours() &&
      !position.pieces(side, Bishop).on_both_colours())
    found.push_back({Weakness::BishopPair, 0, 1, fmt::format("gives {} the bishop pair", them)});
}

}  // namespace

std::vector<Weakness> weaknesses_of(const Position& position, Color side, const Position& earlier) {
  Inspection inspection{position, side, earlier};
  const SquareSet enemies = position.officers(~side);
  // A king is in danger while a queen has help, and has to come out once few pieces are left.
  if ((enemies & position.pieces(Queen)) ? enemies.several() : enemies.count() >= 4) {
    inspection.inspect_king();
  } else if (!(enemies & position.pieces(Queen)) && enemies.count() <= 2) {
    inspection.inspect_ending_king();
  }
  inspection.inspect_pawns();
  inspection.inspect_own_pieces();
  inspection.inspect_enemy_pieces();
  std::vector<Weakness>& found = inspection.found;
  short_sort(found.begin(), found.end(),
             [](const Weakness& a, const Weakness& b) { return a.kind < b.kind; });
  return std::move(found);
}

int scope_of(const Position& position, Square square) {
  const SquareSet home = SquareSet::of_rank(home_rank(position.at(square).color()));
  return (safe_squares(position, square) - home).count();
}

}  // namespace rookery
