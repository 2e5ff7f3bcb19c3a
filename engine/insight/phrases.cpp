#include "insight/phrases.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "notation/letters.hpp"

namespace rookery {

std::string the_piece(const Position& position, Square square) {
  return fmt::format("the {}", name_of(position.at(square).role()));
}

std::string the_piece_on(const Position& position, Square square) {
  if (position.at(square).role() == King) return "the king";
  return fmt::format("{} on {}", the_piece(position, square), name_of(square));
}

std::string the_piece_on(const Position& position, Square square, std::string_view adjective) {
  return fmt::format("the {} {} on {}", adjective, name_of(position.at(square).role()),
                     name_of(square));
}

std::string owned_piece_on(const Position& position, Square square) {
  const Piece piece = position.at(square);
  return fmt::format("{}'s {} on {}", title_of(piece.color()), name_of(piece.role()),
                     name_of(square));
}

std::string the_pieces_on(const Position& position, SquareSet squares) {
  std::vector<std::string> names;
  for (const Role role : kRolesDescending) {
    for (const Square square : position.pieces(role) & squares)
      names.push_back(the_piece_on(position, square));
  }
  return listed(std::move(names));
}

std::string listed(std::vector<std::string> parts) {
  if (parts.size() < 2) return join(parts, "");
  const std::string last = std::move(parts.back());
  parts.pop_back();
  return join(parts, ", ") + " and " + last;
}

std::string counted(int count, std::string_view noun) {
  constexpr std::array kNumbers = {"no", "a", "two", "three", "four", "five", "six"};
  const std::string number = count < std::ssize(kNumbers) ? kNumbers[count] : std::to_string(count);
  return fmt::format("{} {}{}", number, noun, count == 1 ? "" : "s");
}

}  // namespace rookery
