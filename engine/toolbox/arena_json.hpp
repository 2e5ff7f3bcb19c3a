#pragma once

#include "arena/arena.hpp"

/// An arena as programs ask for it and read it; relay/openapi.yaml describes these shapes.
namespace rookery {

/// A plan that is still to be completed, and what that takes.
struct ArenaRequest {
  ArenaPlan plan;
  std::vector<ArenaPlan::Opening> openings;
  std::uint64_t seed;
};

/// `read_player` is given each of the request's `players`, without its name.
[[nodiscard]] Result<ArenaRequest> read_arena_request(
    const Json& request, const std::function<Result<Seat>(std::string_view)>& read_player);

/// A line in a list of arenas.
[[nodiscard]] Json arena_summary(const Arena& arena, bool shows_problems);
/// Adds the standings, the cross table and the games in progress.
[[nodiscard]] Json arena_json(const Arena& arena, bool shows_problems);

}  // namespace rookery
