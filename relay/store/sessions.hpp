#pragma once

#include "store/database.hpp"

namespace rookery {

/// The MCP sessions that have been opened and not ended. They are stored, and only as digests, so
/// a client keeps its session and its seats through a restart.
class Sessions {
 public:
  explicit Sessions(Database& database) : database_(database) {}

  /// Returns the new session's id. Of very many sessions, the oldest end.
  [[nodiscard]] Result<std::string> open();
  /// An unknown one is `unknown_session`.
  [[nodiscard]] Result<> require(std::string_view id);
  [[nodiscard]] Result<> end(std::string_view id);

 private:
  Database& database_;
};

}  // namespace rookery
