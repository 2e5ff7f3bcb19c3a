#include "notation/speech.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "notation/letters.hpp"
#include "notation/move_reader.hpp"
#include "notation/move_writer.hpp"

namespace rookery {
namespace {

constexpr auto kNone = std::string_view::npos;

/// A word of the text, such as "(12...Nf6!?),", taken apart.
struct Word {
  std::string_view number;
  std::string_view core;
  std::string_view punctuation;

  explicit Word(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of("(\"'"), text.size()));
    const std::size_t digits = text.find_first_not_of("0123456789");
    if (digits > 0 && digits != kNone && text[digits] == '.') {
      const std::size_t end = std::min(text.find_first_not_of('.', digits), text.size());
      if (end == text.size() || !is_digit(text[end])) number = text.substr(0, end);
    }
    text.remove_prefix(number.size());
    if (text.starts_with("...")) text.remove_prefix(3);
    core = text.substr(0, text.find_last_not_of("!?.,:;)\"'") + 1);
    punctuation = text.substr(core.size());
  }
};

bool ends_with_square(std::string_view text) {
  return text.size() >= 2 && is_file_letter(text[text.size() - 2]) && is_rank_digit(text.back());
}

/// What SAN or UCI says without a board; empty if `move` is neither.
std::string spelt_out(std::string_view move) {
  std::string suffix = move.ends_with('+') ? ", check" : move.ends_with('#') ? ", checkmate" : "";
  if (!suffix.empty()) move.remove_suffix(1);
  if (move == "O-O" || move == "0-0") return "castles kingside" + suffix;
  if (move == "O-O-O" || move == "0-0-0") return "castles queenside" + suffix;
  if (const auto role = move.size() > 2 ? role_from_letter(move.back()) : std::nullopt) {
    suffix.insert(0, ", promotes to " + std::string(name_of(*role)));
    move.remove_suffix(move[move.size() - 2] == '=' ? 2 : 1);
  }
  if (!ends_with_square(move)) return "";
  const std::string target(move.substr(move.size() - 2));
  move.remove_suffix(2);
  const bool takes = move.ends_with('x');
  if (takes || move.ends_with('-')) move.remove_suffix(1);
  const auto role = !move.empty() && is_upper(move[0]) ? role_from_letter(move[0]) : std::nullopt;
  if (role) move.remove_prefix(1);
  const bool is_square = move.size() == 2 && ends_with_square(move);
  const bool is_line = move.size() == 1 && (is_file_letter(move[0]) || is_rank_digit(move[0]));
  if (!move.empty() && !is_square && !(is_line && (role || takes))) return "";
  std::string words(role ? name_of(*role) : is_square ? "the piece" : "pawn");
  if (!move.empty()) words += (is_square ? " on " : " from ") + std::string(move);
  return words + (takes ? " takes " : " to ") + target + suffix;
}

/// Follows the text's moves on the board.
class Narrator {
 public:
  explicit Narrator(const std::optional<Position>& position) {
    if (position) seen_.push_back(*position);
  }

  /// Empty for a word that is no move.
  std::string words_for(std::string_view move, std::string_view number, bool continues_line) {
    std::string words = spelt_out(move);
    if (words.empty() || seen_.empty()) return words;
    const std::optional<Position> start = start_of(number, continues_line);
    const auto played = start ? parse_move(*start, move) : fail(MoveError{MoveError::Illegal});
    is_on_board_ = played.has_value();
    if (!played) return words;
    seen_.push_back(start->after(*played));
    return to_words(*start, *played);
  }

 private:
  [[nodiscard]] std::optional<Position> start_of(std::string_view number,
                                                 bool continues_line) const {
    if (continues_line) return is_on_board_ ? std::optional(seen_.back()) : std::nullopt;
    if (number.empty()) return seen_.front();
    for (const Position& position : seen_) {
      if (move_number_label(position) == number) return position;
    }
    return std::nullopt;
  }

  std::vector<Position> seen_;
  bool is_on_board_ = true;
};

/// A voice reads a lone "a" as the article.
std::string with_spoken_files(std::string words) {
  for (std::size_t at = 0; (at = words.find(" a", at)) != kNone; ++at) {
    if (at + 2 == words.size() || !is_letter(words[at + 2])) words[at + 1] = 'A';
  }
  return words;
}

}  // namespace

std::vector<std::string> spoken_sentences(std::string_view text,
                                          const std::optional<Position>& position) {
  const std::string plain = with_plain_punctuation(text);
  const std::vector<std::string_view> written = split_words(plain);
  Narrator narrator(position);
  std::vector<std::string> sentences(1);
  std::string_view number;
  bool is_in_line = false;
  for (std::size_t index = 0; index < written.size(); ++index) {
    const Word word(written[index]);
    const bool is_last = index + 1 == written.size();
    const bool move_follows = !is_last && !spelt_out(Word(written[index + 1]).core).empty();
    if (!word.number.empty()) number = word.number;
    if (word.core.empty() && !word.number.empty() && move_follows) continue;
    // Inside a sentence, "e4" alone may be a square, and is clear as it stands.
    const bool is_square = word.core.size() == 2 && number.empty() && !is_in_line && index > 0;
    const std::string move = is_square ? "" : narrator.words_for(word.core, number, is_in_line);
    std::string& sentence = sentences.back();
    if (!sentence.empty()) sentence += is_in_line && !move.empty() ? ", " : " ";
    const std::size_t stop = word.punctuation.find_first_of(".,:;");
    if (move.empty()) {
      sentence += written[index];
    } else {
      sentence += with_spoken_files(move);
      if (stop != kNone) sentence += word.punctuation[stop];
    }
    is_in_line = !move.empty() && stop == kNone;
    number = {};
    if (!is_last && std::string_view(".!?").find(sentence.back()) != kNone)
      sentences.emplace_back();
  }
  std::erase(sentences, "");
  return sentences;
}

}  // namespace rookery
