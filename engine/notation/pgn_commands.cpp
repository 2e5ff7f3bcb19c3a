#include "notation/pgn_commands.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "notation/letters.hpp"

namespace rookery {
namespace {

/// "-1.25" with two places is -125.
std::optional<std::int64_t> parse_fixed_point(std::string_view text, std::size_t places) {
  if (text.starts_with('+')) text.remove_prefix(1);
  const std::size_t point = std::min(text.find('.'), text.size());
  if (text.empty() || point > 6) return std::nullopt;
  std::string fraction(text.substr(std::min(point + 1, text.size())));
  fraction.resize(places, '0');
  return parse_integer<std::int64_t>(std::string(text.substr(0, point)) + fraction);
}

bool read_clock(std::string_view value, PgnCommands& commands) {
  const std::vector<std::string_view> parts = split(value, ':');
  std::int64_t total = 0;
  for (const std::string_view part : parts) {
    const auto milliseconds = parse_fixed_point(part, 3);
    if (!milliseconds || parts.size() > 3) return false;
    total = total * 60 + *milliseconds;
  }
  commands.clock_ms = total;
  return true;
}

bool read_evaluation(std::string_view value, PgnCommands& commands) {
  value = value.substr(0, value.find(','));  // The search depth may follow.
  const bool mate = value.starts_with('#');
  const auto number = mate ? parse_fixed_point(value.substr(1), 0) : parse_fixed_point(value, 2);
  if (number) (mate ? commands.mate_in : commands.centipawns) = int(*number);
  return number.has_value();
}

bool read_shapes(std::string_view value, std::size_t length, PgnCommands& commands) {
  std::vector<std::string> shapes;
  for (const std::string_view part : split(value, ',')) {
    const std::string_view shape = trim(part);
    if (shape.size() != length || !is_shape(shape)) return false;
    shapes.emplace_back(shape);
  }
  commands.shapes.insert(commands.shapes.end(), shapes.begin(), shapes.end());
  return true;
}

bool read_command(std::string_view command, PgnCommands& commands) {
  const std::string_view name = command.substr(0, command.find(' '));
  const std::string_view value = trim(command.substr(name.size()));
  if (name == "clk") return read_clock(value, commands);
  if (name == "eval") return read_evaluation(value, commands);
  if (name == "cal") return read_shapes(value, 5, commands);
  return name == "review" || (name == "csl" && read_shapes(value, 3, commands));
}

}  // namespace

PgnCommands read_commands(const PgnNotes& notes) {
  PgnCommands commands;
  const std::string all = join(notes.comments, "\n");
  std::string_view rest = all;
  for (;;) {
    const std::size_t open = rest.find("[%");
    const std::size_t close = rest.find(']', open);
    if (close == std::string_view::npos) break;
    const bool understood =
        read_command(on_one_line(rest.substr(open + 2, close - open - 2)), commands);
    commands.lines += rest.substr(0, understood ? open : close + 1);
    rest.remove_prefix(close + 1);
  }
  commands.lines = std::string(trim(commands.lines.append(rest)));
  commands.text = on_one_line(commands.lines);
  return commands;
}

void replace_words(PgnNotes& notes, std::string_view words) {
  const std::string all = join(std::exchange(notes.comments, {}), " ");
  if (!trim(words).empty()) notes.comments.emplace_back(trim(words));
  std::vector<std::string> commands;
  for (std::size_t open = 0; (open = all.find("[%", open)) != std::string::npos;) {
    const std::size_t close = all.find(']', open);
    if (close == std::string::npos) break;
    const std::string command = all.substr(open, close + 1 - open);
    // The new words may bring a command of their own to take its place.
    if (words.find(command.substr(0, command.find(' '))) == std::string_view::npos)
      commands.push_back(command);
    open = close;
  }
  if (!commands.empty()) notes.comments.push_back(join(commands, " "));
}

std::string take_command(PgnNotes& notes, std::string_view name) {
  const std::string opening = fmt::format("[%{}", name);
  std::string value;
  for (std::string& comment : notes.comments) {
    for (std::size_t open = 0; (open = comment.find(opening, open)) != std::string::npos;) {
      const std::size_t close = comment.find(']', open);
      if (close == std::string::npos) break;
      const std::size_t name_end = open + opening.size();
      if (!is_space(comment[name_end])) {
        open = close;
        continue;
      }
      value = trim(comment.substr(name_end, close - name_end));
      comment = std::string(trim(comment.erase(open, close + 1 - open)));
    }
  }
  if (!value.empty()) std::erase(notes.comments, "");
  return value;
}

void replace_shapes(PgnNotes& notes, const std::vector<std::string>& shapes) {
  std::string commands;
  for (const auto& [name, length] : {std::pair("csl", 3U), std::pair("cal", 5U)}) {
    take_command(notes, name);
    std::vector<std::string> fitting = shapes;
    std::erase_if(fitting,
                  [size = length](const std::string& shape) { return shape.size() != size; });
    if (!fitting.empty()) commands += fmt::format("[%{} {}]", name, join(fitting, ","));
  }
  if (!commands.empty()) notes.comments.push_back(commands);
}

bool is_shape(std::string_view text) {
  return (text.size() == 3 || text.size() == 5) && is_letter(text[0]) &&
         parse_square(text.substr(1, 2)) && parse_square(text.substr(text.size() - 2));
}

std::string evaluation_command(std::optional<int> centipawns, std::optional<int> mate_in) {
  if (mate_in) return fmt::format("[%eval #{}]", *mate_in);
  const int size = std::abs(*centipawns);
  return fmt::format("[%eval {}{}.{:02}]", *centipawns < 0 ? "-" : "", size / 100, size % 100);
}

std::string clock_command(std::int64_t milliseconds) {
  const std::int64_t seconds = milliseconds / 1000;
  const std::int64_t tenths = milliseconds / 100 % 10;
  return fmt::format("[%clk {}:{:02}:{:02}{}]", seconds / 3600, seconds / 60 % 60, seconds % 60,
                     tenths == 0 ? "" : fmt::format(".{}", tenths));
}

}  // namespace rookery
