#pragma once

#include <span>
#include <string>

#include "base/result.hpp"

namespace rookery::lab {

/// A trainer's state after the last whole round, in a file beside its output.
class Checkpoint {
 public:
  /// `run` is one line with all that the state depends on.
  Checkpoint(const std::string& output, std::string run)
      : path_(output + ".checkpoint"), run_(std::move(run)) {}

  /// Returns the rounds that are done: none, unless the checkpoint is of a run like this one.
  int restore(std::span<float> state) const;
  Result<> save(std::span<const float> state, int rounds) const;
  void remove() const;

 private:
  std::string path_;
  std::string run_;
};

}  // namespace rookery::lab
