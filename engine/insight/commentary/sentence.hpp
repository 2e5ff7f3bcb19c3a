#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/square.hpp"

namespace rookery::commentary {

struct Token {
  /// A `Move` is none that could be read as a square alone. A `Number` is "12.", "12..." or "...".
  enum Kind : std::uint8_t { End, Word, Square, Move, Number, Mark };

  Kind kind = End;
  /// A word is in lower case, and without "'s".
  std::string text;
  /// Its place in the commentary, in bytes.
  std::size_t begin = 0;
  std::size_t end = 0;

  /// Whether it is one of these words or marks, which have one space between them.
  [[nodiscard]] bool is(std::string_view words) const;
};

/// A place in a sentence. Copying one is the way to look ahead.
class Cursor {
 public:
  explicit Cursor(const std::vector<Token>& sentence) : tokens_(&sentence) {}

  /// An `End` outside the sentence.
  [[nodiscard]] const Token& peek(int offset = 0) const;
  [[nodiscard]] bool at_end() const { return peek().kind == Token::End; }
  const Token& next();
  /// Steps over one of the words, if that comes next.
  bool take(std::string_view words);
  /// Steps over any number of them.
  void skip(std::string_view words);
  std::optional<Square> take_square();
  /// Whether one of the words stands earlier in the sentence.
  [[nodiscard]] bool follows(std::string_view words) const;

 private:
  const std::vector<Token>* tokens_;
  int at_ = 0;
};

/// Markdown's emphasis is passed over, and figurines become letters.
[[nodiscard]] std::vector<std::vector<Token>> sentences_in(std::string_view text);

}  // namespace rookery::commentary
