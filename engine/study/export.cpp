#include "study/export.hpp"

#include <fmt/core.h>

namespace rookery {

ExportPiece export_piece(Notes& notes, const std::string& after) {
  constexpr std::size_t kNotesAPiece = 6000;
  const bool is_first = after.empty();
  const std::vector<Note>& page = notes.between(is_first ? "a" : end_of(after), "{", kNotesAPiece);
  ExportPiece piece;
  if (is_first) {
    piece.text =
        fmt::format(R"({{"format":"{}","version":{},"records":[)", kExportFormat, kExportVersion);
  }
  for (const Note& note : page)
    piece.text += (is_first && &note == &page[0] ? "\n" : ",\n") + note.text;
  if (page.size() == kNotesAPiece) {
    piece.next = page.back().key;
  } else {
    piece.text += "\n]}\n";
  }
  return piece;
}

}  // namespace rookery
