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

/// An in-browser agent gives up on a call after 30 seconds.
inline constexpr Milliseconds kLongestSearch = 15'000;

constexpr Budget budget_of(Profile profile) {
  constexpr std::array<std::uint64_t, 3> kNodes = {30'000, 400'000, 4'000'000};
  return {.nodes = kNodes[std::size_t(profile)], .time = kLongestSearch};
}

}  // namespace rookery
