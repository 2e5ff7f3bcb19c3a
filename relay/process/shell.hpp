#pragma once

#include <atomic>
#include <optional>
#include <string>
#include <vector>

#include "base/clock.hpp"
#include "base/result.hpp"

namespace rookery {

struct ShellRun {
  /// Its end, if there is very much.
  std::string output;
  /// None if it was stopped: at its time-out, on request, or by a signal.
  std::optional<int> status;
};

/// Blocks until the command has ended, and then ends whatever it has left running.
[[nodiscard]] Result<ShellRun> run_shell(const std::string& command, int input,
                                         std::vector<std::string> variables, Milliseconds timeout,
                                         const std::atomic<bool>& cancelled);

/// As one word of a shell's line.
[[nodiscard]] std::string shell_word(std::string_view text);
/// Splits at spaces outside of quotes, and expands nothing.
[[nodiscard]] std::vector<std::string> words_of_command(std::string_view line);

}  // namespace rookery
