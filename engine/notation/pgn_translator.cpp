#include "notation/pgn_translator.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/limits.hpp"
#include "notation/letters.hpp"

namespace rookery {
namespace {

constexpr std::size_t kMostLetters = 5;
constexpr std::size_t kMostKeptTokens = 2 * limits::kGameMoves;

bool is_english(std::string_view letter) {
  return index_among(letter, "N B R Q K").has_value();
}

PgnGame with_foreign_letter_named(PgnGame game) {
  const std::string_view letter =
      game.error && game.error->ply > 0 ? piece_letter_in(game.error->token) : "";
  if (!letter.empty() && !is_english(letter))
    game.error->message +=
        " Its piece letter is not English, and no other language makes the game legal.";
  return game;
}

}  // namespace

void PgnTranslator::add_tag(PgnTag tag, const PgnToken& token) {
  english_.add_tag(std::move(tag), token);
}

void PgnTranslator::add(const PgnToken& token) {
  english_.add(token);
  if (!is_keeping_ || token.kind == PgnToken::MoveNumber) return;
  keep(token);
  if (english_.is_too_large() || tokens_.size() == kMostKeptTokens ||
      texts_.size() > limits::kDocumentBytes)
    is_keeping_ = false;
}

void PgnTranslator::keep(const PgnToken& token) {
  if (tokens_.empty()) first_line_ = token.line;
  tokens_.push_back(
      {token.kind, std::uint32_t(token.text.size()), std::uint32_t(token.line - first_line_)});
  texts_ += token.text;
  if (token.kind != PgnToken::Word) return;
  const std::string_view letter = piece_letter_in(token.text);
  if (letter.empty()) {
    has_plain_pawn_move_ = has_plain_pawn_move_ || is_file_letter(token.text[0]);
    return;
  }
  ++piece_moves_;
  const auto uses = [this](std::string_view known) {
    return std::find(letters_.begin(), letters_.end(), known) != letters_.end();
  };
  if (!uses(letter)) letters_.emplace_back(letter);
  // No other language has these. So nearly every English game costs only a few tokens.
  if (letters_.size() > kMostLetters || uses("Q") || (uses("N") && uses("B"))) is_keeping_ = false;
}

PgnGame PgnTranslator::finish() {
  PgnGame in_english = english_.finish();
  if (!may_be_foreign(in_english)) return with_foreign_letter_named(std::move(in_english));
  // English takes "Pf3" and "Cxd4" for a pawn's moves, but not from one who also writes "e4".
  std::vector<std::string> fitting;
  if (!in_english.error && !has_plain_pawn_move_) fitting.emplace_back("English");
  std::optional<PgnGame> best;
  std::size_t most_moves = in_english.error ? english_.move_count() : limits::kGameMoves;
  for (const Language* language : likely_languages()) {
    PgnBuilder builder = replay(*language, in_english.tags);
    PgnGame game = builder.finish();
    if (game.error && !builder.is_too_large() && builder.move_count() <= most_moves) continue;
    if (game.error) {
      game.error->message += fmt::format(" The piece letters were read as {}.", language->name);
    } else {
      fitting.emplace_back(language->name);
    }
    most_moves = game.error ? builder.move_count() : limits::kGameMoves;
    best = std::move(game);
  }
  if (fitting.size() < 2)
    return best ? std::move(*best) : with_foreign_letter_named(std::move(in_english));
  if (!in_english.error) in_english.tree = {};
  in_english.error = in_english.error.value_or(PgnError{.line = first_line_, .ply = 1});
  in_english.error->message = fmt::format(
      "The piece letters fit {}, which give different games. Write them in English: K Q R B N.",
      join(fitting, " as well as "));
  return in_english;
}

/// One wrong move in English is a slip, though some language may make sense of it. But a French
/// pawn ending has no letter except R, for the king.
bool PgnTranslator::may_be_foreign(const PgnGame& in_english) const {
  if (!is_keeping_ || (in_english.error && in_english.error->ply == 0)) return false;
  if (!std::all_of(letters_.begin(), letters_.end(), is_english)) return true;
  return in_english.error && letters_.size() == 1 && letters_[0] == "R" && piece_moves_ > 1 &&
         piece_letter_in(in_english.error->token) == "R";
}

/// Those that have all of the game's letters, but only one of those that agree on them.
std::vector<const Language*> PgnTranslator::likely_languages() const {
  const bool has_only_r = letters_.size() == 1 && letters_[0] == "R";
  std::vector<const Language*> languages;
  std::vector<std::string> readings;
  for (const Language& language : other_languages()) {
    std::string reading;
    for (const std::string& letter : letters_) {
      if (const auto role = language.role_of(letter)) reading += letter_of(*role);
    }
    if (reading.size() < letters_.size() || (has_only_r && reading != "K") ||
        std::find(readings.begin(), readings.end(), reading) != readings.end())
      continue;
    readings.push_back(reading);
    languages.push_back(&language);
  }
  return languages;
}

PgnBuilder PgnTranslator::replay(const Language& language, const std::vector<PgnTag>& tags) const {
  PgnBuilder builder(&language);
  for (const PgnTag& tag : tags) builder.add_tag(tag, {});
  std::string_view texts = texts_;
  for (const KeptToken& token : tokens_) {
    builder.add({.kind = PgnToken::Kind(token.kind),
                 .text = texts.substr(0, token.length),
                 .line = first_line_ + token.lines_down});
    texts.remove_prefix(token.length);
  }
  return builder;
}

}  // namespace rookery
