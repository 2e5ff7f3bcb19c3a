#include "store/sessions.hpp"

#include "host/secrets.hpp"

namespace rookery {
namespace {

constexpr int kMostSessions = 50'000;

Result<> require_found(std::int64_t rows) {
  if (rows == 0) return fail("unknown_session", "That MCP session is unknown. Initialize again.");
  return {};
}

}  // namespace

Result<std::string> Sessions::open() {
  std::string id = new_secret();
  return database_.change("INSERT INTO mcp_sessions (key) VALUES (?)", {digest_of(id)})
      .and_then([this](int /*rows*/) {
        return database_.change("DELETE FROM mcp_sessions WHERE number <= last_insert_rowid() - ?",
                                {kMostSessions});
      })
      .map([&](int /*rows*/) { return id; });
}

Result<> Sessions::require(std::string_view id) {
  return database_.integer("SELECT count(*) FROM mcp_sessions WHERE key = ?", {digest_of(id)})
      .and_then(require_found);
}

Result<> Sessions::end(std::string_view id) {
  return database_.change("DELETE FROM mcp_sessions WHERE key = ?", {digest_of(id)})
      .and_then(require_found);
}

}  // namespace rookery
