#pragma once

#include "base/result.hpp"
#include "fields/fields.hpp"
#include "rules/position.hpp"

namespace rookery {

/// Which files there are, and which are missing.
struct TablebaseFiles {
  std::size_t files;
  int most_pieces;
  std::size_t missing_folders;
  Texts missing;
  Texts unpaired;
  Texts damaged;

  ROOKERY_FIELDS(files, most_pieces, missing_folders, missing, unpaired, damaged)
};

/// The port to Syzygy tables. Its calls block, and may come from any thread.
class Tablebases {
 public:
  /// For the side to move, as if the fifty-move count stood at 0.
  struct Entry {
    /// 2 wins, 0 draws and -2 loses; 1 and -1 would, but for the fifty-move rule.
    int wdl;
    /// Plies to the next capture, pawn move or mate, with the sign of `wdl`.
    std::optional<int> dtz;

    ROOKERY_FIELDS(wdl, dtz)
  };

  virtual ~Tablebases() = default;
  /// The position has a legal move and no castling right. A failure says why there is no entry.
  [[nodiscard]] virtual Result<Entry, std::string> probe(const Position& position) = 0;
  [[nodiscard]] virtual TablebaseFiles diagnostics() const = 0;
};

/// Such as "KRPvKR", as files are named.
[[nodiscard]] std::string table_of(const Position& position);
/// The tables that a capture or a promotion leads to.
[[nodiscard]] std::vector<std::string> tables_after(const std::string& table);

struct ProbedEnding {
  struct RatedMove {
    std::string san;
    std::string uci;
    Spread<Tablebases::Entry> entry;

    ROOKERY_FIELDS(san, uci, entry)
  };

  Spread<Tablebases::Entry> entry;
  std::string_view outcome;
  std::string_view note;
  Texts best_moves;
  std::vector<RatedMove> moves;

  ROOKERY_FIELDS(entry, outcome, note, best_moves, moves)
};

/// A failure says why the tables cannot tell.
[[nodiscard]] Result<ProbedEnding, std::string> probe_with_moves(Tablebases& tables,
                                                                 const Position& position);

}  // namespace rookery
