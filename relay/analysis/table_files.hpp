#pragma once

#include <map>
#include <string>
#include <vector>

#include "host/files.hpp"

namespace rookery {

/// The Syzygy files in some folders, and what is wrong with them.
struct TableFiles {
  /// By name, such as KQvK.rtbw.
  std::map<std::string, Path> files;
  std::vector<Path> missing_folders;
  /// The absent half of each pair of a WDL and a DTZ file.
  std::vector<std::string> unpaired;
  /// Tables of which both halves are absent, though a capture or a promotion leads to them.
  std::vector<std::string> missing;
  /// Those of an impossible size, or with the wrong first bytes.
  std::vector<std::string> damaged;
  int most_pieces = 0;

  [[nodiscard]] static TableFiles in(const std::vector<Path>& folders);
  /// Compares with a list as sha256sum writes it, and returns a sentence for each difference.
  [[nodiscard]] Result<std::vector<std::string>> verify(std::string_view manifest) const;
};

}  // namespace rookery
