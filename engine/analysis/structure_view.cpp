#include "analysis/structure_view.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "insight/structure.hpp"
#include "insight/wording.hpp"
#include "notation/letters.hpp"

namespace rookery {
namespace {

/// Each one's field, and its words.
constexpr std::array<std::pair<std::string_view, std::string_view>, 8> kFeatures = {
    {{"isolated", "isolated"},
     {"doubled", "doubled"},
     {"passed", "passed"},
     {"backward", "backward"},
     {"halfOpenFiles", "half-open files"},
     {"kingShield", "king shielded by"},
     {"kingExposedFiles", "king exposed on"},
     {"kingAttackers", "king's area attacked by"}}};

Texts letters_of(SquareSet files) {
  Texts letters;
  for (const Square file : files) letters.emplace_back(1, file_letter(file.file()));
  return letters;
}

SideStructure structure_of(const Position& position, Color color) {
  const auto pieces = [&](SquareSet squares) {
    Texts labels;
    for (const Square square : squares) labels.push_back(piece_label(position, square));
    return labels;
  };
  const PawnStructure pawns = pawn_structure(position, color);
  const KingSafety king = king_safety(position, color);
  return {pawns.islands,
          {pieces(pawns.isolated), pieces(pawns.doubled), pieces(pawns.passed),
           pieces(pawns.backward), letters_of(half_open_files(position, color)),
           pieces(king.shield), letters_of(king.exposed_files), pieces(king.attackers)}};
}

}  // namespace

void SideStructure::list(Fields& fields) {
  fields("islands", islands);
  for (std::size_t index = 0; index < features.size(); ++index)
    fields(kFeatures[index].first, features[index]);
}

StructureView StructureView::of(const Position& position) {
  return {letters_of(rookery::open_files(position)),
          BySide<SideStructure>{structure_of(position, White), structure_of(position, Black)}};
}

std::string StructureView::text() const {
  std::string text =
      fmt::format("Open files: {}.", open_files.empty() ? "none" : join(open_files, " "));
  for (const Color color : kColors) {
    text += fmt::format("\n{}: pawn islands {}", title_of(color), sides[color].islands);
    for (std::size_t index = 0; index < kFeatures.size(); ++index) {
      if (const Texts& names = sides[color].features[index]; !names.empty())
        text += fmt::format("; {} {}", kFeatures[index].second, join(names, " "));
    }
    text += '.';
  }
  return text;
}

}  // namespace rookery
