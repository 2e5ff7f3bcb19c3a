#pragma once

#include "mcp/message.hpp"
#include "tools/catalogue.hpp"

/// The board inside the chat, as the MCP Apps extension describes it.
namespace rookery::mcp {

inline constexpr std::string_view kPanelUri = "ui://rookery/board.html";
inline constexpr const char* kAppsExtension = "io.modelcontextprotocol/ui";

/// Whether a request's client says that it shows panels: in `initialize`, or in the modern era in
/// any request.
[[nodiscard]] bool shows_panels(const Json& request);

/// The `_meta` of a tool that opens or serves the panel.
[[nodiscard]] Json panel_meta(const Tool& tool);
/// Its entry in the list of resources.
[[nodiscard]] Json panel_resource();
[[nodiscard]] Answer read_panel();

}  // namespace rookery::mcp
