#pragma once

#include <span>

#include "toolbox/tool.hpp"

/// What the tools that search have in common.
namespace rookery {

[[nodiscard]] Parameter depth_parameter(std::string_view description);
[[nodiscard]] Parameter movetime_parameter(std::string_view description);
[[nodiscard]] Parameter profile_parameter();

/// From `movetimeMs`, else `depth`, else `profile`, else `default_depth`.
[[nodiscard]] Budget budget_argument(const Arguments& arguments, int default_depth);

/// Searches for as long as the call is open. The position must have a legal move.
void search_for(const CallPtr& call, SearchRequest request,
                const std::function<void(const SearchReport&)>& done);

/// Refuses the call, which ends its search, once the open game's position changes.
void refuse_when_outdated(const CallPtr& call);

/// A ranked line: its first move, its score and the moves that follow.
[[nodiscard]] Json line_json(const Position& position, const ScoredLine& line, std::size_t rank);

/// What the line shows for the side that starts it.
[[nodiscard]] Json motifs_json(const Position& position, std::span<const Move> moves);

/// No more of a line than is worth an agent's tokens, but all that shows its motifs.
[[nodiscard]] std::vector<std::string> short_line(const Position& position,
                                                  std::span<const Move> moves);

}  // namespace rookery
