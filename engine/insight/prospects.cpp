#include "insight/prospects.hpp"

#include <fmt/format.h>

#include "insight/attack_facts.hpp"
#include "insight/phrases.hpp"
#include "insight/structure.hpp"
#include "insight/weaknesses.hpp"
#include "notation/letters.hpp"

namespace rookery {
namespace {

constexpr std::size_t kMostNamed = 3;
constexpr std::array kFilesFromTheCentre = {3, 4, 2, 5, 1, 6, 0, 7};

/// Empty unless a pawn on `to` would attack one that cannot step past it, or one in the centre.
std::string break_at(const Position& position, Square pawn, Square to) {
  const Color side = position.at(pawn).color();
  const SquareSet centre = SquareSet::of_file(3) | SquareSet::of_file(4);
  const SquareSet enemies = position.pieces(~side, Pawn);
  const SquareSet fixed = enemies & position.pieces(side, Pawn).advanced(side);
  const SquareSet hit = attacks::pawn(side, to) & (fixed | (enemies & centre));
  if (!hit) return "";
  const SquareSet others = position.occupied() - SquareSet::of(pawn);
  const SquareSet in_the_way = (attacks::between(pawn, to) | SquareSet::of(to)) & others;
  const bool is_supported =
      position.attackers(to, side, others).count() >= position.attackers(to, ~side, others).count();
  return fmt::format(
      "{}{} against {}{}", side == Black ? "..." : "", name_of(to), the_pieces_on(position, hit),
      in_the_way ? fmt::format(" (once {} has moved)", the_piece_on(position, in_the_way.first()))
      : is_supported ? ""
                     : " (with more support)");
}

std::vector<std::string> pawn_breaks_of(const Position& position, Color side) {
  std::vector<std::string> breaks;
  for (const int file : kFilesFromTheCentre) {
    for (const Square pawn : position.pieces(side, Pawn) & SquareSet::of_file(file)) {
      Square to = pawn;
      for (int steps = pawn.seen_by(side).rank() == 1 ? 2 : 1; steps > 0; --steps) {
        to = to.step(forward(side));
        if ((position.pieces(Pawn) | position.pieces(~side)).has(to)) break;
        if (std::string found = break_at(position, pawn, to); !found.empty())
          breaks.push_back(std::move(found));
      }
    }
  }
  return breaks;
}

std::optional<std::string> worst_piece_of(const Position& position, Color side) {
  /// A minor piece with this many squares is not a bad one.
  constexpr std::array kEnoughScope = {0, 3, 4};
  std::optional<Square> worst;
  int greatest_lack = 0;
  for (const Square square : position.officers(side) - position.pieces(Queen)) {
    const Role role = position.at(square).role();
    // A rook is often right to wait on the back rank, so long as it can move along it.
    const int lack = role == Rook ? int(!safe_squares(position, square))
                                  : kEnoughScope[role] - scope_of(position, square) +
                                        int(square.rank() == home_rank(side));
    if (lack > greatest_lack) std::tie(worst, greatest_lack) = std::pair(square, lack);
  }
  if (!worst) return std::nullopt;
  const int scope = scope_of(position, *worst);
  return fmt::format("{}, which has {} to go to{}", the_piece_on(position, *worst),
                     scope == 0   ? "no safe square"
                     : scope == 1 ? "one safe square"
                                  : counted(scope, "safe square"),
                     scope < safe_squares(position, *worst).count() ? " off the back rank" : "");
}

std::vector<std::string> targets_in(const Position& position, Color owner) {
  std::vector<std::string> targets;
  const Square king = position.king(owner);
  if (position.pieces(~owner, Queen) && !position.castling_rooks(owner)) {
    if (const SquareSet files = king_safety(position, owner).exposed_files)
      targets.push_back(fmt::format("the king's open {}-file", file_letter(files.first().file())));
  }
  for (const Square square : position.officers(owner)) {
    const auto pin = pin_of(position, square);
    if (pin && (pin->shielded == king || position.at(pin->shielded).role() == Queen))
      targets.push_back(the_piece_on(position, square, "pinned"));
  }
  const PawnStructure pawns = pawn_structure(position, owner);
  const SquareSet guarded = attacks::pawns(owner, position.pieces(owner, Pawn));
  for (const int file : kFilesFromTheCentre) {
    for (const Square pawn :
         (pawns.isolated | pawns.backward | pawns.doubled) & SquareSet::of_file(file)) {
      // A pawn behind another of either side is hard to get at.
      const SquareSet ahead = SquareSet::of(pawn).ahead(owner) & position.pieces(Pawn);
      const bool is_isolated = pawns.isolated.has(pawn);
      if (!guarded.has(pawn) && (!ahead || (is_isolated && !(ahead & position.pieces(owner)))))
        targets.push_back(the_piece_on(position, pawn,
                                       is_isolated                ? "isolated"
                                       : pawns.backward.has(pawn) ? "backward"
                                                                  : "doubled"));
    }
  }
  for (const Square square : position.pieces(owner, Knight) | position.pieces(owner, Bishop)) {
    if (!defenders_of(position, square))
      targets.push_back(the_piece_on(position, square, "undefended"));
  }
  return targets;
}

}  // namespace

Prospects prospects_of(const Position& position, Color side) {
  Prospects prospects{pawn_breaks_of(position, side), worst_piece_of(position, side),
                      targets_in(position, ~side)};
  for (std::vector<std::string>* list : {&prospects.pawn_breaks, &prospects.targets})
    list->resize(std::min(list->size(), kMostNamed));
  return prospects;
}

}  // namespace rookery
