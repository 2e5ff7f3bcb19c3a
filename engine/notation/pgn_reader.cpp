#include "notation/pgn_reader.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/limits.hpp"
#include "notation/glyphs.hpp"
#include "notation/move_reader.hpp"

namespace rookery {
namespace {

constexpr std::size_t kChunkBytes = std::size_t{64} << 10;
// A file that is no PGN at all is free text from end to end, and must not fill our memory.
constexpr std::size_t kMostProseLines = 1000;
constexpr std::size_t kSampleBytes = 256;

/// Whether a line opens with something shaped like a move, legal or not.
bool reads_as_movetext(std::string_view line) {
  PgnLexer lexer;
  lexer.buffer() = line.substr(0, kSampleBytes);
  PgnToken token = lexer.next();
  const bool first_move_number = token.text == "1.";
  while (token.kind == PgnToken::MoveNumber || token.kind == PgnToken::Comment)
    token = lexer.next();
  if (token.kind != PgnToken::Word) return first_move_number;
  token.text.remove_suffix(trailing_glyph(token.text).size());
  const auto move = parse_move(Position(), token.text);
  // A row of dashes would read as a null move.
  return first_move_number ||
         (!token.text.starts_with('-') && (move || move.error().kind != MoveError::Malformed));
}

}  // namespace

void PgnReader::feed(std::string_view text) {
  for (std::size_t at = 0; at < text.size() && !is_stopped_; at += kChunkBytes) {
    line_ends_.append(text.substr(at, kChunkBytes), lexer_.buffer());
    while (lexer_.has_lookahead() && !is_stopped_) take(lexer_.next());
  }
}

void PgnReader::finish() {
  for (PgnToken token = lexer_.next(); token.kind != PgnToken::End; token = lexer_.next()) {
    if (is_stopped_) return;
    take(token);
  }
  if (!builder_) return;
  for (const std::string& text : prose_) builder_->add({.kind = PgnToken::Comment, .text = text});
  deliver(false);
}

void PgnReader::take(const PgnToken& token) {
  if (token.kind == PgnToken::End) return;
  if (token.kind == PgnToken::Tag) return take_tag(token);
  if (!builder_ || builder_->english().has_result()) return take_between_games(token);
  if (token.kind == PgnToken::BrokenTag && token.follows_blank_line &&
      builder_->english().has_movetext()) {
    return take_tag(token);
  }
  if (restarts_numbering(token)) begin_untagged_game();
  builder_->add(token);
}

void PgnReader::take_tag(const PgnToken& token) {
  const bool broken = token.kind != PgnToken::Tag;
  PgnTag tag = broken ? PgnTag{} : lexer_.take_tag();
  // A game may consist of tags alone. Then only a repeated tag shows where the next one starts.
  const bool repeats = builder_ && !broken && (token.follows_blank_line || tag.name == "Event") &&
                       builder_->english().game().tag(tag.name);
  if (!builder_ || builder_->english().has_movetext() || repeats) {
    deliver(true);
    builder_.emplace();
    preamble_ = std::exchange(prose_, {});
    trailing_comments_ = 0;
  }
  if (broken) {
    builder_->add({.kind = PgnToken::BrokenTag, .text = token.text, .line = token.line});
  } else {
    builder_->add_tag(std::move(tag), token);
  }
}

void PgnReader::take_between_games(const PgnToken& token) {
  if (token.kind == PgnToken::Comment) {
    if (builder_ && !token.starts_line && prose_.empty()) return builder_->add(token);
    add_prose(token.text);
    ++trailing_comments_;
    return;
  }
  if (token.kind == PgnToken::UnclosedComment) return add_prose(token.text);
  if (token.kind == PgnToken::OverlongComment) return;
  const std::string_view line = trim(lexer_.rest_of_line());
  const bool lost_its_bracket = line.ends_with("\"]") && line.find('[') == std::string_view::npos;
  if (lost_its_bracket ||
      (token.kind == PgnToken::BrokenTag && token.text.find('"') != std::string_view::npos)) {
    take_tag({.kind = PgnToken::BrokenTag, .text = line, .line = token.line});
    lexer_.skip_rest_of_line();
  } else if (reads_as_movetext(line)) {
    begin_untagged_game();
    untagged_start_.emplace(token.line, line.substr(0, kSampleBytes));
    builder_->add(token);
  } else if (line.substr(0, kSampleBytes).find("[Event ") != std::string_view::npos) {
    add_prose(token.text);  // Word by word, so that the tag on this line is not skipped.
  } else {
    add_prose(trim(lexer_.skip_rest_of_line()));
  }
}

void PgnReader::begin_untagged_game() {
  deliver(false);
  builder_.emplace();
  preamble_ = std::exchange(prose_, {});
  const auto comments =
      preamble_.end() - std::ptrdiff_t(std::min(trailing_comments_, preamble_.size()));
  for (auto text = comments; text != preamble_.end(); ++text) {
    builder_->add({.kind = PgnToken::Comment, .text = *text});
  }
  preamble_.erase(comments, preamble_.end());
  trailing_comments_ = 0;
}

void PgnReader::add_prose(std::string_view text) {
  if (!text.empty() && prose_.size() < kMostProseLines) prose_.emplace_back(text);
}

/// Games pasted one below the other may have neither tags nor results.
bool PgnReader::restarts_numbering(const PgnToken& token) const {
  if (!token.starts_line || token.text != "1." || token.kind != PgnToken::MoveNumber ||
      builder_->english().in_variation()) {
    return false;
  }
  return builder_->english().game().tree.main_line().size() > 1;
}

void PgnReader::deliver(bool tags_follow) {
  if (!builder_) return;
  const bool had_result = builder_->english().has_result();
  PgnGame game = builder_->finish();
  builder_.reset();
  const auto start = std::exchange(untagged_start_, std::nullopt);
  // "1. e4 repertoire" above the first tag is a title, though it begins as a game does.
  if (start && tags_follow && !had_result && game.error && game.error->line == start->first) {
    prose_ = std::move(preamble_);
    return add_prose(start->second);
  }
  game.preamble = std::exchange(preamble_, {});
  on_game_(std::move(game));
}

std::vector<PgnGame> read_pgn(std::string_view text) {
  std::vector<PgnGame> games;
  PgnReader reader([&](PgnGame game) { games.push_back(std::move(game)); });
  reader.feed(text);
  reader.finish();
  return games;
}

Result<PgnGame> read_own_pgn(std::string_view text) {
  std::vector<PgnGame> games = read_pgn(text);
  if (games.size() == 1 && !games[0].error) return std::move(games[0]);
  return fail("unreadable", "The stored game is damaged.");
}

Failure too_many_games() {
  return {"bad_request",
          fmt::format("One call takes at most {} games. The page and the commands take a file of "
                      "any number.",
                      limits::kDocumentGames)};
}

Result<> read_pgn_document(std::string_view text, const std::function<void(PgnGame)>& on_game) {
  std::size_t games = 0;
  PgnReader reader([&](PgnGame game) {
    ++games > limits::kDocumentGames ? reader.stop() : on_game(std::move(game));
  });
  reader.feed(text);
  reader.finish();
  if (games > limits::kDocumentGames) return fail(too_many_games());
  return {};
}

}  // namespace rookery
