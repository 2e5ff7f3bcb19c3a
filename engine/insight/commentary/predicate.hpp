#pragma once

#include "insight/commentary/relations.hpp"

namespace rookery::commentary {

/// What is said of a subject, such as "attacks the queen and the rook" or "is not defended".
struct Predicate {
  Relation relation;
  /// Whether the subject does it, and does not have it done to it.
  bool is_active = false;
  bool is_denied = false;
  /// Whether the verb is also used loosely, as "eyes" is of a piece behind a pawn.
  bool is_loose = false;
  bool is_plural = false;
  /// The other side of the relation. It has to hold for each.
  std::vector<Mention> others;
  std::optional<Mention> shielded;
  std::optional<int> times;

  [[nodiscard]] Finding of(const Mention& subject, const Position& position) const;
};

/// The cursor stays if none comes next. `position` tells pieces such as "Nf3" from moves.
[[nodiscard]] std::optional<Predicate> read_predicate(Cursor& cursor, const Position& position);

}  // namespace rookery::commentary
