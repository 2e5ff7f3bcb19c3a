#pragma once

#include "study/entries.hpp"

/// Putting entries into the notebook, and counting what each source has brought.
namespace rookery {

struct Stored {
  int added = 0;
  int known = 0;
  /// The puzzles for which there was no room.
  int refused = 0;
};

/// A history is always merged with what is there. Moves are if they come from an export, and
/// otherwise the longer comment holds, as a file may just have been edited.
[[nodiscard]] Stored store_entries(Notes& notes, const std::vector<Entry>& entries,
                                   int most_puzzles, bool is_export = false);

/// For a source whose records are being removed.
void forget_coverage(Notes& notes, const Coverage& origin);

}  // namespace rookery
