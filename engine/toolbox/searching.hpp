#pragma once

#include "analysis/analyses.hpp"
#include "toolbox/tool.hpp"

/// What the tools that search have in common.
namespace rookery {

[[nodiscard]] Parameter depth_parameter(std::string_view description);
[[nodiscard]] Parameter movetime_parameter(std::string_view description);
[[nodiscard]] Parameter profile_parameter(
    std::string_view description = "A fixed effort, instead of depth");
/// `analyst` and `reproducible`, after a tool's own.
[[nodiscard]] std::vector<Parameter> with_analyst_parameters(std::vector<Parameter> own);

[[nodiscard]] Result<AnalystKind> analyst_argument(const Call& call);
[[nodiscard]] bool wants_reproducible(const Call& call);
[[nodiscard]] Budget budget_of(const Call& call, Profile profile, AnalystKind analyst);
/// From `movetimeMs`, else `depth`, else `profile`, else `default_depth`; within the ceilings.
[[nodiscard]] Budget budget_argument(const Call& call, AnalystKind analyst, int default_depth);

/// Searches anew, for as long as the call is open. The position must have a legal move.
void search_for(const CallPtr& call, AnalystKind analyst, SearchRequest request,
                const std::function<void(const SearchReport&)>& done);

/// Hears each analysis as it comes, by its index, and calls `done` after the last.
void analyze_each(const CallPtr& call, AnalystKind analyst,
                  const std::vector<SearchRequest>& requests,
                  const std::function<void(std::size_t, const Analysis&)>& on_analysis,
                  const std::function<void()>& done);

/// Runs `give_up` once the caller should be kept waiting no longer.
void after_longest_wait(const CallPtr& call, std::function<void()> give_up);

/// Refuses the call, which ends its search, once the open game's position changes.
void refuse_when_outdated(const CallPtr& call);

inline constexpr std::string_view kPerspective = "Positive scores favour White.";

/// As `analyze_position` answers.
[[nodiscard]] Json analysis_json(const Analysis& analysis);
/// Answers with a stored analysis, or waits for one that is running.
void reply_with_analysis(const CallPtr& call, const std::string& id);
[[nodiscard]] Json running_analysis_json(const std::string& id);

}  // namespace rookery
