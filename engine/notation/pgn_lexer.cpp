#include "notation/pgn_lexer.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace rookery {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;
constexpr std::size_t kLongestTag = 4096;

std::string_view first_line(std::string_view text) {
  return text.substr(0, text.find('\n'));
}

/// Control characters count too: DOS editors end a file with one.
constexpr bool is_blank(char c) {
  return static_cast<unsigned char>(c) <= ' ';
}

void skip_blanks(std::string_view& text) {
  while (!text.empty()) {
    const std::size_t length = is_blank(text[0]) ? 1 : unusual_space_length(text);
    if (length == 0) return;
    text.remove_prefix(length);
  }
}

/// The length of what may stand between two tokens, or 0. PGN copied from a web page's source has
/// <br> for its line ends.
std::size_t separator_length(std::string_view text) {
  if (is_blank(text[0]) || text[0] == ',') return 1;
  if (text[0] != '<') return is_ascii(text[0]) ? 0 : unusual_space_length(text);
  for (const std::string_view markup : {"<br>", "<br/>", "<br />"}) {
    if (equals_ignoring_case(text.substr(0, markup.size()), markup)) return markup.size();
  }
  return 0;
}

/// Word processors curl the quotes that a tag needs.
bool skip_quote(std::string_view& text) {
  const bool curly = text.starts_with("“"[0]) &&
                     (text.starts_with("“") || text.starts_with("”") || text.starts_with("„"));
  if (!curly && !text.starts_with('"')) return false;
  text.remove_prefix(curly ? 3 : 1);
  return true;
}

bool skip_tag_end(std::string_view& text) {
  std::string_view rest = text;
  if (!skip_quote(rest)) return false;
  skip_blanks(rest);
  if (!rest.starts_with(']')) return false;
  text = rest.substr(1);
  return true;
}

/// A quote ends the value only where "]" follows, because many writers do not escape theirs.
bool read_tag_value(std::string_view& text, bool unescape, std::string& value) {
  value.clear();
  for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(1)) {
    if (skip_tag_end(rest)) {
      text = rest;
      return true;
    }
    if (unescape && rest[0] == '\\' && rest.size() > 1 && (rest[1] == '"' || rest[1] == '\\'))
      rest.remove_prefix(1);
    value += rest[0];
  }
  return false;
}

/// The length of the tag pair that starts `text`, or 0.
std::size_t scan_tag(std::string_view text, PgnTag& tag) {
  const std::string_view line = first_line(text.substr(0, kLongestTag));
  if (!line.starts_with('[')) return 0;
  std::string_view rest = line.substr(1);
  skip_blanks(rest);
  const auto in_name = [](char c) {
    return c > ' ' && c <= '~' && c != '"' && c != '[' && c != ']' && c != '%';
  };
  tag.name.assign(rest.begin(), std::find_if_not(rest.begin(), rest.end(), in_name));
  rest.remove_prefix(tag.name.size());
  skip_blanks(rest);
  if (tag.name.empty() || !skip_quote(rest)) return 0;
  // The second try serves a value that ends in a bare backslash.
  if (!read_tag_value(rest, true, tag.value) && !read_tag_value(rest, false, tag.value)) return 0;
  return line.size() - rest.size();
}

bool starts_with_tag(std::string_view text) {
  PgnTag ignored;
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  return scan_tag(text, ignored) > 0;
}

/// The next brace, or the next line end that a tag follows.
std::size_t find_landmark(std::string_view text, std::size_t from) {
  for (std::size_t at = from; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '{' || c == '}' || (c == '\n' && starts_with_tag(text.substr(at + 1)))) return at;
  }
  return kNowhere;
}

struct CommentEnd {
  std::size_t at;
  bool closed;
};

