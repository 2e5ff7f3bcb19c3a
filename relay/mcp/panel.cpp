#include "mcp/panel.hpp"

#include "serve/embedded.hpp"

namespace rookery::mcp {
namespace {

constexpr std::string_view kMediaType = "text/html;profile=mcp-app";

}  // namespace

bool shows_panels(const Json& request) {
  const auto inside = [](const Json& json, const char* key) -> const Json& {
    static const Json kNone;
    return json.contains(key) ? json[key] : kNone;
  };
  const Json& params = inside(request, "params");
  const Json& capabilities = inside(request, "method") == "initialize"
                                 ? inside(params, "capabilities")
                                 : inside(inside(params, "_meta"), kCapabilitiesKey);
  return inside(capabilities, "extensions").contains(kAppsExtension);
}

Json panel_meta(const Tool& tool) {
  if (tool.panel == Tool::ServesPanel) return {{"ui", {{"visibility", Json::array({"app"})}}}};
  // Some hosts know only the flat key.
  return {{"ui", {{"resourceUri", kPanelUri}}}, {"ui/resourceUri", kPanelUri}};
}

Json panel_resource() {
  return {{"uri", kPanelUri}, {"name", "The live board"}, {"mimeType", kMediaType}};
}

Answer read_panel() {
  if (const std::string_view page = embedded::file("panel.html"); !page.empty()) {
    return Json{{"contents", Json::array({{{"uri", kPanelUri},
                                           {"mimeType", kMediaType},
                                           {"text", page},
                                           {"_meta", {{"ui", {{"prefersBorder", true}}}}}}})}};
  }
  return fail(Fault{Fault::Internal, "This program has no panel. Build it with tools/build."});
}

}  // namespace rookery::mcp
