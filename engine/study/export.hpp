#pragma once

#include "study/notes.hpp"

namespace rookery {

inline constexpr std::string_view kExportFormat = "rookery-study";
inline constexpr int kExportVersion = 1;

struct ExportPiece {
  std::string text;
  /// What to ask for after it; empty at the end.
  std::string next;
};

/// The pieces, joined, are one file with all material and every learner's history.
[[nodiscard]] ExportPiece export_piece(Notes& notes, const std::string& after);

}  // namespace rookery
