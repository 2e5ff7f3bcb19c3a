#pragma once

#include "insight/commentary/finding.hpp"
#include "insight/commentary/sentence.hpp"

namespace rookery::commentary {

/// Words that point at a piece or a square, such as "Black's knight on f6", "the e-pawn" or "d5".
struct Mention {
  /// None for a square.
  std::optional<Role> role;
  std::optional<Color> color;
  /// Where it may be.
  SquareSet squares = SquareSet::all();
  /// As in "a knight on d5", which may be a wish.
  bool is_indefinite = false;
  /// As in "no knight on d5".
  bool is_denied = false;
  /// "The king is on g8", and not just "the king on g8".
  bool is_stated = false;

  [[nodiscard]] bool names_square() const { return !squares.several(); }
  /// The pieces that fit, or the square.
  [[nodiscard]] SquareSet in(const Position& position) const;
  /// Whether anything fits.
  [[nodiscard]] Finding exists(const Position& position) const;
};

/// Reads one mention, or one for each square of "the pawns on d4 and e4". The cursor stays if there
/// is none.
[[nodiscard]] std::vector<Mention> read_mention(Cursor& cursor);

/// A word such as "Nf3" as the piece that stands there, if one does.
[[nodiscard]] std::optional<Mention> piece_labelled(const Token& token, const Position& position);

[[nodiscard]] std::optional<Color> color_named(const Token& token);

}  // namespace rookery::commentary
