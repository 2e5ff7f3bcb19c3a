#pragma once

#include <functional>
#include <string>

#include "base/result.hpp"
#include "notation/pgn_game.hpp"

namespace rookery::cli {

/// Streams a file of any size, or standard input for "-". Refuses one without a game, and tells
/// standard error how many were broken. A failure of `use` ends it.
[[nodiscard]] Result<> for_each_game(const std::string& path,
                                     const std::function<Result<>(const PgnGame&)>& use);

}  // namespace rookery::cli
