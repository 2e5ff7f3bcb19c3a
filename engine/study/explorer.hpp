#pragma once

#include "study/sitting.hpp"

/// What is known of an opening, from the library and from all that has been imported.
namespace rookery {

/// `{eco, name}`, both null for no opening.
[[nodiscard]] Json opening_json(const OpeningBook::Entry* opening);

[[nodiscard]] std::vector<Plan> plans_at(Sitting& sitting, const Position& position);

/// The line's name, and its last position's continuations, plans and statistics.
[[nodiscard]] Json explorer_json(Sitting& sitting, const Line& line);

/// The openings whose code and name hold all of `words`, the shortest lines first.
[[nodiscard]] Json matches_json(Sitting& sitting, std::string_view words);

/// Every source with its counts.
[[nodiscard]] Json coverage_json(Sitting& sitting);

}  // namespace rookery
