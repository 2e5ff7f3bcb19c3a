#pragma once

#include <optional>

#include "host/files.hpp"
#include "rules/piece.hpp"

namespace rookery {

/// seats.json: this user's seat tokens by relay, game and side.
class SeatFile {
 public:
  SeatFile(const Path& home, std::string relay_url)
      : path_(home / "seats.json"), relay_url_(std::move(relay_url)) {}

  [[nodiscard]] const Path& path() const { return path_; }
  /// An empty token for a side that is not ours.
  [[nodiscard]] Result<ByColor<std::string>> tokens(const std::string& game_id) const;
  /// Takes a lock against other processes. A file that cannot be read is left as it is.
  [[nodiscard]] Result<> save(const std::string& game_id, Color side,
                              const std::string& token) const;

 private:
  Path path_;
  std::string relay_url_;
};

}  // namespace rookery
