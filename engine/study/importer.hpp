#pragma once

#include <deque>

#include "base/text_decoder.hpp"
#include "notation/pgn_reader.hpp"
#include "study/columns.hpp"
#include "study/record_splitter.hpp"
#include "study/shelving.hpp"

namespace rookery {

/// Reads a file of any size, in pieces, into batches of entries. It tells PGN, tables and JSON
/// apart by their content. A bad row or game is named, and the rest are kept.
class Importer {
 public:
  struct Order {
    std::string source;
    std::optional<Material> kind;
    /// Whose a repertoire is, and for which side; without a side, the game's Orientation or both.
    std::string learner;
    std::optional<Color> side;
  };

  explicit Importer(Order order) : order_(std::move(order)) {}
  Importer(const Importer&) = delete;
  Importer& operator=(const Importer&) = delete;

  /// Refuses a file that cannot be read any further.
  [[nodiscard]] Result<> feed(std::string_view bytes, bool is_last);
  /// Empty once all that has been fed is taken.
  [[nodiscard]] std::vector<Entry> take_batch();
  void count(const Stored& stored);

  /// `{kind, source, added, known, rejected, problems}`.
  [[nodiscard]] Json report() const;

 private:
  enum class Format : std::uint8_t { Unknown, Pgn, Table, Records };

  [[nodiscard]] Result<> detect();
  [[nodiscard]] Result<> read_table(std::string_view text, bool is_last);
  [[nodiscard]] Result<> read_json(std::string_view text, bool is_last);
  void read_record(const RecordSplitter::Piece& piece);
  void read_game(const PgnGame& game);
  void add(Result<Entry> entry, std::size_t line);
  void reject(std::string problem);

  Order order_;
  TextDecoder decoder_;
  /// The start of the file, until there is enough to tell its format.
  std::string head_;
  bool has_begun_ = false;
  Format format_ = Format::Unknown;
  std::optional<Columns> columns_;
  std::optional<RowReader> rows_;
  RecordSplitter splitter_;
  std::deque<PgnGame> games_;
  bool has_moves_ = false;
  PgnReader pgn_{[this](PgnGame game) {
    has_moves_ = has_moves_ || !game.tags.empty() || game.tree.first_child(MoveTree::kRoot) != 0;
    games_.push_back(std::move(game));
  }};
  std::deque<Entry> entries_;
  Stored total_;
  int rejected_ = 0;
  std::vector<std::string> problems_;
};

}  // namespace rookery