/// By the standard the first "}" ends a comment. Where that brace is nested or escaped and a stray
/// one follows, the writer meant the later one. A comment that runs into the next game's tags and
/// then meets a "{" was never closed.
CommentEnd find_comment_end(std::string_view text) {
  std::size_t next_game = kNowhere;
  int nested = 0;
  for (std::size_t at = find_landmark(text, 1); at != kNowhere; at = find_landmark(text, at + 1)) {
    if (text[at] == '\n') {
      next_game = std::min(next_game, at);
    } else if (text[at] == '{') {
      if (next_game != kNowhere) break;
      ++nested;
    } else {
      if (nested == 0 && text[at - 1] != '\\') return {at, true};
      const std::size_t next = find_landmark(text, at + 1);
      if (next == kNowhere || text[next] != '}') return {at, true};
      nested = std::max(nested - 1, 0);
    }
  }
  return {std::min(next_game, text.size()), false};
}

constexpr auto kEndsWord = [] {
  std::array<bool, 256> ends{};
  for (int c = 0; c <= ' '; ++c) ends[c] = true;
  for (const char c : std::string_view("{}()[];$*,<")) ends[static_cast<unsigned char>(c)] = true;
  return ends;
}();

std::size_t word_length(std::string_view text) {
  if (text[0] == '*' || text[0] == '}' || text[0] == ']') return 1;
  std::size_t length = 1;
  while (length < text.size() && !kEndsWord[static_cast<unsigned char>(text[length])] &&
         (is_ascii(text[length]) || unusual_space_length(text.substr(length)) == 0)) {
    // A mate sign ends the move even where the result is glued to it.
    if (text[length++] == '#' && length < text.size() && is_digit(text[length])) break;
  }
  const std::string_view rest = text.substr(length);
  const bool promotion_in_brackets =
      rest.size() >= 3 && rest[0] == '(' && rest[2] == ')' && is_upper(rest[1]);
  return promotion_in_brackets ? length + 3 : length;
}

/// "12.", "12...", the dots alone, or digits with no dot; 0 if `word` starts with none of them.
std::size_t move_number_length(std::string_view word) {
  std::size_t digits = 0;
  while (digits < word.size() && is_digit(word[digits])) ++digits;
  std::size_t length = digits;
  for (;;) {
    const std::string_view rest = word.substr(length);
    if (!rest.starts_with('.') && !rest.starts_with("…")) break;
    length += rest[0] == '.' ? 1 : 3;
  }
  if (length > digits) return length;
  // With no dot, a leading zero belongs to castling or to a null move.
  const bool bare_number =
      digits > 0 && word[0] != '0' && (digits == word.size() || is_letter(word[digits]));
  return bare_number ? digits : 0;
}

}  // namespace

std::string_view standard_result(std::string_view word) {
  const std::string plain = with_plain_punctuation(word.substr(0, 16));
  if (plain == "*") return "*";
  if (plain == "1-0" || plain == "1:0") return "1-0";
  if (plain == "0-1" || plain == "0:1") return "0-1";
  for (const std::string_view draw : {"1/2-1/2", "1/2", "½-½", "½:½", "½", "0.5-0.5", ".5-.5"}) {
    if (plain == draw) return "1/2-1/2";
  }
  return {};
}

std::string& PgnLexer::buffer() {
  if (at_ >= kLookahead) {
    text_.erase(0, at_);
    at_ = token_start_ = 0;
  }
  return text_;
}

PgnToken PgnLexer::next() {
  PgnToken token;
  if (in_overlong_comment_ && at_ < text_.size()) {
    skip_overlong_comment();
    return {.kind = PgnToken::Comment, .line = line_};
  }
  skip_space(token);
  token_start_ = at_;
  if (at_ == text_.size()) return token;
  const char first = text_[at_];
  if (first == '[') {
    read_tag(token);
  } else if (first == '{') {
    read_comment(token);
  } else if (first == ';' || (first == '%' && token.starts_line)) {
    token.kind = PgnToken::Comment;
    token.text = trim(take(first_line(ahead()).size()).substr(1));
  } else if (first == '(' || first == ')') {
    token.kind = first == '(' ? PgnToken::Open : PgnToken::Close;
    token.text = take(1);
  } else {
    read_word(token);
  }
  return token;
}

