#include "puzzles/puzzle_file.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "notation/fen.hpp"
#include "notation/move_reader.hpp"
#include "notation/move_writer.hpp"

namespace rookery::lab {
namespace {

using Cells = std::vector<std::string_view>;

Result<Puzzle> puzzle_in(const Cells& names, const Cells& cells) {
  const auto cell = [&](std::string_view name) {
    const auto column = std::size_t(std::find(names.begin(), names.end(), name) - names.begin());
    return std::string(column < std::min(names.size(), cells.size()) ? cells[column] : "");
  };
  const auto rating = parse_integer<int>(cell("Rating"));
  if (!rating) return bad_request("It has no Rating.");
  const auto parsed = parse_fen(cell("FEN"));
  if (!parsed) return fail(parsed.error());
  Line line(parsed->position);
  for (const std::string moves = cell("Moves"); const std::string_view word : split_words(moves)) {
    const auto move = read_move(line.position(), word);
    if (!move) return fail(move.error());
    line.play(*move);
  }
  if (line.moves().size() < 2)
    return bad_request("A puzzle needs the opponent's move and an answer.");
  return Puzzle{cell("PuzzleId"),
                line.prefix(1),
                {line.moves().begin() + 1, line.moves().end()},
                *rating,
                cell("Themes")};
}

}  // namespace

Result<std::vector<Puzzle>> read_puzzles(const Path& path) {
  const auto text = read_file(path);
  if (!text) return fail(text.error());
  const std::vector<std::string_view> rows = split(*text, '\n');
  const Cells names = split(trim(rows[0]), ',');
  std::vector<Puzzle> puzzles;
  for (std::size_t index = 1; index < rows.size(); ++index) {
    if (trim(rows[index]).empty()) continue;
    auto puzzle = puzzle_in(names, split(trim(rows[index]), ','));
    if (!puzzle)
      return bad_request(
          fmt::format("{}, line {}: {}", path.string(), index + 1, puzzle.error().message));
    puzzles.push_back(std::move(*puzzle));
  }
  return puzzles;
}

std::string row_of(const Puzzle& puzzle) {
  const Line& start = puzzle.start;
  return fmt::format("{},{},{} {},{},{}\n", puzzle.id, to_fen(start.start()),
                     to_uci(start.start(), start.moves()[0]),
                     join(line_to_uci(start.position(), puzzle.solution), " "), puzzle.rating,
                     puzzle.themes);
}

}  // namespace rookery::lab
