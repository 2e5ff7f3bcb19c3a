#include "notation/loose_moves.hpp"

#include <algorithm>

#include "base/markup.hpp"
#include "base/text.hpp"
#include "notation/move_words.hpp"
#include "notation/piece_letters.hpp"
#include "rules/legal_moves.hpp"

namespace rookery {
namespace {

Result<Move, MoveError> only_one_of(std::vector<Move> moves) {
  if (moves.size() == 1) return moves[0];
  const auto kind = moves.empty() ? MoveError::Illegal : MoveError::Ambiguous;
  return fail(MoveError{kind, std::move(moves)});
}

Result<Move, MoveError> parse_words(const Position& position, const MoveWords& words) {
  if (!words.notation.empty()) return parse_move(position, words.notation);
  std::vector<Move> moves;
  for (const Move move : legal_moves(position)) {
    if (words.describes(position, move)) moves.push_back(move);
  }
  return only_one_of(std::move(moves));
}

/// The legal moves that `text` is in other languages, if its piece letter has no English meaning.
std::vector<Move> foreign_readings(const Position& position, std::string_view text) {
  const std::string_view letter = piece_letter_in(text);
  if (letter.empty() || index_among(letter, "P N B R Q K")) return {};
  // "Fxe5" may be a pawn's capture with a capital.
  if (text.size() > 2 && text[1] == 'x' && std::abs(to_lower(text[0]) - text[2]) == 1) return {};
  std::vector<Move> moves;
  for (const Language& language : other_languages()) {
    const auto move = parse_move(position, language.to_english(text).value_or(""));
    if (move && std::count(moves.begin(), moves.end(), *move) == 0) moves.push_back(*move);
  }
  return moves;
}

}  // namespace

Result<Move, MoveError> parse_loose_move(const Position& position, std::string_view text) {
  const std::string plain = without_markup(text);
  Result<Move, MoveError> move = parse_move(position, plain);
  if (move) return move;
  if (const auto words = MoveWords::read(plain); words && move.error().kind == MoveError::Malformed)
    move = parse_words(position, *words);
  if (move) return move;
  const auto unnumbered = std::string_view(plain).substr(
      std::min(plain.find_first_not_of("0123456789. "), plain.size()));
  std::vector<Move> foreign = foreign_readings(position, unnumbered);
  return foreign.empty() ? move : only_one_of(std::move(foreign));
}

}  // namespace rookery
