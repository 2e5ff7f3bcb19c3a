#include "players/choice.hpp"

#include <algorithm>

#include "base/json.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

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
std::string_view bare(std::string_view word, Numbers numbers) {
  word = without(word, "*_`\"'()[]<>.,;:");
  const std::size_t number = word.find_first_not_of("0123456789");
  if (number == std::string_view::npos) return numbers == Numbers::AreMoves ? word : "";
  return word[number] == '.' ? without(word.substr(number), ".") : word;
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
    return Choice{std::string(trim(field("move"))), field("comment"),
                  answer["accept_draw"] == true};
  }
  return std::nullopt;
}

std::string first_word(std::string_view line, Numbers numbers) {
  for (const std::string_view word : split_words(line)) {
    const std::string_view plain = bare(word, numbers);
    if (!plain.empty() && !equals_ignoring_case(plain, "column")) return std::string(plain);
  }
  return {};
}

std::string last_legal_word(std::string_view text, const std::vector<std::string>& legal_moves) {
  std::string found;
  for (const std::string_view word : split_words(text)) {
    const std::string_view plain = without(bare(word, numbers_among(legal_moves)), "+#!?");
    const auto legal =
        std::find_if(legal_moves.begin(), legal_moves.end(),
                     [&](const std::string& san) { return without(san, "+#") == plain; });
    if (legal != legal_moves.end()) found = *legal;
  }
  return found;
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
        move = first_word(*named, numbers);
      } else if (move && move->empty()) {
        move = first_word(line, numbers);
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
        move_in_prose = first_word(*named, numbers);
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
  return is_one_word ? first_word(lines.prose, lines.numbers)
                     : last_legal_word(lines.prose, legal_moves);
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
