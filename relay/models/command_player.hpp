#pragma once

#include "models/move_source.hpp"
#include "process/child_process.hpp"

namespace rookery {

/// A shell line that is run for each answer, such as an AI agent's command line.
struct BridgedCommand {
  /// `{image}` and `{prompt_file}` stand for paths of our making. Nothing else is put into it.
  std::string line;
  Milliseconds timeout;
  /// The API keys that it is given. It inherits none that Rookery reads, or that is empty here.
  Variables keys;

  struct Output {
    std::string text;
    /// How it ended, unless that was well.
    std::string trouble;
    std::string prompt;
  };

  /// Gives it the prompt on standard input. Fails only if it cannot be run at all.
  [[nodiscard]] Result<Output> run(Variant variant, std::string_view turn, std::string_view png,
                                   std::string_view preview_command,
                                   const std::atomic<bool>& cancelled) const;
};

class CommandPlayer : public MoveSource {
 public:
  CommandPlayer(BridgedCommand command, int most_attempts)
      : command_(std::move(command)), most_attempts_(most_attempts) {}

  [[nodiscard]] Answer answer(const Question& question,
                              const std::atomic<bool>& cancelled) override;

 private:
  BridgedCommand command_;
  int most_attempts_;
};

}  // namespace rookery
