#include "notation/move_writer.hpp"

#include <algorithm>
#include <functional>

#include <fmt/format.h>

#include "base/short_sort.hpp"
#include "notation/letters.hpp"
#include "rules/legal_moves.hpp"

namespace rookery {
namespace {

/// As little of the origin as tells this move from the other legal ones.
std::string origin_hint(const Position& position, Move move) {
  const Square from = move.from();
  const Role role = position.at(from).role();
  if (role == Pawn)
    return position.is_capture(move) ? std::string(1, file_letter(from.file())) : "";
  SquareSet rivals;
  for (const Square other : origins(position, role, move.to()) - SquareSet::of(from)) {
    if (position.keeps_king_safe({other, move.to()})) rivals |= SquareSet::of(other);
  }
  if (!rivals) return "";
  if (!(rivals & SquareSet::of_file(from.file()))) return {file_letter(from.file())};
  if (!(rivals & SquareSet::of_rank(from.rank()))) return {rank_digit(from.rank())};
  return name_of(from);
}

std::string_view check_suffix(const Position& position, Move move, std::string_view check,
                              std::string_view mate) {
  const Position next = position.after(move);
  if (!next.in_check()) return "";
  return is_checkmate(next) ? mate : check;
}

std::vector<std::string> write_line(Position& position, std::span<const Move> moves,
                                    std::string (*write)(const Position&, Move)) {
  std::vector<std::string> written;
  written.reserve(moves.size());
  for (const Move move : moves) {
    written.push_back(write(position, move));
    position.advance(move);
  }
  return written;
}

}  // namespace

std::string to_san(const Position& position, Move move) {
  if (!move) return "--";
  std::string san;
  if (move.kind() == Move::Castling) {
    san = move.wing() == Kingside ? "O-O" : "O-O-O";
  } else {
    const Role role = position.at(move.from()).role();
    if (role != Pawn) san += letter_of(role);
    san += origin_hint(position, move);
    if (position.is_capture(move)) san += 'x';
    san += name_of(move.to());
    if (move.kind() == Move::Promotion) san += {'=', letter_of(move.promotion())};
  }
  return san += check_suffix(position, move, "+", "#");
}

Square uci_target(const Position& position, Move move) {
  return position.is_chess960() ? move.to() : move.landing();
}

std::string to_uci(const Position& position, Move move) {
  if (!move) return "0000";
  std::string uci = name_of(move.from()) + name_of(uci_target(position, move));
  if (move.kind() == Move::Promotion) uci += to_lower(letter_of(move.promotion()));
  return uci;
}

std::string to_words(const Position& position, Move move) {
  std::string words;
  if (move.kind() == Move::Castling) {
    words = move.wing() == Kingside ? "castles kingside" : "castles queenside";
  } else {
    words =
        fmt::format("{} {} {} {}", name_of(position.at(move.from()).role()), name_of(move.from()),
                    position.is_capture(move) ? "takes" : "to", name_of(move.to()));
    if (move.kind() == Move::EnPassant) words += " en passant";
    if (move.kind() == Move::Promotion)
      words += fmt::format(", promotes to {}", name_of(move.promotion()));
  }
  return words += check_suffix(position, move, ", check", ", checkmate");
}

std::string move_number_label(const Position& position) {
  return std::to_string(position.move_number()) + (position.turn() == White ? "." : "...");
}

std::vector<std::string> line_to_san(Position position, std::span<const Move> moves) {
  return write_line(position, moves, to_san);
}

std::vector<std::string> line_to_uci(Position position, std::span<const Move> moves) {
  return write_line(position, moves, to_uci);
}

std::string line_to_text(Position position, std::span<const Move> moves) {
  std::vector<std::string> words;
  for (const Move move : moves) {
    if (words.empty() || position.turn() == White) words.push_back(move_number_label(position));
    words.push_back(to_san(position, move));
    position.advance(move);
  }
  return join(words, " ");
}

std::vector<std::string> choices_to_san(const Position& position, std::span<const Move> moves) {
  std::vector<std::string> choices;
  for (const Role role : kRolesDescending) {
    const auto group = std::ptrdiff_t(choices.size());
    for (const Move move : moves) {
      if (position.at(move.from()).role() == role) choices.push_back(to_san(position, move));
    }
    short_sort(choices.begin() + group, choices.end(), std::less<>());
  }
  return choices;
}

std::vector<std::string> legal_sans(const Position& position) {
  const MoveList moves = legal_moves(position);
  return choices_to_san(position, {moves.begin(), moves.end()});
}

}  // namespace rookery
