#include "insight/commentary/mention.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "notation/letters.hpp"

namespace rookery::commentary {
namespace {

constexpr std::string_view kAdjectives =
    "own enemy opponent opposing active passive strong powerful weak bad good poor lone remaining "
    "central advanced passed isolated backward doubled extra key important vulnerable exposed "
    "undefended unprotected loose hanging pinned fianchettoed centralized centralised castled "
    "squared square colored coloured";

constexpr int kMostAdjectives = 6;

struct Noun {
  Role role;
  bool is_plural;
};

std::optional<Noun> take_noun(Cursor& cursor) {
  const std::string& word = cursor.peek().text;
  const bool is_plural = word.ends_with('s');
  const auto role = from_name<Role>(std::string_view(word).substr(0, word.size() - int(is_plural)));
  // "the queen side" and "a pawn break" are no pieces.
  if (!role ||
      cursor.peek(1).is(
          "side break breaks chain structure pair ending endgame move sacrifice trade fork check"))
    return std::nullopt;
  cursor.next();
  return Noun{*role, is_plural};
}

void read_qualifiers(Cursor& cursor, Mention& mention) {
  mention.is_indefinite = cursor.take("a an");
  mention.is_denied = cursor.take("no");
  cursor.take("both");
  cursor.take("the your my his her their its our this that");
  for (int count = 0; count < kMostAdjectives; ++count, cursor.next()) {
    const Token& word = cursor.peek();
    if (word.is("light dark")) {
      mention.squares = word.is("dark") ? SquareSet::dark() : ~SquareSet::dark();
    } else if (color_named(word)) {
      mention.color = color_named(word);
    } else if (!word.is(kAdjectives)) {
      return;
    }
  }
}

/// The squares of "d4, e4 and f4" after the first.
void read_more_squares(Cursor& cursor, std::vector<Mention>& mentions) {
  for (Cursor ahead = cursor; ahead.take(", and"); cursor = ahead) {
    ahead.take("and");
    const std::optional<Square> square = ahead.take_square();
    if (!square) return;
    mentions.push_back(mentions[0]);
    mentions.back().squares = SquareSet::of(*square);
  }
}

}  // namespace

SquareSet Mention::in(const Position& position) const {
  if (!role) return squares;
  return squares & (color ? position.pieces(*color, *role) : position.pieces(*role));
}

Finding Mention::exists(const Position& position) const {
  const bool is_there = bool(in(position));
  if (!names_square()) {
    if (is_there) return {Truth::True};
    return {Truth::False, fmt::format("There is no such {} on the board.", name_of(*role))};
  }
  const Square square = squares.first();
  const Piece piece = position.at(square);
  if (!piece) return Finding::of(is_there, fmt::format("Nothing stands on {}.", name_of(square)));
  return Finding::of(is_there, fmt::format("The piece on {} is a {} {}.", name_of(square),
                                           name_of(piece.color()), name_of(piece.role())));
}

std::vector<Mention> read_mention(Cursor& cursor) {
  Cursor ahead = cursor;
  Mention mention;
  read_qualifiers(ahead, mention);
  std::optional<Square> square = ahead.take_square();
  const std::string& letter = ahead.peek().text;
  if (!square && letter.size() == 1 && is_file_letter(letter[0]) && ahead.peek(1).is("pawn rook"))
    mention.squares = SquareSet::of_file(ahead.next().text[0] - 'a');
  const std::optional<Noun> noun = take_noun(ahead);
  if (!noun && !square) return {};
  if (!noun) {
    ahead.take("square point");
  } else if (Cursor place = ahead; !square) {
    const bool has_verb = place.peek().is("is are sits sit stands stand");
    place.skip(
        "is are sits sit stands stand still already currently now sitting standing located placed "
        "posted");
    const bool is_denied = place.take("not");
    if (place.take("on at (")) {
      place.take("the");
      square = place.take_square();
    }
    if (square) {
      place.take("square )");
      mention.is_denied = mention.is_denied || is_denied;
      mention.is_stated = has_verb;
      ahead = place;
    }
  }
  if (noun) mention.role = noun->role;
  if (square) mention.squares = SquareSet::of(*square);
  std::vector<Mention> mentions = {mention};
  if (square && noun && noun->is_plural) read_more_squares(ahead, mentions);
  cursor = ahead;
  return mentions;
}

std::optional<Mention> piece_labelled(const Token& token, const Position& position) {
  if (token.kind != Token::Move || token.text.size() != 3 || !is_upper(token.text[0]))
    return std::nullopt;
  const std::optional<Square> square = parse_square(token.text.substr(1));
  if (!square) return std::nullopt;
  const Mention mention{role_from_letter(token.text[0]), {}, SquareSet::of(*square)};
  return mention.in(position) ? std::optional(mention) : std::nullopt;
}

std::optional<Color> color_named(const Token& token) {
  return token.kind == Token::Word ? from_name<Color>(token.text) : std::nullopt;
}

}  // namespace rookery::commentary
