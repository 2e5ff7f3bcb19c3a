#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/result.hpp"

namespace rookery {

struct DetachedProgram {
  std::vector<std::string> arguments;
  /// Besides our own environment. An empty value sets nothing.
  std::map<std::string, std::string> variables;
  /// The API keys that it may inherit.
  std::vector<std::string> passed_keys;
  std::string folder = ".";
  /// The file that it appends to.
  std::string output = "/dev/null";
};

/// Starts a program that is no child of ours, and shares no terminal and no open file with us.
[[nodiscard]] Result<> start_detached(DetachedProgram program);

}  // namespace rookery
