#pragma once

#include <atomic>
#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "base/clock.hpp"
#include "host/files.hpp"

/// A child inherits no open file of ours but standard error, and no API key unless it is given one.
namespace rookery {

using Variables = std::map<std::string, std::string>;

/// Searches PATH, unless the name is a path already. Empty if there is no such program.
[[nodiscard]] Path find_program(const Path& name);

/// A program that reads and writes lines. It gets no shell and no variable but PATH. Destroying
/// this kills it and whatever it has started.
class ChildProcess {
 public:
  using Deadline = std::chrono::steady_clock::time_point;

  [[nodiscard]] static Result<std::unique_ptr<ChildProcess>> start(
      const std::vector<std::string>& arguments);
  virtual ~ChildProcess() = default;

  /// If the child has ended, it is the next read that fails.
  virtual void write_line(std::string_view line) = 0;
  [[nodiscard]] virtual Result<std::string> read_line(Deadline deadline,
                                                      const std::atomic<bool>& cancelled) = 0;
};

struct ShellRun {
  /// Only the end of a very long output is kept.
  std::string output;
  /// None after a time-out, a cancellation or a signal.
  std::optional<int> status;
};

/// Blocks until the command ends, then kills whatever it left running. `input` becomes its standard
/// input, and `variables` are added to our environment.
[[nodiscard]] Result<ShellRun> run_shell(const std::string& command, const Path& input,
                                         const Variables& variables, Milliseconds timeout,
                                         const std::atomic<bool>& cancelled);

struct DetachedProgram {
  std::vector<std::string> arguments;
  /// Added to our environment, unless empty.
  Variables variables;
  Path folder = ".";
  /// The file that its output and errors are appended to.
  Path output = "/dev/null";
};

/// Starts a program that outlives us and has no terminal.
[[nodiscard]] Result<> start_detached(const DetachedProgram& program);

}  // namespace rookery
