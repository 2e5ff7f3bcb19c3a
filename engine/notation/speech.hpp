#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/position.hpp"

namespace rookery {

/// The sentences of `text`, with its moves as words. Those that can be played from `position` name
/// the square that the piece leaves; the others say what their notation says.
[[nodiscard]] std::vector<std::string> spoken_sentences(std::string_view text,
                                                        const std::optional<Position>& position);

}  // namespace rookery
