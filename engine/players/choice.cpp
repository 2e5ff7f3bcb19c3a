#include "players/choice.hpp"

#include <algorithm>
#include <span>

#include "base/json.hpp"
#include "base/limits.hpp"
#include "base/markup.hpp"
#include "base/text.hpp"
#include "notation/move_words.hpp"

namespace rookery {
namespace {

std::string_view without(std::string_view text, std::string_view outer_marks) {
  const std::size_t start = text.find_first_not_of(outer_marks);
  if (start == std::string_view::npos) return {};
  return text.substr(start, text.find_last_not_of(outer_marks) + 1 - start);
}

/// What a number means where it stands alone.
enum class Numbers : std::uint8_t { CountMoves, AreMoves };

Numbers numbers_among(const std::vector<std::string>& legal_moves) {
  return !legal_moves.empty() && is_digit(legal_moves[0][0]) ? Numbers::AreMoves
                                                             : Numbers::CountMoves;
}

/// A word without the Markdown and punctuation around it, or a move number before it.
std::string bare(std::string_view marked, Numbers numbers) {
  // Angle brackets around a word hold a placeholder, and the model is to hear that it is no move.
  const bool has_tags = marked.find("</") != std::string_view::npos;
  const std::string plain = without_markup(has_tags ? marked : without(marked, "<>\".,"));
  const std::string_view word = without(plain, "().,;:");
  const std::size_t number = word.find_first_not_of("0123456789");
  if (number == std::string_view::npos)
    return std::string(numbers == Numbers::AreMoves ? word : "");
  return std::string(word[number] == '.' ? without(word.substr(number), ".") : word);
}

/// What follows "LABEL:" or "LABEL =" at the start of `text`, whatever Markdown is around the
/// label.
std::optional<std::string_view> after_label(std::string_view text, std::string_view label) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t*_`#>-0123456789.)"), text.size()));
  if (!equals_ignoring_case(text.substr(0, label.size()), label)) return std::nullopt;
  text.remove_prefix(std::min(text.find_first_not_of(" \t*_`", label.size()), text.size()));
  if (!text.starts_with(':') && !text.starts_with('=')) return std::nullopt;
  return without(text.substr(1), " \t\r*_`");
}

std::optional<Choice> from_json(std::string_view text) {
  constexpr int kMostTries = 16;
  const std::size_t end = text.rfind('}');
  std::size_t start = end;
  for (int tries = 0; tries < kMostTries && start != std::string_view::npos && start > 0; ++tries) {
    start = text.rfind('{', start - 1);
    if (start == std::string_view::npos) break;
    Json answer = parse_json(text.substr(start, end + 1 - start)).value_or(Json());
    if (!answer.contains("move")) continue;
    const auto field = [&](const char* name) {
      if (answer[name].is_number()) return to_text(answer[name]);
      return answer[name].is_string() ? answer[name].get<std::string>() : "";
    };
    return Choice{
        std::string(trim(field("move"))), field("comment"),
        answer["accept_draw"] == true || equals_ignoring_case(field("accept_draw"), "true")};
  }
  return std::nullopt;
}

/// The text without its markup, if it says one move in several words, as "Knight to f3" does.
std::optional<std::string> move_in_words(std::string_view text) {
  if (text.size() > 4 * limits::kMoveCharacters) return std::nullopt;
  const std::string plain = without_markup(text);
  const auto words = MoveWords::read(plain);
  if (!words || !words->notation.empty() || split_words(plain).size() < 2) return std::nullopt;
  // "e4 and d4" names two moves, and "I play e4" needs none of its words.
  const auto says = [lower = to_lower(plain)](const char* word) {
    return lower.find(word) != std::string::npos;
  };
  const bool needs_words = words->role || words->captures || words->castles || words->promotion ||
                           (words->rank && says(" to "));
  return needs_words ? std::optional(plain) : std::nullopt;
}

std::string first_move(std::string_view line, Numbers numbers) {
  if (auto said = move_in_words(line.substr(0, line.find_first_of(",;(")))) return *said;
  for (const std::string_view word : split_words(line)) {
    std::string plain = bare(word, numbers);
    if (!plain.empty() && !equals_ignoring_case(plain, "column")) return plain;
  }
  return {};
}

/// The longest run of the last `words` that says where a piece goes. Without it, the "f3" of
/// "knight to f3" would pass for a pawn's move.
std::optional<std::string> phrase_ending(std::span<const std::string_view> words) {
  constexpr std::size_t kMostWords = 5;
  const char* end = words.back().data() + words.back().size();
  for (std::size_t count = std::min(words.size(), kMostWords); count > 1; --count) {
    const auto run = words.last(count);
    const bool has_verb = std::any_of(run.begin(), run.end(), [](std::string_view word) {
      return index_among(to_lower(without(word, "*_`")), "to takes captures castle castles");
    });
    if (!has_verb) break;
    if (auto said = move_in_words({run[0].data(), std::size_t(end - run[0].data())})) return said;
  }
  return std::nullopt;
}

std::string last_move_in(std::string_view text, const std::vector<std::string>& legal_moves) {
  const std::vector<std::string_view> words = split_words(text);
  std::string said_last;
  for (std::size_t count = words.size(); count > 0; --count) {
    const std::string word = bare(words[count - 1], numbers_among(legal_moves));
    const auto legal = std::find_if(
        legal_moves.begin(), legal_moves.end(),
        [&](const std::string& san) { return without(san, "+#") == without(word, "+#!?"); });
    if (legal == legal_moves.end() && !said_last.empty()) continue;
    const auto said = phrase_ending({words.data(), count});
    if (legal != legal_moves.end()) return said.value_or(*legal);
    said_last = said.value_or("");
  }
  return said_last;
}

/// Some models think aloud first, between tags.
std::string_view without_thinking(std::string_view text) {
  constexpr std::string_view kEnd = "</think>";
  const std::size_t end = text.rfind(kEnd);
  if (end != std::string_view::npos) text.remove_prefix(end + kEnd.size());
  return text.substr(0, text.find("<think>"));
}

/// An answer in lines, sorted by what they say.
struct Lines {
  Lines(std::string_view text, Numbers meaning) : numbers(meaning) {
    for (const std::string_view line : split(text, '\n')) {
      if (const auto note = after_label(line, "comment")) {
        comment = *note;
      } else if (const auto named = after_label(line, "move")) {
        move = first_move(*named, numbers);
      } else if (move && move->empty()) {
        move = first_move(line, numbers);
      } else {
        read_prose(line);
      }
    }
  }

