#pragma once

#include <functional>

#include "base/pending.hpp"
#include "base/result.hpp"
#include "search/identity.hpp"
#include "search/search_types.hpp"

namespace rookery {

/// Whoever searches for the core, away from its thread: our searcher or an outside engine.
class Analyst {
 public:
  /// A player on the clock goes ahead of any advice, and advice ahead of the spectators' bar and of
  /// the long work of reviews.
  enum class Urgency : std::uint8_t { Review, Spectators, Advice, Play };
  using Done = std::function<void(Result<SearchReport>)>;

  virtual ~Analyst() = default;

  /// The position has a legal move, and a report has at least one line. Never calls back before it
  /// has returned.
  virtual Pending search(SearchRequest request, Urgency urgency, Done done) = 0;

  [[nodiscard]] virtual EngineIdentity identity() const { return own_identity(); }
  /// How many of a review's searches it can run at once.
  [[nodiscard]] virtual std::size_t review_width() const { return 1; }
};

}  // namespace rookery
