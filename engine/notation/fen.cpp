#include "notation/fen.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "notation/letters.hpp"

namespace rookery {
namespace {

using Fields = std::vector<std::string_view>;
using Problem = Result<void, std::string>;

constexpr int kLargestCounter = 1'000'000;

Problem read_rank(std::string_view text, int rank, Setup& setup) {
  int file = 0;
  for (const char letter : text) {
    if (is_rank_digit(letter)) {
      file += letter - '0';
    } else if (const auto role = role_from_letter(letter)) {
      if (file < 8)
        setup.board[Square::at(file, rank).index] = {is_upper(letter) ? White : Black, *role};
      ++file;
    } else {
      return fail(fmt::format("rank {} (\"{}\") holds something other than pnbrqk, PNBRQK and 1-8",
                              rank + 1, excerpt(text)));
    }
  }
  if (file != 8) return fail(fmt::format("rank {} has {} squares instead of 8", rank + 1, file));
  return {};
}

Problem read_placement(std::string_view text, Setup& setup) {
  if (text.ends_with('/')) text.remove_suffix(1);
  const Fields ranks = split(text, '/');
  if (ranks.size() != 8) {
    return fail(fmt::format("it needs 8 ranks split by \"/\" and has {}", ranks.size()));
  }
  for (int rank = 7; rank >= 0; --rank) {
    if (auto read = read_rank(ranks[7 - rank], rank, setup); !read) return read;
  }
  return {};
}

Problem read_counters(const Fields& fields, Setup& setup) {
  // EPD has operations where FEN has counters, and each of them ends with a semicolon.
  if (fields.size() <= 4 || (is_letter(fields[4][0]) && fields.back().ends_with(';'))) return {};
  if (fields.size() > 6)
    return fail(fmt::format("\"{}\" follows its six fields", excerpt(fields[6])));
  for (std::size_t at = 4; at < fields.size(); ++at) {
    const auto value = parse_integer<int>(fields[at]);
    if (!value || *value < 0 || *value > kLargestCounter) {
      return fail(fmt::format("the {} \"{}\" is not a number from 0 to {}",
                              at == 4 ? "half-move clock" : "move number", excerpt(fields[at]),
                              kLargestCounter));
    }
    if (at == 4) setup.halfmove_clock = *value;
    if (at == 5) setup.move_number = std::max(*value, 1);
  }
  return {};
}

Problem read_fields(const Fields& fields, Setup& setup) {
  if (fields.empty()) return fail(std::string("it is empty"));
  if (auto read = read_placement(fields[0], setup); !read) return read;
  if (fields.size() > 1) {
    const std::string turn = to_lower(fields[1]);
    if (turn != "w" && turn != "b") {
      return fail(fmt::format("the side to move is \"{}\" instead of w or b", excerpt(fields[1])));
    }
    setup.turn = turn == "w" ? White : Black;
  }
  if (fields.size() > 2 &&
      fields[2].find_first_not_of("KQkqABCDEFGHabcdefgh-") != std::string::npos) {
    return fail(fmt::format("\"{}\" is not a set of castling rights", excerpt(fields[2])));
  }
  if (fields.size() > 3 && fields[3] != "-") {
    const auto square = parse_square(fields[3]);
    if (!square) return fail(fmt::format("\"{}\" is not an en-passant square", excerpt(fields[3])));
    setup.en_passant = *square;
  }
  return read_counters(fields, setup);
}

/// The rook that X-FEN means by K or Q, if there is one.
Square outermost_rook(const Position& position, Color color, Wing wing) {
  const Square king = position.king(color);
  const SquareSet rooks = position.pieces(color, Rook) & SquareSet::of_rank(home_rank(color));
  if (!rooks || king.rank() != home_rank(color)) return {};
  const Square rook = wing == Kingside ? rooks.last() : rooks.first();
  return Move(king, rook).wing() == wing ? rook : Square{};
}

/// The square that a castling letter points at, whether or not a rook can castle from it.
Square claimed_rook(const Position& position, char letter, bool chess960) {
  const Color color = is_upper(letter) ? White : Black;
  const char lower = to_lower(letter);
  if (is_file_letter(lower)) return Square::at(lower - 'a', home_rank(color));
  const Wing wing = lower == 'k' ? Kingside : Queenside;
  const Square outermost = chess960 ? outermost_rook(position, color, wing) : Square{};
  return outermost.on_board() ? outermost : Square::at(wing == Kingside ? 7 : 0, home_rank(color));
}

bool looks_like_chess960(const Position& position, std::string_view rights) {
  if (std::any_of(rights.begin(), rights.end(),
                  [](char c) { return is_file_letter(to_lower(c)); })) {
    return true;
  }
  const Square king = position.king(White);
  if (king.rank() != 0 || king != position.king(Black).seen_by(Black)) return false;
  ByColor<bool> claims{};
  std::array<int, 2> rook_files = {-1, -1};
  bool unusual = king.file() != 4;
  for (const char letter : rights) {
    const Color color = is_upper(letter) ? White : Black;
    const Wing wing = to_lower(letter) == 'k' ? Kingside : Queenside;
    const Square rook = outermost_rook(position, color, wing);
    if (!rook.on_board() || (rook_files[wing] >= 0 && rook_files[wing] != rook.file()))
      return false;
    claims[color] = true;
    rook_files[wing] = rook.file();
    unusual = unusual || rook != claimed_rook(position, letter, false);
  }
  return unusual && claims[White] && claims[Black];
}

std::string castling_field(const Position& position, bool names_files) {
  std::string field;
  for (const Color color : kColors) {
    for (const Wing wing : kWings) {
      for (const Square rook : position.castling_rooks(color)) {
        if (Move(position.king(color), rook).wing() != wing) continue;
        const bool outermost = rook == outermost_rook(position, color, wing);
        const char letter = outermost && !names_files ? "kq"[wing] : file_letter(rook.file());
        field += color == White ? to_upper(letter) : letter;
      }
    }
  }
  return field.empty() ? "-" : field;
}

std::string write_fen(const Position& position, bool names_files) {
  std::string placement;
  for (int rank = 7; rank >= 0; --rank) {
    for (int file = 0; file < 8; ++file) {
      if (const Piece piece = position.at(Square::at(file, rank))) {
        placement += letter_of(piece);
      } else if (file > 0 && is_digit(placement.back())) {
        ++placement.back();
      } else {
        placement += '1';
      }
    }
    if (rank > 0) placement += '/';
  }
  const Square en_passant = position.en_passant();
  return fmt::format("{} {} {} {} {} {}", placement, "wb"[position.turn()],
                     castling_field(position, names_files),
                     en_passant.on_board() ? name_of(en_passant) : "-", position.halfmove_clock(),
                     position.move_number());
}

std::vector<std::string> warnings_for(const Fields& fields, std::string_view rights,
                                      const Setup& setup, const Position& position) {
  std::vector<std::string> warnings;
  if (fields.size() == 1) {
    warnings.emplace_back("The FEN gives only a placement: White moves, and nobody may castle.");
  }
  std::string dropped;
  for (const char letter : rights) {
    if (!position.castling_rooks().has(claimed_rook(position, letter, setup.chess960)))
      dropped += letter;
  }
  if (!dropped.empty()) {
    warnings.push_back(fmt::format(
        "Dropped the castling rights {}: the king or rook is not on its home square.", dropped));
  }
  if (setup.en_passant != position.en_passant() &&
      !could_follow_double_step(position, setup.en_passant)) {
    warnings.push_back(fmt::format(
        "Dropped the en-passant square {}: the last move cannot have been that double step.",
        name_of(setup.en_passant)));
  }
  return warnings;
}

}  // namespace

Result<ParsedFen> parse_fen(std::string_view text, CastlingRules rules) {
  const auto invalid = [](const std::string& why) {
    return bad_request(fmt::format("Invalid FEN: {}.", why));
  };
  const std::string plain = with_plain_punctuation(text);
  const Fields fields = split_words(plain);
  Setup setup;
  if (const auto read = read_fields(fields, setup); !read) return invalid(read.error());
  const auto placed = Position::from_setup(setup);
  if (!placed) return invalid(placed.error());

  std::string rights(fields.size() > 2 ? fields[2] : "");
  std::erase(rights, '-');
  setup.chess960 = rules == CastlingRules::Chess960 ||
                   (rules == CastlingRules::Detect && looks_like_chess960(*placed, rights));
  for (const char letter : rights) {
    setup.castling_rooks |= SquareSet::of(claimed_rook(*placed, letter, setup.chess960));
  }
  const Position position = *Position::from_setup(setup);
  return ParsedFen{position, warnings_for(fields, rights, setup, position)};
}

std::string to_fen(const Position& position) {
  return write_fen(position, /*names_files=*/false);
}

std::string to_exact_fen(const Position& position) {
  return write_fen(position, position.is_chess960());
}

}  // namespace rookery
