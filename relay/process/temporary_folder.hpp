#pragma once

#include "base/pending.hpp"
#include "host/files.hpp"

namespace rookery {

/// A new folder for the files of one command. Only its owner may enter it, and it is removed with
/// this object. Its path needs no quotes in a shell, except on Windows.
class TemporaryFolder {
 public:
  [[nodiscard]] static Result<TemporaryFolder> make();

  [[nodiscard]] Path operator/(std::string_view name) const { return path_ / name; }

 private:
  Path path_;
  Pending removal_;
};

}  // namespace rookery
