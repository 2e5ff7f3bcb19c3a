#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/text.hpp"
#include "rules/square.hpp"

namespace rookery {

inline constexpr std::string_view kRoleLetters = "PNBRQK";

constexpr char file_letter(int file) {
  return char('a' + file);
}
constexpr char rank_digit(int rank) {
  return char('1' + rank);
}
constexpr bool is_file_letter(char c) {
  return c >= 'a' && c <= 'h';
}
constexpr bool is_rank_digit(char c) {
  return c >= '1' && c <= '8';
}

constexpr char letter_of(Role role) {
  return kRoleLetters[role];
}
/// As in FEN: White's pieces are capitals.
constexpr char letter_of(Piece piece) {
  return piece.is(White) ? letter_of(piece.role()) : to_lower(letter_of(piece.role()));
}

/// Takes either case.
constexpr std::optional<Role> role_from_letter(char letter) {
  for (const Role role : kRoles) {
    if (letter_of(role) == to_upper(letter)) return role;
  }
  return std::nullopt;
}

inline std::string name_of(Square square) {
  return {file_letter(square.file()), rank_digit(square.rank())};
}

/// Takes either case.
constexpr std::optional<Square> parse_square(std::string_view text) {
  if (text.size() != 2 || !is_file_letter(to_lower(text[0])) || !is_rank_digit(text[1])) {
    return std::nullopt;
  }
  return Square::at(to_lower(text[0]) - 'a', text[1] - '1');
}

}  // namespace rookery
