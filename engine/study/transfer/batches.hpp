#pragma once

#include "library/games/collection.hpp"
#include "storage/store.hpp"
#include "study/transfer/entries.hpp"
#include "tools/call.hpp"

/// Moving entries into the store and out of it, a few thousand at a time.
namespace rookery {

struct ImportCounts {
  int added = 0;
  int known = 0;
  /// The known puzzles that have a new rating.
  int updated = 0;
  /// The puzzles for which there was no room.
  int refused = 0;
};

struct ImportBatch {
  std::vector<ImportEntry> entries;
  /// Of the whole store.
  int most_puzzles = 0;
  /// An export is merged with what is there, and replaces nothing.
  bool is_export = false;
};

/// Stores all of the batch, or none if it has records of a learner whom the caller may not use.
/// A learner's history is merged with what is there.
Task<ImportCounts> store_batch(const Call& call, ImportBatch batch);

inline constexpr std::string_view kExportFormat = "rookery-study";
inline constexpr int kExportVersion = 1;

struct ExportPiece {
  std::string text;
  /// What to ask for after it, unless it is the last.
  std::optional<std::string> next;

  ROOKERY_FIELDS(text, next)
};

/// The pieces, joined, are one file with all material, every learner's history, and these games.
Task<ExportPiece> export_piece(Store& store, const Collection& games, std::string after);

}  // namespace rookery
