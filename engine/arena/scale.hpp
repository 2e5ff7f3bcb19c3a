#pragma once

#include <optional>

#include "play/game/record.hpp"

/// Games measure strength: Elo points by the logistic curve. In chess it is shown as a rating on
/// the rated opponents' scale, whose points are smaller than those.
namespace rookery {

/// Of a player that has been measured, and so can anchor the others.
[[nodiscard]] std::optional<double> known_strength(const Seat& seat, Variant variant);

[[nodiscard]] double rating_for(double strength, Variant variant);

/// The players of known strength among which a rating chooses.
[[nodiscard]] std::vector<Seat> known_opponents(Variant variant);

[[nodiscard]] Seat random_player();

}  // namespace rookery
