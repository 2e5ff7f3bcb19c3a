#pragma once

#include <functional>

#include "cli/command.hpp"
#include "notation/pgn_game.hpp"

namespace rookery::cli {

inline constexpr Option kPgnFileOption{"file", "The file, which may be packed; - is standard input",
                                       Option::Required};
inline constexpr Option kEncodingOption{"--encoding", "Such as windows-1250; default: detected"};

/// Streams the file that those two options name. Refuses one without a game, and tells standard
/// error how many were broken. A failure of `use` ends it.
[[nodiscard]] Result<> for_each_game(const Invocation& invocation,
                                     const std::function<Result<>(const PgnGame&)>& use);

}  // namespace rookery::cli
