#include "study/transfer/columns.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "notation/letters.hpp"

namespace rookery {
namespace {

constexpr std::size_t kRowsExamined = 50;

/// Each field, and then its other spellings, in small letters.
constexpr std::array kSpellings = {"id puzzleid puzzle",
                                   "fen epd position initialfen",
                                   "moves pgn san line solution",
                                   "uci",
                                   "rating elo puzzlerating",
                                   "themes theme motifs",
                                   "url gameurl",
                                   "eco ecocode code",
                                   "name opening openingname",
                                   "plans plan ideas",
                                   "pawnBreaks breaks",
                                   "piecePlacements placements",
                                   "commonMistakes mistakes",
                                   "white whitewins",
                                   "draws draw drawn",
                                   "black blackwins",
                                   "population",
                                   "source",
                                   "version sourceversion",
                                   "date sourcedate"};

bool is_fen(std::string_view cell) {
  return std::count(cell.begin(), cell.end(), '/') == 7 && !cell.starts_with("http");
}

bool is_uci_line(std::string_view cell) {
  return cell.size() >= 9 && parse_square(cell.substr(0, 2)) && parse_square(cell.substr(2, 2));
}

bool is_eco(std::string_view cell) {
  return cell.size() == 3 && cell[0] >= 'A' && cell[0] <= 'E' && is_digit(cell[1]) &&
         is_digit(cell[2]);
}

bool is_numbered_line(std::string_view cell) {
  return cell.starts_with("1.");
}

/// For a table with no header: finds Lichess's columns, in any order, by what a row's cells hold.
Texts guess_fields(const Texts& cells) {
  Texts fields(cells.size());
  const auto assign = [&](const char* field, std::size_t from, bool (*fits)(std::string_view)) {
    for (std::size_t step = 0; step < cells.size(); ++step) {
      const std::size_t column = (from + step) % cells.size();
      if (!fields[column].empty() || cells[column].empty() || !fits(cells[column])) continue;
      fields[column] = field;
      return column;
    }
    return cells.size();
  };
  const auto anything = [](std::string_view /*cell*/) { return true; };
  if (assign("eco", 0, is_eco) < cells.size() &&
      assign("moves", 0, is_numbered_line) < cells.size()) {
    assign("name", 0, anything);
    return fields;
  }
  fields.assign(cells.size(), "");
  const std::size_t fen = assign("fen", 0, is_fen);
  const std::size_t moves = assign("moves", 0, is_uci_line);
  if (moves == cells.size()) return {};
  if (fen == 1 && moves == 2 && cells.size() > 5)
    return {"id", "fen", "moves", "rating", "", "", "", "themes", "url"};
  if (fen == 1) assign("id", 0, anything);
  assign("url", 0, [](std::string_view cell) { return cell.starts_with("http"); });
  assign("rating", moves, [](std::string_view cell) { return parse_integer<int>(cell) >= 100; });
  assign("themes", moves,
         [](std::string_view cell) { return is_lower(cell[0]) && cell.size() != 5; });
  assign("id", 0, anything);
  return fields;
}

Texts fields_of_header(const Texts& cells) {
  Texts fields;
  for (const std::string& cell : cells) fields.push_back(field_for_heading(cell));
  // Lichess's larger opening list has both "pgn" and "uci". The first is used if it is there.
  if (std::count(fields.begin(), fields.end(), "moves") == 0)
    std::replace(fields.begin(), fields.end(), std::string("uci"), std::string("moves"));
  return fields;
}

}  // namespace

Result<std::optional<Columns>> Columns::find(std::string_view head) {
  std::string missing;
  for (const auto fields_of : {fields_of_header, guess_fields}) {
    for (const char delimiter : {'\t', ',', ';', '|'}) {
      std::vector<Row> rows = RowReader(delimiter).feed(head, true);
      rows.resize(std::min(rows.size(), kRowsExamined));
      for (auto row = rows.begin(); row != rows.end(); ++row) {
        Texts fields = fields_of(row->cells);
        const auto kind = kind_with(fields);
        if (!kind && missing.empty() && row->cells.size() > 1) missing = what_is_missing(fields);
        if (!kind) continue;
        // Rows above the first good one are reported as bad, unless they are narrow like a title.
        const auto first = std::find_if(rows.begin(), row,
                                        [](const Row& above) { return above.cells.size() > 2; });
        return Columns{delimiter, std::move(fields), *kind,
                       fields_of == guess_fields ? first->line : row->line + 1};
      }
    }
  }
  // PGN is no table, even if a comment of it has column names between its commas.
  if (missing.empty() || head.find("\"]") != std::string_view::npos ||
      head.find('{') != std::string_view::npos)
    return std::nullopt;
  return bad_request("This table has " + missing);
}

bool Columns::is_header(const Row& row) const {
  return kind_with(fields_of_header(row.cells)) == kind;
}

std::string field_for_heading(std::string_view heading) {
  std::string letters;
  for (const char c : heading) {
    if (is_letter(c) || is_digit(c)) letters += to_lower(c);
  }
  for (const char* spellings : kSpellings) {
    const std::vector<std::string_view> words = split_words(spellings);
    for (const std::string_view word : words) {
      if (equals_ignoring_case(word, letters)) return std::string(words[0]);
    }
  }
  return "";
}

std::optional<MaterialKind> kind_with(const Texts& fields) {
  const auto has = [&](const char* field) {
    return std::find(fields.begin(), fields.end(), field) != fields.end();
  };
  if (!has("moves") && !has("fen")) return std::nullopt;
  if (has("plans") || has("pawnBreaks") || has("piecePlacements") || has("commonMistakes"))
    return MaterialKind::Plans;
  if (has("white") && has("draws") && has("black")) return MaterialKind::Statistics;
  if (has("eco") && has("name")) return MaterialKind::Openings;
  if (has("fen") && has("moves")) return MaterialKind::Puzzles;
  return std::nullopt;
}

std::string what_is_missing(const Texts& fields) {
  struct Needs {
    std::string_view kind;
    std::string_view fields;
    /// Those that no other kind has.
    std::string_view own_fields;
  };
  constexpr auto kNeeds = std::to_array<Needs>({
      {"Statistics", "moves white draws black", "draws population"},
      {"Plans", "moves", "plans pawnBreaks piecePlacements commonMistakes"},
      {"Openings", "eco name moves", "eco name"},
      {"Puzzles", "fen moves", "fen id rating themes"},
  });
  const auto has = [&](std::string_view field) {
    return std::find(fields.begin(), fields.end(), field) != fields.end();
  };
  const auto known = std::count_if(fields.begin(), fields.end(),
                                   [](const std::string& field) { return !field.empty(); });
  for (const Needs& needs : kNeeds) {
    const std::vector<std::string_view> own = split_words(needs.own_fields);
    if (known < 2 || std::none_of(own.begin(), own.end(), has)) continue;
    Texts missing;
    for (const std::string_view field : split_words(needs.fields)) {
      const bool may_be_fen = field == "moves" && needs.kind != "Puzzles" && has("fen");
      if (!has(field) && !may_be_fen) missing.emplace_back(field);
    }
    return fmt::format("no column \"{}\". {} need: {}.", join(missing, "\" or \""), needs.kind,
                       replace_all(needs.fields, " ", ", "));
  }
  return "";
}

}  // namespace rookery