std::string_view PgnLexer::rest_of_line() const {
  return first_line(std::string_view(text_).substr(token_start_, kLongestTag));
}

std::string_view PgnLexer::skip_rest_of_line() {
  const auto line = first_line(std::string_view(text_).substr(token_start_, kLookahead / 2));
  at_ = std::max(at_, token_start_ + line.size());
  return line;
}

void PgnLexer::skip_space(PgnToken& token) {
  while (at_ < text_.size()) {
    const char c = text_[at_];
    if (c == '\n') {
      ++line_;
      line_ends_since_token_ = std::min(line_ends_since_token_ + 1, 2);
    }
    const std::size_t length = separator_length(ahead());
    if (length == 0) break;
    at_ += length;
  }
  token.line = line_;
  token.starts_line = line_ends_since_token_ > 0;
  token.follows_blank_line = line_ends_since_token_ > 1;
  if (at_ < text_.size()) line_ends_since_token_ = 0;
}

std::string_view PgnLexer::take(std::size_t length) {
  const std::string_view taken(text_.data() + at_, length);
  at_ += length;
  return taken;
}

void PgnLexer::read_tag(PgnToken& token) {
  const std::size_t length = scan_tag(ahead(), tag_);
  const std::string_view line = first_line(ahead().substr(0, kLongestTag));
  token.kind = length > 0 ? PgnToken::Tag : PgnToken::BrokenTag;
  token.text = take(length > 0 ? length : std::min(line.find(']'), line.size() - 1) + 1);
  if (token.text.ends_with(']') || !ahead().starts_with('\n')) return;
  // The rest of a wrapped value must not pass for moves, or the next tag would begin a new game.
  const std::string_view next = first_line(ahead().substr(1, kLongestTag));
  if (next.ends_with("\"]") && next.find('[') == kNowhere) {
    take(next.size() + 1);
    ++line_;
  }
}

void PgnLexer::read_comment(PgnToken& token) {
  const CommentEnd end = find_comment_end(ahead());
  in_overlong_comment_ = !end.closed && end.at == kLookahead;
  const std::string_view whole = take(end.closed ? end.at + 1 : end.at);
  line_ += std::size_t(std::count(whole.begin(), whole.end(), '\n'));
  token.kind = end.closed ? PgnToken::Comment : PgnToken::UnclosedComment;
  token.text = trim(whole.substr(1, end.at - 1));
  if (in_overlong_comment_) token.kind = PgnToken::OverlongComment;
}

/// Up to its brace, the next game's tags, or the end of what is buffered.
void PgnLexer::skip_overlong_comment() {
  const std::string_view text = ahead();
  const std::size_t end = find_landmark(text, 0);
  in_overlong_comment_ = end == kNowhere || text[end] == '{';
  const std::string_view skipped = take(end == kNowhere ? text.size() : end + 1);
  line_ += std::size_t(std::count(skipped.begin(), skipped.end(), '\n'));
}

void PgnLexer::read_word(PgnToken& token) {
  const std::string_view word = ahead().substr(0, word_length(ahead()));
  token.kind = PgnToken::Word;
  if (is_letter(word[0])) {
    token.text = take(word.size());
    return;
  }
  const std::size_t number = move_number_length(word);
  const bool leads_move = number > 0 && (number == word.size() || is_letter(word[number]));
  const std::string_view result = leads_move ? "" : standard_result(word);
  if (!result.empty()) {
    take(word.size());
    token.kind = PgnToken::Result;
    token.text = result;
  } else {
    if (number > 0) token.kind = PgnToken::MoveNumber;
    token.text = take(number > 0 ? number : word.size());
  }
}

}  // namespace rookery
