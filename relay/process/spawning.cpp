#include "process/spawning.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <string_view>

#include <unistd.h>

namespace rookery {

std::vector<std::string> variables_without_keys(const std::vector<std::string>& passed) {
  constexpr std::array<std::string_view, 5> kKeys = {"ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN",
                                                     "OPENAI_API_KEY", "CHESS_API_KEY",
                                                     "CHESS_SEAT_TOKEN"};
  std::vector<std::string> variables;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view variable = *entry;
    const std::string_view name = variable.substr(0, variable.find('='));
    if (std::count(kKeys.begin(), kKeys.end(), name) == 0 ||
        std::count(passed.begin(), passed.end(), name) > 0)
      variables.emplace_back(variable);
  }
  return variables;
}

std::vector<char*> pointers_to(std::vector<std::string>& texts) {
  std::vector<char*> pointers;
  pointers.reserve(texts.size() + 1);
  for (std::string& text : texts) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

int spawn(Spawn program, pid_t& id) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, program.input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, program.output, STDOUT_FILENO);
#if defined(__GLIBC__) && __GLIBC_MINOR__ >= 34
  posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
#endif
  sigset_t ignored_here;
  sigemptyset(&ignored_here);
  sigaddset(&ignored_here, SIGPIPE);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &ignored_here);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
  const int error =
      posix_spawnp(&id, program.arguments[0].c_str(), &actions, &attributes,
                   pointers_to(program.arguments).data(), pointers_to(program.variables).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

}  // namespace rookery
