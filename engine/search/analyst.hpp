#pragma once

#include <functional>

#include "base/pending.hpp"
#include "base/result.hpp"
#include "search/search_types.hpp"

namespace rookery {

/// Whoever searches for the core, away from its thread: our searcher or an outside engine.
class Analyst {
 public:
  /// A player on the clock goes ahead of any advice, and advice ahead of the spectators' bar.
  enum class Urgency : std::uint8_t { Spectators, Advice, Play };
  using Done = std::function<void(Result<SearchReport>)>;

  virtual ~Analyst() = default;

  /// The position has a legal move, and a report has at least one line. Never calls back before it
  /// has returned.
  virtual Pending search(SearchRequest request, Urgency urgency, Done done) = 0;
};

}  // namespace rookery
