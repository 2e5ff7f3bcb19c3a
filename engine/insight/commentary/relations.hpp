#pragma once

#include "insight/commentary/mention.hpp"

namespace rookery::commentary {

enum class Relation : std::uint8_t {
  Attacks,
  Defends,
  /// Attacks or defends, as is said of a square.
  Covers,
  Pins,
  /// These have no agent.
  IsEmpty,
  Hangs,
  IsInCheck,
  IsCheckmated,
  IsPassed,
  IsIsolated,
};

/// Such as "the bishop pins the knight to the queen", or "the knight is pinned".
struct Statement {
  Relation relation;
  Mention target;
  /// Any piece, if none is named.
  std::optional<Mention> agent;
  /// What a pinned piece shields.
  std::optional<Mention> shielded;
  bool is_denied = false;
  /// As in "attacked twice".
  std::optional<int> times;

  /// True if it holds for any of the pieces that fit its mentions.
  [[nodiscard]] Finding in(const Position& position) const;
};

}  // namespace rookery::commentary
