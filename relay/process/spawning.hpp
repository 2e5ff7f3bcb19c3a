#pragma once

#include <string>
#include <vector>

#include <spawn.h>

/// What every way of starting a program shares.
namespace rookery {

/// Our environment as NAME=VALUE, less the API keys and tokens that `passed` does not name.
[[nodiscard]] std::vector<std::string> variables_without_keys(
    const std::vector<std::string>& passed = {});

/// Ends with a null, and is valid for as long as `texts` is.
[[nodiscard]] std::vector<char*> pointers_to(std::vector<std::string>& texts);

struct Spawn {
  std::vector<std::string> arguments;
  std::vector<std::string> variables;
  int input;
  int output;
};

/// The child leads a process group of its own, and gets none of our other files but standard
/// error. Returns 0 or an `errno`.
[[nodiscard]] int spawn(Spawn program, pid_t& id);

}  // namespace rookery