  void read_prose(std::string_view line) {
    prose.append(line).append("\n");
    for (const std::string_view word : split_words(line)) {
      if (const auto named = after_label(
              line.substr(word.data() - line.data()).substr(word.starts_with('"') ? 1 : 0), "move"))
        move_in_prose = first_move(*named, numbers);
    }
  }

  Numbers numbers;
  std::optional<std::string> move;
  std::optional<std::string> move_in_prose;
  std::string comment;
  std::string prose;
};

std::string move_in(const Lines& lines, const std::vector<std::string>& legal_moves) {
  if (lines.move || lines.move_in_prose) return lines.move ? *lines.move : *lines.move_in_prose;
  const bool is_one_word = split_words(lines.prose).size() == 1;
  return is_one_word ? first_move(lines.prose, lines.numbers)
                     : last_move_in(lines.prose, legal_moves);
}

}  // namespace

Choice read_choice(std::string_view text, const std::vector<std::string>& legal_moves) {
  text = without_thinking(text);
  const Lines lines(text, numbers_among(legal_moves));
  std::optional<Choice> choice = lines.move ? std::nullopt : from_json(text);
  if (!choice) choice = {move_in(lines, legal_moves), lines.comment};
  choice->resigns =
      equals_ignoring_case(choice->move, "resign") || equals_ignoring_case(choice->move, "resigns");
  choice->accepts_draw |= equals_ignoring_case(choice->move, "draw");
  choice->move = first_characters(choice->move, limits::kMoveCharacters);
  choice->comment = first_characters(on_one_line(choice->comment), limits::kCommentCharacters);
  return *choice;
}

}  // namespace rookery
