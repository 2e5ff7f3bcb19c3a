#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "host/files.hpp"

/// Starting programs. One inherits no open file of ours but standard error.
namespace rookery {

/// Changes to the environment. An empty value removes the variable.
using Variables = std::map<std::string, std::string>;

struct Launch {
  std::vector<std::string> arguments;
  /// A line for the system's shell, in place of the arguments.
  std::optional<std::string> shell_line;
  /// If false, it gets only what a program needs to start, and no `variables`.
  bool inherits_environment = true;
  Variables variables;
};

/// Searches PATH, unless the name is a path already. Empty if there is no such program.
[[nodiscard]] Path find_program(const Path& name);

/// A program whose output we read. Destroying this kills it and whatever it has started.
class Child {
 public:
  static constexpr std::chrono::milliseconds kReadInterval{20};

  /// It reads the file `input`, or without one what we write. Throws `std::system_error`.
  [[nodiscard]] static std::unique_ptr<Child> start(const Launch& launch, std::FILE* input);
  virtual ~Child() = default;

  /// If the child has ended, it is the next read that fails.
  virtual void write(std::string_view text) = 0;
  /// Appends what comes within `kReadInterval`. False once the child has closed its output.
  virtual bool read_some(std::string& output) = 0;
  [[nodiscard]] virtual bool has_exited() const = 0;
  /// Returns the exit status, if the child had exited by itself.
  virtual std::optional<int> kill() = 0;
};

/// Starts a program that outlives us and has no terminal. Its output and errors go to `log`, if
/// there is one. Throws `std::system_error`.
void launch_detached(const Launch& launch, const Path& folder, std::FILE* log);

}  // namespace rookery
