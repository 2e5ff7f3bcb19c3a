#pragma once

#include <functional>

#include "insight/commentary/variation.hpp"

namespace rookery::commentary {

/// The positions that a commentary may be speaking of, as its variations come and go.
class Scene {
 public:
  Scene(const Line& game, std::span<const Move> later);

  void begin_sentence() { is_in_variation_ = is_lost_ = false; }

  /// Plays a variation from the likeliest position that allows it. A move out of turn is taken as a
  /// threat if `may_be_threat`, or if its side is named.
  Finding play(const Variation& variation, bool may_be_threat);

  /// The end of this sentence's latest variation, or else the position that was given.
  [[nodiscard]] const Position& position() const {
    return is_in_variation_ ? path_.back() : game_.back();
  }
  /// The latest variation: the position before each of its moves, and after the last.
  [[nodiscard]] const std::vector<Position>& path() const { return path_; }
  [[nodiscard]] Move last_move() const { return moves_.empty() ? Move{} : moves_.back(); }
  [[nodiscard]] Line variation() const;
  [[nodiscard]] bool is_in_variation() const { return is_in_variation_; }
  /// Whether this sentence has a variation that could not be played.
  [[nodiscard]] bool is_lost() const { return is_lost_; }

  using Test = std::function<Finding(const Position&)>;
  /// What `position()` says.
  [[nodiscard]] Finding check(const Test& claim) const;
  /// The same, unless the claim holds in another position that the text has just shown.
  [[nodiscard]] Finding check_loosely(const Test& claim) const;

 private:
  [[nodiscard]] std::vector<Position> starts_for(const Variation& variation,
                                                 bool may_be_threat) const;

  /// The position before each move of the game, and after the last.
  std::vector<Position> game_;
  /// After each of the moves with which the game went on.
  std::vector<Position> later_;
  std::vector<Position> path_;
  std::vector<Move> moves_;
  /// Of the latest variations, where one may branch from another.
  std::vector<Position> visited_;
  bool is_in_variation_ = false;
  bool is_lost_ = false;
};

}  // namespace rookery::commentary
