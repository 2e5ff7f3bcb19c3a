#include "study/transfer/splitters.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"

namespace rookery {
namespace {

constexpr auto kNone = std::string_view::npos;
constexpr std::size_t kLongestQuote = std::size_t{1} << 16;

/// Where the quote that `text` starts with is closed.
std::size_t closing_quote(std::string_view text) {
  std::size_t at = 1;
  while ((at = text.find('"', at)) != kNone && text.substr(at).starts_with("\"\"")) at += 2;
  return at;
}

std::string unquoted(std::string_view inside) {
  std::string cell;
  for (std::size_t at = 0; at < inside.size(); at += inside[at] == '"' ? 2 : 1) cell += inside[at];
  return cell;
}

/// Without outer spaces, or the marks with which a spreadsheet keeps a cell from becoming a number.
std::string cleaned(std::string_view cell) {
  cell = trim_any_space(cell);
  if (cell.size() > 2 && cell.starts_with("=\"") && cell.ends_with('"'))
    cell = cell.substr(2, cell.size() - 3);
  if (cell.size() > 1 && cell[0] == '\'' && is_digit(cell[1])) cell.remove_prefix(1);
  return std::string(cell);
}

}  // namespace

std::vector<Row> RowReader::feed(std::string_view text, bool is_last) {
  text_ += text;
  if (is_last && !text_.ends_with('\n')) text_ += '\n';
  std::vector<Row> rows;
  std::string_view rest = text_;
  for (std::string_view ahead = rest; !ahead.empty(); rest = ahead) {
    auto cells = take_cells(ahead, is_last);
    if (!cells) break;
    // A spreadsheet that expected another delimiter has saved the whole row as one cell.
    if (cells->size() == 1 && rest.starts_with('"')) {
      const std::string whole = cells->front() + '\n';
      std::string_view inner = whole;
      cells = take_cells(inner, true);
    }
    if (!cells->empty()) rows.push_back({line_, std::move(*cells)});
    line_ += std::size_t(std::count(rest.data(), ahead.data(), '\n'));
  }
  text_.erase(0, text_.size() - rest.size());
  return rows;
}

std::optional<std::vector<std::string>> RowReader::take_cells(std::string_view& rest,
                                                              bool is_last) const {
  const std::array ends = {delimiter_, '\n'};
  const auto end_from = [&](std::size_t at) { return rest.find_first_of(ends.data(), at, 2); };
  std::vector<std::string> cells;
  for (bool goes_on = true; goes_on;) {
    rest.remove_prefix(std::min(rest.find_first_not_of(' '), rest.size()));
    const bool opens = rest.starts_with('"');
    const std::size_t close = opens ? closing_quote(rest.substr(0, kLongestQuote)) : kNone;
    if (opens && close == kNone && !is_last && rest.size() < kLongestQuote) return std::nullopt;
    std::size_t end = end_from(close == kNone ? 0 : close);
    if (end == kNone) return std::nullopt;
    const bool is_quoted = close != kNone && trim(rest.substr(close + 1, end - close - 1)).empty();
    if (!is_quoted) end = end_from(0);
    cells.push_back(is_quoted ? cleaned(unquoted(rest.substr(1, close - 1)))
                              : cleaned(rest.substr(0, end)));
    goes_on = rest[end] == delimiter_;
    rest.remove_prefix(end + 1);
  }
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

std::vector<RecordSplitter::Piece> RecordSplitter::feed(std::string_view text) {
  std::vector<Piece> pieces;
  for (const char c : text) {
    line_ += std::size_t(c == '\n');
    if (is_in_string_) {
      if (is_in_record_) piece_.json += c;
      is_in_string_ = (c != '"' || is_escaped_) && c != '\n';
      is_escaped_ = c == '\\' && !is_escaped_;
    } else if (!is_space(c)) {
      take(c, pieces);
    }
  }
  return pieces;
}

void RecordSplitter::take(char c, std::vector<Piece>& pieces) {
  is_in_string_ = c == '"';
  if (c == '[' && depth_ == 1 && list_depth_ == 0 && piece_.json.ends_with("\"records\":")) {
    pieces.push_back({piece_.line, std::exchange(piece_.json, "") + "[]}", true});
    is_in_record_ = false;
    list_depth_ = ++depth_;
    return;
  }
  if (c == '[' && depth_ == 0) list_depth_ = 1;
  if (c == '{' && depth_ == list_depth_) {
    is_in_record_ = true;
    piece_.line = line_;
  }
  if (is_in_record_) piece_.json += c;
  if (c == '{' || c == '[') ++depth_;
  if ((c != '}' && c != ']') || depth_ == 0) return;
  if (--depth_ == list_depth_ && is_in_record_) {
    pieces.push_back(std::exchange(piece_, {}));
    is_in_record_ = false;
  }
  if (depth_ == 0) list_depth_ = 0;
}

}  // namespace rookery
