#include "process/detached.hpp"

#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "process/spawning.hpp"

namespace rookery {
namespace {

constexpr int kMostInheritedFiles = 1024;

/// Between fork and exec, where a program with threads may do next to nothing.
[[noreturn]] void become(const DetachedProgram& program, char** arguments, char** variables) {
  dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
  dup2(open(program.output.c_str(), O_WRONLY | O_CREAT | O_APPEND, S_IRUSR | S_IWUSR),
       STDOUT_FILENO);
  dup2(STDOUT_FILENO, STDERR_FILENO);
  for (int file = STDERR_FILENO + 1; file < kMostInheritedFiles; ++file) close(file);
  environ = variables;
  if (chdir(program.folder.c_str()) == 0) execvp(arguments[0], arguments);
  _exit(127);
}

}  // namespace

Result<> start_detached(DetachedProgram program) {
  // Of two with one name, the first counts.
  std::vector<std::string> environment;
  for (const auto& [name, value] : program.variables) {
    if (!value.empty()) environment.push_back(std::string(name).append("=").append(value));
  }
  for (std::string& inherited : variables_without_keys(program.passed_keys))
    environment.push_back(std::move(inherited));
  std::vector<char*> arguments = pointers_to(program.arguments);
  std::vector<char*> variables = pointers_to(environment);

  const pid_t go_between = fork();
  if (go_between < 0)
    return fail("internal", "Cannot start " + program.arguments[0] + ": " +
                                std::generic_category().message(errno));
  if (go_between == 0) {
    setsid();
    if (fork() == 0) become(program, arguments.data(), variables.data());
    _exit(0);
  }
  waitpid(go_between, nullptr, 0);
  return {};
}

}  // namespace rookery
