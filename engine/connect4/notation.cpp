#include "connect4/notation.hpp"

#include <fmt/format.h>

#include "base/markup.hpp"
#include "base/text.hpp"

namespace rookery::connect4 {
namespace {

constexpr std::string_view kLetters = "RY";

auto bad_fen(std::string_view why) {
  return bad_request(
      fmt::format("That is no Connect Four position: {}. One reads like 7/7/7/7/7/3R3 y.", why));
}

Result<> read_row(std::string_view text, int row, ByColor<Cells>& discs) {
  int column = 0;
  for (const char letter : text) {
    const std::size_t side = kLetters.find(to_upper(letter));
    if (side == std::string_view::npos && !is_digit(letter) && letter != '.')
      return bad_fen("a row has only R, Y and the numbers of empty cells");
    if (side != std::string_view::npos && column < kColumns) discs[side] |= cell_at(column, row);
    column += is_digit(letter) ? letter - '0' : 1;
  }
  if (column != kColumns)
    return bad_fen(fmt::format("row {} has {} cells and not {}", row + 1, column, kColumns));
  return {};
}

}  // namespace

std::vector<std::string> rows_of(const Grid& grid) {
  std::vector<std::string> rows;
  for (int row = kRows - 1; row >= 0; --row) {
    std::string& text = rows.emplace_back();
    for (int column = 0; column < kColumns; ++column) {
      const auto owner = grid.owner(cell_at(column, row));
      text += owner ? kLetters[*owner] : '.';
    }
  }
  return rows;
}

std::string to_fen(const Grid& grid) {
  std::string fen;
  for (const char cell : join(rows_of(grid), "/")) {
    if (cell == '.' && !fen.empty() && is_digit(fen.back())) {
      ++fen.back();
    } else {
      fen += cell == '.' ? '1' : cell;
    }
  }
  return fen + ' ' + to_lower(kLetters[grid.turn()]);
}

Result<Grid> parse_fen(std::string_view text) {
  const std::vector<std::string_view> fields = split_words(text);
  const std::vector<std::string_view> rows = split(fields.empty() ? "" : fields[0], '/');
  if (rows.size() != kRows || fields.size() > 2)
    return bad_fen("it has six rows, and then the side to move");
  ByColor<Cells> discs{};
  for (int row = 0; row < kRows; ++row) {
    if (const auto read = read_row(rows[kRows - 1 - row], row, discs); !read)
      return fail(read.error());
  }
  const Grid grid(discs);
  const int lead = std::popcount(discs[White]) - std::popcount(discs[Black]);
  if (((grid.taken() + kFloor) & grid.taken()) != 0) return bad_fen("a disc has nothing under it");
  if (lead != 0 && lead != 1) return bad_fen("Red has as many discs as Yellow, or one more");
  if (fours_in(discs[grid.turn()]) != 0) return bad_fen("a disc was dropped after the game's end");
  if (fields.size() == 2 && !equals_ignoring_case(fields[1], kLetters.substr(grid.turn(), 1)))
    return bad_fen(fmt::format("by its discs, {} is to move", kTerms.sides[grid.turn()]));
  return grid;
}

std::vector<std::string> column_names(Cells cells) {
  std::vector<std::string> names;
  for (int column = 0; column < kColumns; ++column) {
    if ((cells & column_cells(column)) != 0) names.emplace_back(1, char('1' + column));
  }
  return names;
}

std::vector<std::string> cell_names(Cells cells) {
  std::vector<std::string> names;
  for (; cells != 0; cells &= cells - 1)
    names.push_back({char('a' + column_of(cells)), char('1' + row_of(cells))});
  return names;
}

Result<Cells> read_move(const Grid& grid, std::string_view text) {
  const auto refuse = [&](std::string message) {
    return fail(Failure{"illegal_move", std::move(message), column_names(grid.landings())});
  };
  const std::string plain = to_lower(without_markup(text));
  std::string_view number = trim(plain);
  for (const std::string_view word : {"column", "col"}) {
    if (number.starts_with(word)) number = trim(number.substr(word.size()));
  }
  const int column = parse_integer<int>(number).value_or(0);
  if (column < 1 || column > kColumns) {
    return refuse(fmt::format("In Connect Four a move is a column from 1 to {}, not \"{}\".",
                              kColumns, excerpt(text)));
  }
  const Cells landing = grid.landing(column - 1);
  if (landing == 0) return refuse(fmt::format("Column {} is full.", column));
  return landing;
}

}  // namespace rookery::connect4
