#pragma once

#include <deque>
#include <set>
#include <unordered_set>

#include "library/games/backup.hpp"
#include "notation/pgn_reader.hpp"
#include "study/transfer/batches.hpp"
#include "study/transfer/columns.hpp"
#include "study/transfer/splitters.hpp"

namespace rookery {

struct ImportReport {
  std::optional<MaterialKind> kind;
  std::string source;
  int added;
  int known;
  int rejected;
  /// How many of the known puzzles have a new rating.
  IfAny<int> updated;
  /// The moves that the source had, and that this file no longer has.
  IfAny<int> removed;
  /// How many of a PGN's games are exercises.
  IfAny<int> exercises;
  /// The first hundred.
  Texts problems;
  /// What was odd, but cost nothing.
  IfAny<Texts> warnings;

  ROOKERY_FIELDS(kind, source, added, known, rejected, updated, removed, exercises, problems,
                 warnings)
};

/// Reads UTF-8 text of any size, in pieces, into batches of entries. It tells PGN, tables and JSON
/// apart by their content. A bad row or game is named, and the rest are kept.
class Importer {
 public:
  struct Order {
    std::string source;
    std::optional<MaterialKind> kind;
    /// Whose a repertoire is, and for which side; without a side, the one in its tags, or both.
    std::string learner;
    std::optional<Color> side;
    /// Whether it came in one call, which may bring only so many games.
    bool is_document = false;
    /// For the games in a backup. It has been read.
    SharedBook book = std::make_shared<OpeningBook>();
    /// Whether a PGN takes the place of the moves that its source has. Studies are everyone's.
    bool replaces_repertoire = false;
    bool replaces_study = false;
  };

  /// The moves of a whole PGN that is to replace its source.
  struct Edition {
    Coverage origin;
    std::optional<Color> side;
    /// The hashes of their keys.
    std::unordered_set<std::uint64_t> moves;

    /// Whether a move of the source is to go.
    [[nodiscard]] bool drops(const std::string& key) const;
  };

  explicit Importer(Order order) : order_(std::move(order)) {}
  Importer(const Importer&) = delete;
  Importer& operator=(const Importer&) = delete;

  /// Refuses a file that cannot be read any further.
  [[nodiscard]] Result<> feed(std::string_view piece, bool is_last);
  /// Empty once all that has been fed is taken.
  [[nodiscard]] std::vector<ImportEntry> take_batch();
  [[nodiscard]] RestoredGames take_games() { return std::exchange(restored_, {}); }
  void count(const ImportCounts& stored);
  /// Once all has been taken. Null unless the file replaces its source.
  [[nodiscard]] std::shared_ptr<const Edition> take_edition();
  [[nodiscard]] ImportReport report() const;
  [[nodiscard]] const std::string& learner() const { return order_.learner; }

 private:
  enum class Format : std::uint8_t { Unknown, Pgn, Table, Records };

  [[nodiscard]] Result<> detect();
  [[nodiscard]] Result<> read_table(std::string_view text, bool is_last);
  [[nodiscard]] Result<> read_json(std::string_view text, bool is_last);
  void read_record(const RecordSplitter::Piece& piece);
  [[nodiscard]] Result<> read_games(std::string_view text, bool is_last);
  void take_game(PgnGame game);
  void begin_game(const std::shared_ptr<const PgnGame>& game);
  void add_exercise(const PgnGame& game);
  void add_moves(const std::shared_ptr<const PgnGame>& game);
  [[nodiscard]] bool replaces_source() const;
  [[nodiscard]] Result<> check_any_is_good() const;
  void read_typed_record(const std::string& type, const Json& record, std::size_t line);
  void add(Result<ImportEntry> entry, std::size_t line);
  void reject(std::string problem);

  Order order_;
  LineEnds line_ends_;
  /// The start of the file, until there is enough to tell its format.
  std::string head_;
  Format format_ = Format::Unknown;
  std::optional<Columns> columns_;
  std::optional<RowReader> rows_;
  RecordSplitter splitter_;
  std::deque<PgnGame> games_;
  bool has_moves_ = false;
  std::size_t game_count_ = 0;
  PgnReader pgn_{[this](PgnGame game) { take_game(std::move(game)); }};
  /// Of the game that is being taken, one for each side that it is read for.
  std::vector<GameEntries> game_entries_;
  /// Whether the caller has left it to the games to say what they are.
  bool is_kind_guessed_ = false;
  std::set<std::string> chapters_;
  std::unordered_set<std::uint64_t> move_hashes_;
  int moves_ = 0;
  int exercises_ = 0;
  std::deque<ImportEntry> entries_;
  RestoredGames restored_;
  ImportCounts total_;
  int rejected_ = 0;
  bool has_good_record_ = false;
  Texts problems_;
  Texts warnings_;
};

}  // namespace rookery
