#pragma once

#include "review/profile.hpp"
#include "search/analyst.hpp"

namespace rookery {

/// The engines that a host has for analysis, and how hard they are to look.
struct Analysts {
  Analyst& builtin;
  Analyst* external = nullptr;
  AnalysisSettings settings{};
  /// For a caller who names none.
  AnalystKind usual = external != nullptr ? AnalystKind::External : AnalystKind::Builtin;

  [[nodiscard]] Result<AnalystKind> choose(std::optional<AnalystKind> named) const {
    if (named == AnalystKind::External && external == nullptr)
      return bad_request("There is no external analyst here: get_capabilities lists the analysts.");
    return named.value_or(usual);
  }

  [[nodiscard]] Analyst& operator[](AnalystKind kind) const {
    return kind == AnalystKind::External ? *external : builtin;
  }
};

}  // namespace rookery
