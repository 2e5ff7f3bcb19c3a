#pragma once

#include "base/text.hpp"
#include "study/records/record.hpp"

/// What the keys of moves and the ids of drills say, which saves parsing their records.
namespace rookery {

inline constexpr std::string_view kDrillPrefix = "drill:";

/// `place` is a `position_key`, or the id of its drill.
[[nodiscard]] inline Color turn_in(std::string_view place) {
  return place.find(" w ") != std::string_view::npos ? White : Black;
}

/// A position's card is known by this.
[[nodiscard]] inline std::string drill_id(std::string_view place) {
  return std::string(kDrillPrefix) += place;
}

/// Of a repertoire's move or a study's.
struct MoveKey {
  std::string_view place;
  /// A study's moves are no side's.
  std::optional<Color> side;
  std::string_view move;
  std::string_view source;

  explicit MoveKey(std::string_view key) {
    const std::vector<std::string_view> parts = split(key, '\t');
    if (KeySpace(key[0]) == KeySpace::Repertoire) side = from_name<Color>(parts[3]);
    place = parts[side ? 2 : 1];
    move = parts[side ? 4 : 2];
    source = parts[side ? 5 : 3];
  }

  [[nodiscard]] bool is_own_move() const { return turn_in(place) == side; }
};

}  // namespace rookery
