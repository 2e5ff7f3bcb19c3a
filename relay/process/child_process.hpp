#pragma once

#include <atomic>

#include "base/clock.hpp"
#include "system/child.hpp"

/// The three ways in which we run other programs. None gets an API key unless it is given one.
namespace rookery {

[[nodiscard]] Path own_executable();

/// A program that reads and writes lines. It gets no shell and no variable but PATH. Destroying
/// this kills it and whatever it has started.
class ChildProcess {
 public:
  using Deadline = std::chrono::steady_clock::time_point;

  [[nodiscard]] static Result<ChildProcess> start(const std::vector<std::string>& arguments);

  /// If the child has ended, it is the next read that fails.
  void write_line(std::string_view line);
  [[nodiscard]] Result<std::string> read_line(Deadline deadline,
                                              const std::atomic<bool>& cancelled);

 private:
  explicit ChildProcess(std::unique_ptr<Child> child) : child_(std::move(child)) {}

  std::unique_ptr<Child> child_;
  std::string output_;
};

struct ShellRun {
  /// Only the end of a very long output is kept.
  std::string output;
  /// None after a time-out, a cancellation or a signal.
  std::optional<int> status;

  /// Whether the shell did not find the command, or may not run it.
  [[nodiscard]] bool could_not_start() const;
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
  std::optional<Path> output;
};

/// Starts a program that outlives us and has no terminal.
[[nodiscard]] Result<> start_detached(const DetachedProgram& program);

}  // namespace rookery
