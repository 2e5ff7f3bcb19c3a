#pragma once

#include "arena/arena.hpp"
#include "cli/command.hpp"
#include "system/file.hpp"

/// What `rookery arena` prints and writes.
namespace rookery::cli {

/// On a terminal it is drawn over itself; elsewhere it gets a line for each change.
class ProgressBar {
 public:
  void show(const Arena& arena);
  void leave() const;

 private:
  bool is_terminal_ = is_terminal(stderr);
  std::string shown_;
};

/// Whether the files that the options name can be written, before any game is paid for.
[[nodiscard]] Result<> check_outputs(const Invocation& invocation, const ArenaPlan& plan);

/// Writes those files and prints the tables. Fails after that if the arena is not finished.
Task<> report(const Invocation& invocation, const Arena& arena);

}  // namespace rookery::cli
