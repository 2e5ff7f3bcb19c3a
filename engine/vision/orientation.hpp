#pragma once

#include <optional>
#include <string_view>

#include "rules/piece.hpp"
#include "vision/grey_image.hpp"

/// Which side sits at the bottom of a pictured board, where the picture tells.
namespace rookery::vision {

[[nodiscard]] std::optional<Color> bottom_by_coordinates(const GreyImage& image,
                                                         const Frame& board);
/// `letters` are the 64 squares as pictured, from the top left.
[[nodiscard]] std::optional<Color> bottom_by_pieces(std::string_view letters);

}  // namespace rookery::vision
