#include "insight/commentary/sentence.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "notation/letters.hpp"

namespace rookery::commentary {
namespace {

constexpr auto kPlainForms =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"’", "'"},
                                                                  {"…", "..."},
                                                                  {"–", "-"},
                                                                  {"‑", "-"},
                                                                  {"—", ","},
                                                                  {"×", "x"},
                                                                  {"→", " "},
                                                                  {"♔", "K"},
                                                                  {"♕", "Q"},
                                                                  {"♖", "R"},
                                                                  {"♗", "B"},
                                                                  {"♘", "N"},
                                                                  {"♙", ""},
                                                                  {"♚", "K"},
                                                                  {"♛", "Q"},
                                                                  {"♜", "R"},
                                                                  {"♝", "B"},
                                                                  {"♞", "N"},
                                                                  {"♟", ""}});

/// The text in ASCII, with the place in the original of each character and of the end.
struct PlainText {
  std::string text;
  std::vector<std::size_t> places;

  explicit PlainText(std::string_view original) {
    for (std::size_t at = 0; at < original.size();) {
      std::pair form(original.substr(at, 1), original.substr(at, 1));
      for (const auto& known : kPlainForms) {
        if (!is_ascii(original[at]) && original.substr(at).starts_with(known.first)) form = known;
      }
      text += form.second;
      places.resize(text.size(), at);
      at += form.first.size();
    }
    places.push_back(original.size());
  }
};

/// By its shape alone: a piece or a file, what tells it apart, and a square.
bool is_move(std::string_view word) {
  word = word.substr(0, word.find_last_not_of("+#") + 1);
  if (index_among(word, "O-O O-O-O 0-0 0-0-0")) return true;
  const auto is_officer = [](char c) {
    return c != 'P' && kRoleLetters.find(c) != std::string_view::npos;
  };
  if (!word.empty() && is_officer(word.back())) word.remove_suffix(1);
  if (word.ends_with('=')) word.remove_suffix(1);
  if (word.size() < 2 || !parse_square(word.substr(word.size() - 2)) ||
      !is_lower(word[word.size() - 2]))
    return false;
  word.remove_suffix(2);
  if (word.ends_with('x') || word.ends_with('-')) word.remove_suffix(1);
  if (!word.empty() && is_officer(word[0])) word.remove_prefix(1);
  if (!word.empty() && is_file_letter(word[0])) word.remove_prefix(1);
  return word.empty() || (word.size() == 1 && is_rank_digit(word[0]));
}

class Lexer {
 public:
  explicit Lexer(std::string_view text) : plain_(text) {}

  std::vector<std::vector<Token>> read() {
    while (at_ < text_.size()) read_token();
    std::erase_if(sentences_, [](const std::vector<Token>& sentence) { return sentence.empty(); });
    return std::move(sentences_);
  }

 private:
  [[nodiscard]] std::size_t run_of(std::size_t from, bool (*belongs)(char)) const {
    return std::size_t(std::find_if_not(text_.begin() + from, text_.end(), belongs) -
                       text_.begin()) -
           from;
  }
  [[nodiscard]] std::string_view word_at(std::size_t from) const {
    const std::string_view word =
        text_.substr(from, run_of(from, [](char c) {
                       return is_letter(c) || is_digit(c) ||
                              std::string_view("=+#-'").find(c) != std::string_view::npos;
                     }));
    return word.substr(0, word.find_last_not_of("-'") + 1);
  }

  void add(Token::Kind kind, std::string text, std::size_t length) {
    sentences_.back().push_back(
        {kind, std::move(text), plain_.places[at_], plain_.places[at_ + length]});
    at_ += length;
  }

  void read_token() {
    const char c = text_[at_];
    if (read_number()) return;
    if (is_letter(c) || is_digit(c)) return read_word();
    if (std::string_view(",;:()/").find(c) != std::string_view::npos)
      return add(Token::Mark, {c}, 1);
    if (std::string_view(".!?\n").find(c) != std::string_view::npos) sentences_.emplace_back();
    ++at_;
  }

  /// Only before a move, since a sentence can end with a number too.
  bool read_number() {
    const std::size_t digits = run_of(at_, is_digit);
    std::size_t length = digits + run_of(at_ + digits, [](char c) { return c == '.'; });
    if (length == digits || (digits == 0 && length < 2) || digits > 4) return false;
    const std::size_t gap =
        run_of(at_ + length, [](char c) { return c == ' ' || c == '*' || c == '`' || c == '.'; });
    if (!is_move(word_at(at_ + length + gap))) return false;
    length += gap;
    add(Token::Number, std::string(text_.substr(at_, length)), length);
    return true;
  }

  void read_word() {
    std::string_view word = word_at(at_);
    if (is_move(word)) {
      add(word.size() == 2 ? Token::Square : Token::Move, std::string(word), word.size());
      at_ += run_of(at_, [](char c) { return c == '!' || c == '?'; });
      // The sign may have ended the sentence as well.
      const std::string_view following = word_at(std::min(at_ + 1, text_.size()));
      if (!is_letter(text_[at_ - 1]) &&
          run_of(at_ - 1, [](char c) { return c == '!' || c == '?'; }) > 0 && !following.empty() &&
          is_upper(following[0]) && !is_move(following))
        sentences_.emplace_back();
      return;
    }
    // A route, such as "Nb1-d2-f1", is no move and no square.
    const std::string_view head = word.substr(0, word.find('-'));
    if (head.size() <= 2 || !is_move(head)) word = head;
    const std::string lower = to_lower(word);
    if (parse_square(word)) return add(Token::Square, lower, word.size());
    if (lower.ends_with("n't") || lower == "cannot")
      return add(Token::Word, lower.starts_with("can") ? "cannot" : "not", word.size());
    add(Token::Word, lower.substr(0, lower.find('\'')), word.size());
  }

  PlainText plain_;
  std::string_view text_ = plain_.text;
  std::size_t at_ = 0;
  std::vector<std::vector<Token>> sentences_{1};
};

}  // namespace

bool Token::is(std::string_view words) const {
  return (kind == Word || kind == Mark) && index_among(text, words);
}

const Token& Cursor::peek(int offset) const {
  static const Token kEnd;
  const int index = at_ + offset;
  return index >= 0 && index < std::ssize(*tokens_) ? (*tokens_)[std::size_t(index)] : kEnd;
}

const Token& Cursor::next() {
  ++at_;
  return peek(-1);
}

bool Cursor::take(std::string_view words) {
  const bool is_there = peek().is(words);
  at_ += int(is_there);
  return is_there;
}

void Cursor::skip(std::string_view words) {
  while (peek().is(words)) ++at_;
}

std::optional<Square> Cursor::take_square() {
  return peek().kind == Token::Square ? parse_square(next().text) : std::nullopt;
}

bool Cursor::follows(std::string_view words) const {
  constexpr int kFarthest = 60;
  for (int back = 1; back <= std::min(at_, kFarthest); ++back) {
    if (peek(-back).is(words)) return true;
  }
  return false;
}

std::vector<std::vector<Token>> sentences_in(std::string_view text) {
  return Lexer(text).read();
}

}  // namespace rookery::commentary
