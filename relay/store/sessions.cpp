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

void Sessions::open(std::string_view id) {
  store(digest_of(id), true);
}

Result<> Sessions::require(std::string_view id) {
  const std::string key = digest_of(id);
  if (const auto known = unwritten_.find(key); known != unwritten_.end())
    return require_found(known->second ? 1 : 0);
  return file_.reader()
      .integer("SELECT count(*) FROM mcp_sessions WHERE key = ?", {key})
      .and_then(require_found);
}

Result<> Sessions::end(std::string_view id) {
  return require(id).map([&] { store(digest_of(id), false); });
}

// On a full disk a session lasts as long as the process, so that its client can still read.
void Sessions::store(const std::string& key, bool is_open) {
  if (unwritten_.size() >= kMostSessions) unwritten_.erase(unwritten_.begin());
  unwritten_[key] = is_open;
  const auto write = [key, is_open](Database& database) {
    if (!is_open) return database.execute("DELETE FROM mcp_sessions WHERE key = ?", {key});
    return database.execute("INSERT INTO mcp_sessions (key) VALUES (?)", {key}).and_then([&] {
      return database.execute("DELETE FROM mcp_sessions WHERE number <= last_insert_rowid() - ?",
                              {kMostSessions});
    });
  };
  file_.write(write, [this, key, is_open](const Result<>& written) {
    const auto known = unwritten_.find(key);
    if (written && known != unwritten_.end() && known->second == is_open) unwritten_.erase(known);
  });
}

}  // namespace rookery
