#include "notation/move_reader.hpp"

#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "base/limits.hpp"
#include "notation/letters.hpp"
#include "notation/loose_moves.hpp"
#include "notation/move_writer.hpp"
#include "rules/legal_moves.hpp"

namespace rookery {
namespace {

using Parsed = Result<Move, MoveError>;

auto refuse(MoveError::Kind kind, std::vector<Move> candidates = {}) {
  return fail(MoveError{kind, std::move(candidates)});
}

/// What a move's text claims about it.
struct Pattern {
  std::optional<Role> role;
  std::optional<int> file;
  std::optional<int> rank;
  Square to;
  std::optional<Role> promotion;
  bool says_capture = false;

  [[nodiscard]] bool names_origin() const { return file && rank; }
};

/// Spells figurines and typographic signs in ASCII.
std::string to_ascii(std::string_view text) {
  constexpr std::array<std::array<std::string_view, 2>, 24> kSpellings = {{
      {"♔", "K"},
      {"♕", "Q"},
      {"♖", "R"},
      {"♗", "B"},
      {"♘", "N"},
      {"♙", "P"},
      {"♚", "K"},
      {"♛", "Q"},
      {"♜", "R"},
      {"♝", "B"},
      {"♞", "N"},
      {"♟", "P"},
      {"×", "x"},
      {"…", "..."},
      {"†", "+"},
      {"‡", "#"},
      {"→", "-"},
      {"О", "O"},
      {"\ufe0e", ""},
      {"\ufe0f", ""},
      // Cyrillic, which looks the same.
      {"а", "a"},
      {"с", "c"},
      {"е", "e"},
      {"х", "x"},
  }};
  std::string ascii = with_plain_punctuation(text);
  for (const auto& [sign, spelling] : kSpellings) {
    for (std::size_t at = 0; (at = ascii.find(sign, at)) != std::string::npos;) {
      ascii.replace(at, sign.size(), spelling);
    }
  }
  return ascii;
}

/// Cuts off a leading move number and trailing checks, annotation marks and "e.p.".
std::string_view bare(std::string_view text) {
  text = trim(text);
  std::size_t digits = 0;
  while (digits < text.size() && is_digit(text[digits])) ++digits;
  // No move number starts with a zero, but "0 0 0" does.
  if (digits < text.size() && text[0] != '0' && (text[digits] == '.' || text[digits] == ' ')) {
    text.remove_prefix(std::min(text.find_first_not_of(". ", digits), text.size()));
  }
  for (;;) {
    const char last = text.empty() ? '\0' : text.back();
    if (last == '+' || last == '#' || last == '!' || last == '?' || last == ' ') {
      text.remove_suffix(1);
    } else if (last == '.' && text.ends_with("e.p.")) {
      text.remove_suffix(4);
    } else if (last == 'p' && text.ends_with("ep")) {
      text.remove_suffix(2);
    } else {
      return text;
    }
  }
}

bool is_null_move(std::string_view text) {
  return !is_rank_digit(text.back()) &&
         (text == "--" || text == "Z0" || text == "0000" || text == "@@@@");
}

std::optional<Wing> castling_wing(std::string_view text) {
  int rounds = 0;
  for (const char c : text) {
    if (c == 'O' || c == 'o' || c == '0') {
      ++rounds;
    } else if (c != '-' && c != ' ') {
      return std::nullopt;
    }
  }
  if (rounds != 2 && rounds != 3) return std::nullopt;
  return rounds == 2 ? Kingside : Queenside;
}

/// Reads all that follows the piece letter. The end of a move is its fixed part, so from the back.
std::optional<Pattern> read_pattern(std::optional<Role> role, std::string_view text) {
  Pattern pattern;
  pattern.role = role;
  const auto take = [&](auto matches) -> char {
    if (text.empty() || !matches(to_lower(text.back()))) return '\0';
    const char taken = to_lower(text.back());
    text.remove_suffix(1);
    return taken;
  };
  take([](char c) { return c == ')'; });
  if (const char letter = take(is_letter)) {
    pattern.promotion = role_from_letter(letter);
    if (!pattern.promotion) return std::nullopt;
    take([](char c) { return c == '=' || c == '/' || c == '('; });
  }
  const char rank = take(is_rank_digit);
  const char file = take(is_file_letter);
  if (rank == '\0' || file == '\0') return std::nullopt;
  pattern.to = Square::at(file - 'a', rank - '1');
  while (const char sign =
             take([](char c) { return c == 'x' || c == ':' || c == '-' || c == ' '; })) {
    pattern.says_capture = pattern.says_capture || sign == 'x' || sign == ':';
  }
  if (const char digit = take(is_rank_digit)) pattern.rank = digit - '1';
  if (const char letter = take(is_file_letter)) pattern.file = letter - 'a';
  if (!text.empty() || (!role && pattern.rank && !pattern.file)) return std::nullopt;
  return pattern;
}

Parsed castle(const Position& position, Wing wing) {
  for (const Square rook : position.castling_rooks(position.turn())) {
    const Move move(position.king(position.turn()), rook, Move::Castling);
    if (move.wing() == wing && position.can_castle_with(rook)) return move;
  }
  return refuse(MoveError::Illegal);
}

/// Castling written as the king's move: onto its rook, or further than a king can step.
std::optional<Move> castling_by_squares(const Position& position, Square to) {
  for (const Wing wing : kWings) {
    const Parsed move = castle(position, wing);
    if (!move) continue;
    const bool by_landing = to == move->landing() && distance(move->from(), to) > 1;
    if (by_landing || to == move->to()) return *move;
  }
  return std::nullopt;
}

SquareSet matching_origins(const Position& position, const Pattern& pattern, Role role) {
  SquareSet from = origins(position, role, pattern.to);
  if (pattern.file) from &= SquareSet::of_file(*pattern.file);
  if (pattern.rank) from &= SquareSet::of_rank(*pattern.rank);
  if (role == Pawn && !pattern.file) {
    // "d5" is a push even where a pawn could take on d5, and "xd5" is never one.
    const SquareSet same_file = SquareSet::of_file(pattern.to.file());
    from &= pattern.says_capture ? ~same_file : same_file;
  }
  return from;
}

Parsed settle_promotion(Move move, const Pattern& pattern, MoveContext context) {
  if (move.kind() != Move::Promotion)
    return pattern.promotion ? refuse(MoveError::Illegal) : Parsed(move);
  if (move.promotion() == Pawn || move.promotion() == King) return refuse(MoveError::Illegal);
  if (pattern.promotion || (pattern.names_origin() && context == MoveContext::Play)) return move;
  std::vector<Move> choices;
  choices.reserve(kPromotionRoles.size());
  for (const Role role : kPromotionRoles)
    choices.emplace_back(move.from(), move.to(), Move::Promotion, role);
  return refuse(MoveError::PromotionMissing, std::move(choices));
}

Parsed resolve(const Position& position, const Pattern& pattern, MoveContext context) {
  Role role = pattern.role.value_or(Pawn);
  if (pattern.names_origin()) {
    const Square from = Square::at(*pattern.file, *pattern.rank);
    if (!pattern.role) role = position.at(from).role();
    if (role == King && from == position.king(position.turn()) && !pattern.promotion) {
      if (const auto move = castling_by_squares(position, pattern.to)) return *move;
    }
  }
  const SquareSet able = matching_origins(position, pattern, role);
  const auto move_from = [&](Square from) {
    return move_between(position, from, pattern.to, pattern.promotion.value_or(Queen));
  };
  SquareSet legal;
  for (const Square from : able) {
    if (position.keeps_king_safe(move_from(from))) legal |= SquareSet::of(from);
  }
  if (!legal) return refuse(able ? MoveError::ExposesKing : MoveError::Illegal);
  if (!legal.several()) return settle_promotion(move_from(legal.first()), pattern, context);
  std::vector<Move> candidates;
  for (const Square from : legal) candidates.push_back(move_from(from));
  return refuse(MoveError::Ambiguous, std::move(candidates));
}

/// A leading b names a file or a bishop. Its case decides, unless the writer ignores case.
Parsed resolve_file_or_bishop(const Position& position, std::string_view text,
                              MoveContext context) {
  const auto as_file = read_pattern(std::nullopt, text);
  const auto as_bishop = read_pattern(Bishop, text.substr(1));
  if (!as_file && !as_bishop) return refuse(MoveError::Malformed);
  if (!as_file || !as_bishop) return resolve(position, as_file ? *as_file : *as_bishop, context);

  const bool lower = text[0] == 'b';
  if (!lower && std::any_of(text.begin(), text.end(), is_lower))
    return resolve(position, *as_bishop, context);
  Parsed by_file = resolve(position, *as_file, context);
  if (as_file->names_origin() || (lower && by_file)) return by_file;
  if (!by_file && by_file.error().kind != MoveError::Illegal) return by_file;
  Parsed by_bishop = resolve(position, *as_bishop, context);
  if (by_file && by_bishop) return refuse(MoveError::Ambiguous, {*by_file, *by_bishop});
  return by_file ? by_file : by_bishop;
}

Parsed parse_ascii(const Position& position, std::string_view text, MoveContext context) {
  text = bare(text);
  if (text.empty()) return refuse(MoveError::Malformed);
  if (is_null_move(text)) {
    if (context == MoveContext::Play) return refuse(MoveError::Illegal);
    return position.in_check() ? refuse(MoveError::ExposesKing) : Parsed(Move{});
  }
  if (const auto wing = castling_wing(text)) return castle(position, *wing);
  const std::optional<Role> role = role_from_letter(text[0]);
  if (role == Bishop) return resolve_file_or_bishop(position, text, context);
  const auto pattern = read_pattern(role, text.substr(role ? 1 : 0));
  return pattern ? resolve(position, *pattern, context) : refuse(MoveError::Malformed);
}

}  // namespace

Result<Move, MoveError> parse_move(const Position& position, std::string_view text,
                                   MoveContext context) {
  if (std::all_of(text.begin(), text.end(), is_ascii)) return parse_ascii(position, text, context);
  if (character_count(text) > limits::kMoveCharacters) return refuse(MoveError::Malformed);
  return parse_ascii(position, to_ascii(text), context);
}

std::vector<Move> legal_prefix(Position position, std::span<const std::string_view> words) {
  std::vector<Move> moves;
  for (const std::string_view word : words) {
    const auto move = parse_move(position, word);
    if (!move) break;
    moves.push_back(*move);
    position.make(*move);
  }
  return moves;
}

std::string explain(const Position& position, std::string_view text, const MoveError& error) {
  const std::string move = excerpt(text);
  const std::string_view side = title_of(position.turn());
  const std::string choices = join(choices_to_san(position, error.candidates), " or ");
  switch (error.kind) {
    case MoveError::Malformed:
      return fmt::format("Unreadable move \"{}\": write it like Nf3, exd5, O-O, e8=Q or g1f3.",
                         move);
    case MoveError::ExposesKing:
      return fmt::format("Illegal move {}: it leaves {}'s king in check.", move, side);
    case MoveError::Ambiguous: return fmt::format("Ambiguous move {}: write {}.", move, choices);
    case MoveError::PromotionMissing:
      return fmt::format("Promotion piece missing in {}: write {}.", move, choices);
    case MoveError::Illegal: break;
  }
  return fmt::format("Illegal move {}: {} cannot play that here.", move, side);
}

Result<Move> read_move(const Position& position, std::string_view text) {
  if (character_count(text) > limits::kMoveCharacters) {
    return bad_request(fmt::format("A move has at most {} characters.", limits::kMoveCharacters));
  }
  Parsed move = parse_move(position, text);
  if (!move) move = parse_loose_move(position, text);
  if (move) return *move;
  Failure failure{"illegal_move", explain(position, text, move.error())};
  failure.candidates = choices_to_san(position, move.error().candidates);
  if (failure.candidates.empty()) failure.legal_moves = legal_sans(position);
  return fail(std::move(failure));
}

}  // namespace rookery
