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

/// A word without the Markdown and punctuation around it, or a move number before it.
std::string_view bare(std::string_view word) {
  word = without(word, "*_`\"'()[]<>.,;:");
  const std::size_t number = word.find_first_not_of("0123456789");
  if (number == std::string_view::npos) return {};
  return word[number] == '.' ? without(word.substr(number), ".") : word;
}

/// What follows "LABEL:" or "LABEL =" on the last line that starts so.
std::optional<std::string_view> labelled(std::string_view text, std::string_view label) {
  std::optional<std::string_view> found;
  for (std::string_view line : split(text, '\n')) {
    line.remove_prefix(std::min(line.find_first_not_of(" \t*_`#>-"), line.size()));
    if (!equals_ignoring_case(line.substr(0, label.size()), label)) continue;
    line.remove_prefix(std::min(line.find_first_not_of(" \t*_`", label.size()), line.size()));
    if (line.starts_with(':') || line.starts_with('=')) found = without(line.substr(1), " \t\r*_`");
  }
  return found;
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
      return answer[name].is_string() ? answer[name].get<std::string>() : "";
    };
    return Choice{std::string(trim(field("move"))), field("comment"),
                  answer["accept_draw"] == true};
  }
  return std::nullopt;
}

std::string first_word(std::string_view line) {
  for (const std::string_view word : split_words(line)) {
    if (!bare(word).empty()) return std::string(bare(word));
  }
  return {};
}

std::string last_legal_word(std::string_view text, const std::vector<std::string>& legal_moves) {
  std::string found;
  for (const std::string_view word : split_words(text)) {
    const std::string_view plain = without(bare(word), "+#!?");
    const auto legal =
        std::find_if(legal_moves.begin(), legal_moves.end(),
                     [&](const std::string& san) { return without(san, "+#") == plain; });
    if (legal != legal_moves.end()) found = *legal;
  }
  return found;
}

/// Some models think aloud first, between tags.
std::string_view after_thinking(std::string_view text) {
  constexpr std::string_view kEnd = "</think>";
  const std::size_t end = text.rfind(kEnd);
  return end == std::string_view::npos ? text : text.substr(end + kEnd.size());
}

}  // namespace

Choice read_choice(std::string_view text, const std::vector<std::string>& legal_moves) {
  text = after_thinking(text);
  const auto line = labelled(text, "move");
  std::optional<Choice> choice = from_json(text);
  if (!choice) {
    choice = {line ? first_word(*line) : last_legal_word(text, legal_moves),
              std::string(labelled(text, "comment").value_or(""))};
  }
  choice->resigns =
      equals_ignoring_case(choice->move, "resign") || equals_ignoring_case(choice->move, "resigns");
  choice->accepts_draw |= equals_ignoring_case(choice->move, "draw");
  choice->move = first_characters(choice->move, limits::kMoveCharacters);
  choice->comment = first_characters(on_one_line(choice->comment), limits::kCommentCharacters);
  return *choice;
}

}  // namespace rookery
