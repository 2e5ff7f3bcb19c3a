#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Cutting a file into its rows or records as it arrives.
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
  /// Takes one row's cells from `rest`. Nothing if more of the row may yet come.
  [[nodiscard]] std::optional<std::vector<std::string>> take_cells(std::string_view& rest,
                                                                   bool is_last) const;

  char delimiter_;
  std::string text_;
  std::size_t line_ = 1;
};

/// Cuts a JSON file of any size into its records as it arrives. They are the objects of a list,
/// those of an object's `records`, or objects that stand alone. It checks no syntax, so a damaged
/// record whose brackets balance costs only itself.
class RecordSplitter {
 public:
  struct Piece {
    /// Where it starts in the file, from 1.
    std::size_t line;
    std::string json;
    /// An object with an empty `records`, as far as it has been read. It comes before its records.
    bool is_envelope;
  };

  [[nodiscard]] std::vector<Piece> feed(std::string_view text);
  [[nodiscard]] bool is_between_values() const { return depth_ == 0; }
  /// The length of the record that is not complete yet.
  [[nodiscard]] std::size_t unfinished() const { return piece_.json.size(); }

 private:
  void take(char c, std::vector<Piece>& pieces);

  Piece piece_{};
  std::size_t line_ = 1;
  int depth_ = 0;
  /// The depth just outside of a record.
  int list_depth_ = 0;
  bool is_in_record_ = false;
  bool is_in_string_ = false;
  bool is_escaped_ = false;
};

}  // namespace rookery
