#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rookery {

struct Row {
  /// Where it starts in the file, from 1.
  std::size_t line;
  /// Without their quotes and outer spaces, and without the empty ones at the end.
  std::vector<std::string> cells;
};

/// Cuts CSV or TSV into rows as it arrives. A quote that is never closed counts as a character, so
/// it costs one row and not the rest of the file.
class RowReader {
 public:
  explicit RowReader(char delimiter) : delimiter_(delimiter) {}

  /// The rows that `text` completes, less the empty ones.
  [[nodiscard]] std::vector<Row> feed(std::string_view text, bool is_last);
  /// The length of the row that is not complete yet.
  [[nodiscard]] std::size_t unfinished() const { return text_.size(); }

 private:
  /// Takes them from `rest`. Nothing if the row may go on.
  [[nodiscard]] std::optional<std::vector<std::string>> take_cells(std::string_view& rest,
                                                                   bool is_last) const;

  char delimiter_;
  std::string text_;
  std::size_t line_ = 1;
};

}  // namespace rookery
