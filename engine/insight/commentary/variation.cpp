#include "insight/commentary/variation.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "insight/commentary/mention.hpp"
#include "notation/move_reader.hpp"
#include "notation/move_writer.hpp"
#include "rules/legal_moves.hpp"

namespace rookery::commentary {
namespace {

constexpr std::string_view kWordsBeforeAMove =
    "play plays played playing push pushes pushing after threatens threatening move try "
    "prepares preparing answers replies responds";

bool is_move_or_square(const Token& token) {
  return token.kind == Token::Move || token.kind == Token::Square;
}

bool starts_variation(const Cursor& cursor) {
  const Token& first = cursor.peek();
  // "a1-h8" and "e4-d5" name a diagonal or a chain as well as a move.
  if (cursor.peek(1).is("diagonal chain pawn pawns file square squares")) return false;
  if (first.kind == Token::Number || first.kind == Token::Move) return true;
  if (first.kind != Token::Square || cursor.peek(-1).is("on at the to of")) return false;
  return cursor.peek(-1).is(kWordsBeforeAMove) || is_move_or_square(cursor.peek(1)) ||
         (cursor.peek(-1).is("is") && cursor.peek(-2).is("move best"));
}

/// As in "Black can now play".
std::optional<Color> side_said_to_play(const Cursor& cursor) {
  int back = -1;
  while (cursor.peek(back).is(kWordsBeforeAMove) ||
         cursor.peek(back).is(
             "can could should must will now then simply just also has is best with wins mates"))
    --back;
  return color_named(cursor.peek(back));
}

/// What is untrue in the way that a legal move is written; empty if nothing is.
std::string false_sign(const Position& position, Move move, std::string_view text) {
  const Position after = position.after(move);
  const std::string san = to_san(position, move);
  if (text.ends_with('#') && !is_checkmate(after)) return san + " is not mate.";
  if (text.ends_with('+') && !after.in_check()) return san + " is not check.";
  if (text.find('x') != std::string_view::npos && !position.is_capture(move))
    return san + " takes nothing.";
  return "";
}

}  // namespace

Variation::Played Variation::play_from(const Position& start) const {
  Played played{{Truth::True}, {start}};
  for (const std::string& text : moves) {
    const Position position = played.positions.back();
    const auto move = parse_move(position, text);
    const std::string when =
        !played.moves.empty() ? fmt::format("After {}: ", moves[played.positions.size() - 2]) : "";
    if (!move) {
      // The writer meant one of the two, and nothing says which.
      const bool is_ambiguous = move.error().kind == MoveError::Ambiguous;
      // "Nb4-d5" is also written for two moves.
      const bool is_open =
          is_ambiguous || (text.size() == 6 && text[3] == '-' && moves.size() == 1);
      played.finding = {is_open ? Truth::Unchecked : Truth::False,
                        when + explain(position, text, move.error())};
      break;
    }
    played.positions.push_back(position.after(*move));
    played.moves.push_back(*move);
    if (const std::string fault = false_sign(position, *move, text);
        !fault.empty() && played.finding.holds())
      played.finding = {Truth::False, when + fault};
  }
  return played;
}

std::optional<Variation> read_variation(Cursor& cursor) {
  if (!starts_variation(cursor)) return std::nullopt;
  Variation variation{.side = side_said_to_play(cursor)};
  if (cursor.peek().kind == Token::Number) {
    const std::string& label = cursor.peek().text;
    variation.number = parse_integer<int>(label.substr(0, label.find('.')));
    variation.side = std::count(label.begin(), label.end(), '.') > 1 ? Black : White;
  }
  while (cursor.peek().kind == Token::Number || is_move_or_square(cursor.peek())) {
    if (const Token& token = cursor.next(); token.kind != Token::Number)
      variation.moves.push_back(token.text);
  }
  return variation;
}

}  // namespace rookery::commentary
