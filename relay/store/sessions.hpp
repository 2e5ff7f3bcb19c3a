#pragma once

#include "store/database_file.hpp"

namespace rookery {

/// The MCP sessions that have been opened and not ended. They are stored, and only as digests, so
/// a client keeps its session and its seats through a restart. No client waits for that.
class Sessions {
 public:
  explicit Sessions(DatabaseFile& file) : file_(file) {}

  /// Of very many sessions, the oldest end.
  void open(std::string_view id);
  /// An unknown one is `unknown_session`.
  [[nodiscard]] Result<> require(std::string_view id);
  [[nodiscard]] Result<> end(std::string_view id);

 private:
  void store(const std::string& key, bool is_open);

  DatabaseFile& file_;
  /// By key, whether each session is open that the database does not have right yet.
  std::map<std::string, bool> unwritten_;
};

}  // namespace rookery
