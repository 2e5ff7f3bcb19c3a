#pragma once

#include <array>

#include "base/names.hpp"
#include "search/budget.hpp"

namespace rookery {

/// How hard to look. Budgets count nodes, so a slow machine gives the same answer, only later.
enum class Profile : std::uint8_t { Instant, Quick, Deep };
constexpr std::array<std::string_view, 3> names_of(Profile /*tag*/) {
  return {"instant", "quick", "deep"};
}

enum class AnalystKind : std::uint8_t { Builtin, External };
constexpr std::array<std::string_view, 2> names_of(AnalystKind /*tag*/) {
  return {"builtin", "external"};
}

/// An in-browser agent gives up on a call after 30 seconds.
inline constexpr Milliseconds kLongestSearch = 15'000;

/// What an operator may set.
struct AnalysisSettings {
  /// By profile; where unset, as suits the analyst.
  std::array<std::optional<std::uint64_t>, 3> nodes{};
  Milliseconds longest_search = kLongestSearch;
  int deepest_search = Budget::kDeepest;
  int lines = 3;
  /// Whether every search starts from an empty hash table.
  bool is_reproducible = false;
  std::size_t cache_capacity = 512;
  /// Bounds the reviews that are queued or running, and the analyses that nobody waits for.
  std::size_t most_jobs = 16;

  [[nodiscard]] constexpr Budget budget_of(Profile profile, AnalystKind analyst) const {
    // An engine with a large net takes several times as long over a node.
    constexpr std::array<std::array<std::uint64_t, 3>, 2> kUsualNodes = {
        {{30'000, 400'000, 4'000'000}, {12'000, 100'000, 1'000'000}}};
    const auto index = std::size_t(profile);
    return {.depth = deepest_search,
            .nodes = nodes[index].value_or(kUsualNodes[std::size_t(analyst)][index]),
            .time = longest_search};
  }
};

}  // namespace rookery
