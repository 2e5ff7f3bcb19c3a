#include "notation/move_words.hpp"

#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "base/markup.hpp"
#include "notation/letters.hpp"
#include "notation/pgn_lexer.hpp"

namespace rookery {
namespace {

constexpr std::string_view kRoleWords = "pawn knight bishop rook queen king";
constexpr std::string_view kFillers =
    "to on at the my i ill will play plays move moves goes push and side file square check "
    "checkmate mate en passant promote promotes promoting promotion equals into";

std::vector<std::string> words_in(std::string_view text) {
  std::string spaced(text);
  for (char& c : spaced) {
    if (std::string_view(",.:;!?+#()").find(c) != std::string_view::npos) c = ' ';
  }
  std::vector<std::string> words;
  for (const std::string_view word : split_words(spaced)) {
    // A hyphen joins words in "king-side" and "e-pawn", but is part of "O-O" and "g1-f3".
    const std::size_t hyphen = word.find('-');
    const bool joins = hyphen != std::string_view::npos &&
                       index_among(to_lower(word.substr(hyphen + 1)), "side file pawn knight rook");
    if (joins) words.emplace_back(word.substr(0, hyphen));
    words.emplace_back(word.substr(joins ? hyphen + 1 : 0));
  }
  if (words.size() > 1 && parse_integer<int>(words[0]) > 0) words.erase(words.begin());
  return words;
}

/// Takes the words from left to right. What a piece or a square means depends on what came before.
class WordReader {
 public:
  /// False if the word contradicts the others, or is unknown.
  bool take(const std::string& given) {
    const std::string word = to_lower(given);
    if (index_among(word, kFillers)) return true;
    if (word == "with" || word == "from") return names_mover_ = true;
    if (index_among(word, "takes take captures capture x")) return words_.captures = true;
    if (index_among(word, "castle castles castling")) return words_.castles = true;
    if (index_among(word, "kingside kings short")) return set(words_.wing, Kingside);
    if (index_among(word, "queenside queens long")) return set(words_.wing, Queenside);
    if (const auto role = index_among(word, kRoleWords)) return take_role(Role(*role));
    if (const auto role = index_among(given, "P N B R Q K")) return take_role(Role(*role));
    if (const auto square = parse_square(word)) return take_square(*square);
    if (word == "a" && (words_.to || words_.captures)) return true;
    if (word.size() == 1 && is_file_letter(word[0])) return set(words_.file, word[0] - 'a');
    const bool looks_like_move =
        std::any_of(word.begin(), word.end(), is_digit) || word.starts_with("o-o");
    if (!looks_like_move || !words_.notation.empty()) return false;
    words_.notation = given;
    return true;
  }

  std::optional<MoveWords> finish() {
    MoveWords& words = words_;
    if (words.castles && !words.wing && (words.role == King || words.role == Queen))
      words.wing = std::exchange(words.role, std::nullopt) == King ? Kingside : Queenside;
    // In "e4 takes the pawn" the only square is the origin.
    if (words.captures && words.to && !has_square_after_capture_ && !words.rank)
      leave_from_target();
    const bool says_more = words.role || words.file || words.to || words.captures;
    const int kinds = int(words.castles) + int(!words.notation.empty()) + int(says_more);
    const bool is_whole = says_more ? words.to || words.captures : true;
    if (kinds != 1 || !is_whole || (words.wing && !words.castles)) return std::nullopt;
    return std::move(words);
  }

 private:
  template <class Value>
  static bool set(std::optional<Value>& field, Value value) {
    return !std::exchange(field, value);
  }

  bool take_role(Role role) {
    if (names_mover_) return set(words_.role, role);
    if (words_.captures && !has_square_after_capture_) return set(words_.victim, role);
    if (!words_.to) return set(words_.role, role);
    const bool may_promote = words_.to->rank() % 7 == 0 && words_.role.value_or(Pawn) == Pawn;
    return set(may_promote ? words_.promotion : words_.role, role);
  }

  bool take_square(Square square) {
    if (std::exchange(names_mover_, false))
      return set(words_.file, square.file()) && set(words_.rank, square.rank());
    if (words_.to && words_.file) return false;
    if (words_.to) leave_from_target();
    has_square_after_capture_ = words_.captures;
    return set(words_.to, square);
  }

  void leave_from_target() {
    words_.file = words_.to->file();
    words_.rank = words_.to->rank();
    words_.to.reset();
  }

  MoveWords words_;
  /// After "from" and "with".
  bool names_mover_ = false;
  bool has_square_after_capture_ = false;
};

void add_moves(std::string_view part, std::vector<std::string>& moves) {
  const std::vector<std::string_view> words = split_words(part);
  const bool has_prose = std::any_of(words.begin(), words.end(), [](std::string_view word) {
    return word.size() > 1 && std::all_of(word.begin(), word.end(), is_letter);
  });
  if (has_prose && part.size() <= 2 * limits::kMoveCharacters &&
      MoveWords::read(without_markup(part)))
    return void(moves.emplace_back(trim(part)));
  for (const std::string_view word : words) {
    const bool is_number = word.find_first_not_of("0123456789.") == std::string_view::npos;
    if (!is_number && word != "e.p." && standard_result(word).empty()) moves.emplace_back(word);
  }
}

}  // namespace

std::optional<MoveWords> MoveWords::read(std::string_view text) {
  WordReader reader;
  for (const std::string& word : words_in(text)) {
    if (!reader.take(word)) return std::nullopt;
  }
  return reader.finish();
}

bool MoveWords::describes(const Position& position, Move move) const {
  const bool is_castling = move.kind() == Move::Castling;
  if (castles) return is_castling && (!wing || wing == move.wing());
  const Role mover = position.at(move.from()).role();
  if (role ? role != mover : !rank && mover != Pawn && to) return false;
  if ((file && file != move.from().file()) || (rank && rank != move.from().rank())) return false;
  if (is_castling) return rank && !captures && (to == move.landing() || to == move.to());
  if (to && to != move.to()) return false;
  const bool is_en_passant = move.kind() == Move::EnPassant;
  const bool is_capture = is_en_passant || position.at(move.to());
  if (captures && !is_capture) return false;
  if (victim && victim != (is_en_passant ? Pawn : position.at(move.to()).role())) return false;
  if (move.kind() != Move::Promotion) return !promotion;
  // From square to square makes a queen, as e7e8 does.
  return promotion ? promotion == move.promotion() : !rank || move.promotion() == Queen;
}

std::vector<std::string> split_moves(std::string_view text) {
  std::string plain = with_plain_punctuation(text);
  std::replace_if(
      plain.begin(), plain.end(), [](char c) { return c == ';' || c == '\n'; }, ',');
  std::vector<std::string> moves;
  for (const std::string_view part : split(plain, ',')) add_moves(part, moves);
  return moves;
}

}  // namespace rookery
