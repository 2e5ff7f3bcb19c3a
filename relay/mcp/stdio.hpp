#pragma once

#include "client/on_demand_relay.hpp"
#include "mcp/import_folder.hpp"

namespace rookery::mcp {

struct StdioSettings {
  std::string tools;
  std::string detail;
  bool has_pictures;
  std::optional<ImportFolder> import_folder;
};

/// Speaks MCP on standard input and output until the input ends. The games are a relay's.
[[nodiscard]] Result<> serve_stdio(const StdioSettings& settings, OnDemandRelay& relay);

}  // namespace rookery::mcp
