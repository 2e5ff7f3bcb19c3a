#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "rules/piece.hpp"

/// The letters that other languages write for the pieces.
namespace rookery {

struct Language {
  std::string_view name;
  /// For the knight, bishop, rook, queen and king, between spaces.
  std::string_view letters;

  [[nodiscard]] std::optional<Role> role_of(std::string_view letter) const;
  /// Nothing if the move has a piece letter that this language lacks.
  [[nodiscard]] std::optional<std::string> to_english(std::string_view move) const;
};

/// All but English. Of those that share their letters, only one is listed.
[[nodiscard]] std::span<const Language> other_languages();

/// The capital that names the piece which moves, or else the one promoted to, as a part of `move`.
/// Empty for a pawn's plain move, for castling and for a figurine.
[[nodiscard]] std::string_view piece_letter_in(std::string_view move);

}  // namespace rookery
