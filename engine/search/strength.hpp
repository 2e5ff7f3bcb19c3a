#pragma once

#include "base/random.hpp"
#include "search/search_types.hpp"

namespace rookery {

inline constexpr int kWeakestLevel = 1;
inline constexpr int kStrongestLevel = 10;
inline constexpr int kStrongestSkill = 20;

/// How well to play: how far to look, and how carelessly to choose among what was seen.
class Strength {
 public:
  /// A level between two whole ones lies between them in strength.
  explicit Strength(double level = kStrongestLevel);
  /// The 0 to 20 scale that UCI engines and their users know.
  [[nodiscard]] static Strength from_skill(int skill);
  /// On the scale of level_ratings.hpp, which goes on in a straight line to level 10.
  [[nodiscard]] static Strength from_rating(double rating);

  [[nodiscard]] double level() const { return level_; }
  [[nodiscard]] int skill() const;

  /// Narrows a request's budget, and has it score the alternatives that `choose` needs.
  void apply(SearchRequest& request) const;
  [[nodiscard]] const ScoredLine& choose(const Position& position, const SearchReport& report,
                                         Random& random) const;

 private:
  double level_;
};

}  // namespace rookery
