#include "insight/structure.hpp"

#include "notation/letters.hpp"

namespace rookery {
namespace {

SquareSet files_of(SquareSet squares) {
  return (squares | squares.ahead(Black)) & SquareSet::of_rank(0);
}

}  // namespace

PawnStructure pawn_structure(const Position& position, Color color) {
  const SquareSet own = position.pieces(color, Pawn);
  const SquareSet enemy = position.pieces(~color, Pawn);
  PawnStructure structure;
  for (const Square square : own) {
    const SquareSet pawn = SquareSet::of(square);
    const SquareSet file = SquareSet::of_file(square.file());
    const SquareSet path = pawn.ahead(color);
    const SquareSet neighbours = own & file.beside();
    if (!neighbours) structure.isolated |= pawn;
    if ((own & file).several()) structure.doubled |= pawn;
    if (!(path & (own | enemy)) && !(path.beside() & enemy)) structure.passed |= pawn;
    if (neighbours && !(neighbours - path.beside()) &&
        (pawn.advanced(color) & attacks::pawns(~color, enemy)))
      structure.backward |= pawn;
  }
  const std::uint64_t files = files_of(own).bits;
  structure.islands = std::popcount(files & ~(files << 1));
  return structure;
}

SquareSet open_files(const Position& position) {
  return SquareSet::of_rank(0) - files_of(position.pieces(Pawn));
}

SquareSet half_open_files(const Position& position, Color color) {
  return files_of(position.pieces(~color, Pawn)) - files_of(position.pieces(color, Pawn));
}

bool has_pawns(const Position& position, std::string_view pattern) {
  Color side = White;
  for (const std::string_view word : split_words(pattern)) {
    const SquareSet pawns = position.pieces(side, Pawn);
    if (word == "/") {
      side = Black;
    } else if (const auto square = parse_square(word);
               square ? !pawns.has(*square) : bool(pawns & SquareSet::of_file(word.back() - 'a'))) {
      return false;
    }
  }
  return true;
}

KingSafety king_safety(const Position& position, Color color) {
  const Square king = position.king(color);
  const SquareSet row = SquareSet::of(king) | SquareSet::of(king).beside();
  const SquareSet own_pawns = position.pieces(color, Pawn);
  KingSafety safety{own_pawns & (row.advanced(color) | row.advanced(color).advanced(color)),
                    files_of(row) - files_of(own_pawns)};
  for (const Square near : attacks::king(king) | row)
    safety.attackers |= position.attackers(near, ~color);
  return safety;
}

}  // namespace rookery
