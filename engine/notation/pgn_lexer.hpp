#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "notation/pgn_game.hpp"

namespace rookery {

struct PgnToken {
  enum Kind : std::uint8_t {
    Tag,
    BrokenTag,
    Comment,
    UnclosedComment,
    /// Its start. The lexer skips the rest.
    OverlongComment,
    Open,
    Close,
    MoveNumber,
    /// A move, a glyph or something unreadable.
    Word,
    Result,
    End,
  };

  Kind kind = End;
  /// Valid until the lexer is given more text. A result comes in its standard spelling.
  std::string_view text;
  std::size_t line = 1;
  bool starts_line = false;
  bool follows_blank_line = false;
};

/// Cuts PGN text into tokens. It knows nothing of positions or of where games end.
class PgnLexer {
 public:
  /// Where to append text. Calling this invalidates earlier tokens.
  [[nodiscard]] std::string& buffer();
  /// Whether enough text is buffered to be sure that the next token is whole.
  [[nodiscard]] bool has_lookahead() const { return text_.size() - at_ >= kLookahead; }

  PgnToken next();
  /// The name and value of the last `Tag` token.
  [[nodiscard]] PgnTag take_tag() { return std::move(tag_); }
  /// The line from the start of the last token on, but no more of it than a tag could fill.
  [[nodiscard]] std::string_view rest_of_line() const;
  /// Returns that line, however long it is.
  std::string_view skip_rest_of_line();

 private:
  /// Also the length of the longest comment.
  static constexpr std::size_t kLookahead = std::size_t{1} << 20;

  [[nodiscard]] std::string_view ahead() const {
    return std::string_view(text_).substr(at_, kLookahead);
  }
  void skip_space(PgnToken& token);
  std::string_view take(std::size_t length);
  void read_tag(PgnToken& token);
  void read_comment(PgnToken& token);
  void skip_overlong_comment();
  void read_word(PgnToken& token);

  std::string text_;
  std::size_t at_ = 0;
  std::size_t token_start_ = 0;
  std::size_t line_ = 1;
  int line_ends_since_token_ = 1;
  bool in_overlong_comment_ = false;
  PgnTag tag_;
};

/// The standard spelling of a game's result, or nothing if `word` is none.
[[nodiscard]] std::string_view standard_result(std::string_view word);

}  // namespace rookery
