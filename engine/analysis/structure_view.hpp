#pragma once

#include <string>

#include "review/line_views.hpp"
#include "rules/position.hpp"

namespace rookery {

/// One side's pawns and its king's safety.
struct SideStructure {
  int islands;
  /// In the order of `kFeatures`.
  std::array<Texts, 8> features;

  void list(Fields& fields);
};

struct StructureView {
  Texts open_files;
  Spread<BySide<SideStructure>> sides;

  [[nodiscard]] static StructureView of(const Position& position);
  /// A line for each side, without the features that it lacks.
  [[nodiscard]] std::string text() const;

  ROOKERY_FIELDS(open_files, sides)
};

}  // namespace rookery
