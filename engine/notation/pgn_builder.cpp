#include "notation/pgn_builder.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "notation/fen.hpp"
#include "notation/glyphs.hpp"
#include "rules/line.hpp"

namespace rookery {
namespace {

constexpr std::size_t kMostTags = 256;

/// Parts of a move that some writers set apart. The position already tells what they say.
bool is_redundant(std::string_view word) {
  return word == "e.p." || word == "ep" || word == "+" || word == "++" || word == "#";
}

constexpr bool is_letter_or_digit(char c) {
  return is_letter(c) || is_digit(c);
}

/// Whether `word` has nothing of a move, a glyph or a result in it, as a brace too many has not.
bool is_stray(std::string_view word) {
  return std::none_of(word.begin(), word.end(), is_letter_or_digit) && !is_redundant(word) &&
         !parse_glyph(word) && trailing_glyph(word).empty() && word != "--" && word != "@@@@" &&
         !word.starts_with("О");
}

std::string_view without_strays(std::string_view word) {
  constexpr std::string_view kStrays = "\\/|'\"`^&_.:>\x7f";
  word.remove_prefix(std::min(word.find_first_not_of(kStrays), word.size()));
  return word.substr(0, word.find_last_not_of(kStrays) + 1);
}

}  // namespace

PgnBuilder::PgnBuilder(const Language* language) : language_(language), lines_(1) {}

void PgnBuilder::add_tag(PgnTag tag, const PgnToken& token) {
  if (game_.tags.size() == kMostTags) {
    return report(fmt::format("A game has at most {} tags.", kMostTags), token.line, token.text);
  }
  if (equals_ignoring_case(tag.name, "FEN")) fen_line_ = token.line;
  if (equals_ignoring_case(tag.name, "Variant")) variant_line_ = token.line;
  game_.tags.push_back(std::move(tag));
}

void PgnBuilder::add(const PgnToken& token) {
  check_size(token);
  if (token.kind == PgnToken::Word && is_stray(token.text)) return skip_stray(token);
  switch (token.kind) {
    case PgnToken::Comment: return add_comment(token.text);
    case PgnToken::OverlongComment:
      begin_movetext();
      return report("This comment is too long: a comment has at most 1 MiB.", token.line, "{");
    case PgnToken::BrokenTag:
      if (has_movetext_ && is_stray(token.text)) return skip_stray(token);
      return report("Broken tag: write it as [Name \"value\"], on one line.", token.line,
                    token.text);
    case PgnToken::UnclosedComment:
      begin_movetext();
      add_comment(token.text);
      return report("This comment is never closed: a } is missing.", token.line, "{");
    default: begin_movetext();
  }
  switch (token.kind) {
    case PgnToken::Word: return add_word(token);
    case PgnToken::Open: return open_variation(token);
    case PgnToken::Close: return close_variation(token);
    case PgnToken::Result: return add_result(token.text);
    default: return;
  }
}

PgnGame PgnBuilder::finish() {
  begin_movetext();
  if (in_variation() && !is_too_large_)
    report("This variation is never closed: a ) is missing.", lines_.back().source_line, "(");
  const std::string_view tagged = standard_result(trim(game_.tag("Result").value_or("")));
  if (game_.result == "*" && !tagged.empty()) {
    game_.result = tagged;
  } else if (!tagged.empty() && tagged != "*" && tagged != game_.result) {
    game_.warnings.push_back(
        fmt::format("The Result tag says {}, but the text ends with {}.", tagged, game_.result));
    const auto on_board = Line(lines_[0].position).outcome(DrawRule::Claim);
    if (result_of(on_board) == tagged) game_.result = tagged;
  }
  return std::move(game_);
}

void PgnBuilder::begin_movetext() {
  if (has_movetext_) return;
  set_up_board();
  has_movetext_ = true;
}

void PgnBuilder::set_up_board() {
  const std::string_view variant = game_.tag("Variant").value_or("");
  const auto rules = rules_of_variant(variant);
  if (!rules) {
    lines_[0].abandoned = true;
    return report(fmt::format("Unsupported variant \"{}\": only chess and Chess960 can be read.",
                              excerpt(variant)),
                  variant_line_, variant);
  }
  std::string fen(trim(game_.tag("FEN").value_or("")));
  if (fen.empty() && rules != CastlingRules::Chess960) return;
  if (fen.empty()) fen = to_fen(Position());
  auto parsed = parse_fen(fen, *rules);
  if (!parsed) {
    lines_[0].abandoned = true;
    return report(parsed.error().message, fen_line_, fen);
  }
  game_.start = lines_[0].position = parsed->position;
  game_.warnings.insert(game_.warnings.end(), parsed->warnings.begin(), parsed->warnings.end());
}

void PgnBuilder::add_word(const PgnToken& token) {
  if (lines_.back().abandoned) return;
  std::string_view word = token.text;
  // A move starts with a letter or a digit, and nearly always ends with one or with a check.
  const bool is_clean = is_letter_or_digit(word[0]) && is_letter_or_digit(word.back());
  if (!is_clean && word != without_strays(word) && !is_redundant(word) && !word.ends_with("e.p.") &&
      !without_strays(word).empty()) {
    word = without_strays(word);
    skip_stray(token);
  }
  if (word.starts_with('$')) {
    const auto nag = parse_glyph(word);
    return nag ? add_nag(*nag) : report("A glyph's number runs from $0 to $255.", token.line, word);
  }
  const bool names_square = std::any_of(word.begin(), word.end(), is_digit);
  if (!names_square) {
    if (is_redundant(word)) return;
    if (const auto nag = parse_glyph(word)) return add_nag(*nag);
  }
  // A move may carry two: one on the move itself, then one on the position.
  const std::string_view last = trailing_glyph(word);
  word.remove_suffix(last.size());
  const std::string_view first = trailing_glyph(word);
  word.remove_suffix(first.size());
  if (!word.empty()) add_move(word, token);
  for (const std::string_view glyph : {first, last}) {
    if (!glyph.empty()) add_nag(*parse_glyph(glyph));
  }
}

void PgnBuilder::add_move(std::string_view text, const PgnToken& token) {
  OpenLine& line = lines_.back();
  const auto move = parse(text);
  if (!move || line.plies == limits::kGamePlies) {
    line.abandoned = true;
    return report(move ? fmt::format("A game has at most {} plies.", limits::kGamePlies)
                       : explain(line.position, text, move.error()),
                  token.line, token.text);
  }
  line.before_last_move = line.position.advance(*move);
  line.node = game_.tree.add(line.node, *move);
  ++line.plies;
  ++move_count_;
  if (!line.has_move && line.leading != PgnNotes{}) game_.tree.edit_notes(line.node) = line.leading;
  line.has_move = true;
}

Result<Move, MoveError> PgnBuilder::parse(std::string_view text) const {
  const Position& position = lines_.back().position;
  if (language_ == nullptr) return parse_move(position, text, MoveContext::Record);
  return parse_move(position, language_->to_english(text).value_or(""), MoveContext::Record);
}

void PgnBuilder::skip_stray(const PgnToken& token) {
  constexpr std::size_t kMostWarnings = 10;
  if (game_.warnings.size() >= kMostWarnings) return;
  game_.warnings.push_back(fmt::format("Line {}: a stray character was skipped in \"{}\".",
                                       token.line, excerpt(token.text)));
}

void PgnBuilder::check_size(const PgnToken& token) {
  const bool has_too_many_moves = move_count_ > limits::kGameMoves;
  if (is_too_large_ || (!has_too_many_moves && note_count_ <= limits::kGameNotes)) return;
  game_.error.reset();
  report(has_too_many_moves
             ? fmt::format("A game has at most {} moves, with its variations.", limits::kGameMoves)
             : fmt::format("A game has at most {} comments and glyphs.", limits::kGameNotes),
         token.line, token.text);
  is_too_large_ = true;
  game_.tree = {};
  for (OpenLine& line : lines_) line = {.position = game_.start, .abandoned = true};
}

void PgnBuilder::add_comment(std::string_view text) {
  OpenLine& line = lines_.back();
  if (line.abandoned || text.empty()) return;
  ++note_count_;
  const bool leads_variation = in_variation() && !line.has_move;
  auto& comments =
      leads_variation ? line.leading.leading_comments : game_.tree.edit_notes(line.node).comments;
  comments.emplace_back(text);
}

void PgnBuilder::add_nag(int nag) {
  OpenLine& line = lines_.back();
  if (line.abandoned) return;
  ++note_count_;
  (line.has_move ? game_.tree.edit_notes(line.node) : line.leading).nags.push_back(nag);
}

void PgnBuilder::add_result(std::string_view result) {
  // Annotators end a quoted game with its result, inside the variation that holds it.
  if (in_variation()) return add_comment(result);
  game_.result = result;
  has_result_ = true;
}

void PgnBuilder::open_variation(const PgnToken& token) {
  OpenLine& outer = lines_.back();
  if (outer.abandoned) {
    ++skipped_variations_;
    return;
  }
  OpenLine line{.position = outer.position,
                .node = outer.node,
                .plies = outer.plies,
                .source_line = token.line};
  line.abandoned = !outer.has_move || lines_.size() > limits::kVariationDepth;
  if (line.abandoned) {
    report(outer.has_move ? fmt::format("Variations nest at most {} deep.", limits::kVariationDepth)
                          : "A variation has to follow the move that it replaces.",
           token.line, token.text);
  } else {
    line.position.retreat(game_.tree.move(outer.node), outer.before_last_move);
    line.node = game_.tree.parent(outer.node);
    --line.plies;
  }
  lines_.push_back(std::move(line));
}

void PgnBuilder::close_variation(const PgnToken& token) {
  if (skipped_variations_ > 0) {
    --skipped_variations_;
    return;
  }
  if (!in_variation()) return skip_stray(token);
  const OpenLine closed = std::move(lines_.back());
  lines_.pop_back();
  if (closed.has_move) return;
  for (const std::string& comment : closed.leading.leading_comments) add_comment(comment);
  for (const int nag : closed.leading.nags) add_nag(nag);
}

void PgnBuilder::report(std::string message, std::size_t line, std::string_view token) {
  if (game_.error) return;
  const std::size_t ply = has_movetext_ ? lines_.back().plies + 1 : 0;
  game_.error = {std::move(message), line, ply, excerpt(token)};
}

}  // namespace rookery
