#include "mcp/offer.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "toolbox/play_guide.hpp"

namespace rookery::mcp {
namespace {

constexpr std::array kSetsOnOffer = {ToolSet::Play, ToolSet::Analysis};
constexpr std::string_view kPrompt = "play_chess";

auto invalid_params(std::string message) {
  return fail(Fault{Fault::InvalidParams, std::move(message)});
}

Result<std::vector<ToolSet>> read_sets(std::string_view list) {
  std::vector<ToolSet> sets;
  for (const std::string_view entry : split(list.empty() ? "play" : list, ',')) {
    const std::string name = to_lower(trim(entry));
    const std::size_t before = sets.size();
    std::copy_if(kSetsOnOffer.begin(), kSetsOnOffer.end(), std::back_inserter(sets),
                 [&](ToolSet set) { return name == "all" || name == name_of(set); });
    if (sets.size() > before || name.empty()) continue;
    std::string known;
    for (const ToolSet set : kSetsOnOffer) known += fmt::format("{}, ", name_of(set));
    return bad_request(
        fmt::format("There is no tool set \"{}\". Choose from {}or all.", excerpt(name), known));
  }
  return sets;
}

Json introduction() {
  const Json none = Json::object();
  return {{"capabilities", {{"tools", none}, {"prompts", none}, {"resources", none}}},
          {"instructions", play_instructions()}};
}

Json initialize(const Message& request) {
  const std::string asked = request.text("protocolVersion");
  Json result = {{"protocolVersion", is_legacy_version(asked) ? asked : kLegacyVersions[0]},
                 {"serverInfo", server_info()}};
  result.update(introduction());
  return result;
}

Json discover() {
  Json result = {{"supportedVersions", Json::array({kModernVersion})}};
  result.update(introduction());
  return result;
}

Json tool_json(const Tool& tool) {
  std::string title = capitalized(tool.name);
  std::replace(title.begin(), title.end(), '_', ' ');
  return {{"name", tool.name},
          {"title", title},
          {"description", tool.description},
          {"inputSchema", schema_of(tool.parameters)},
          {"annotations",
           {{"readOnlyHint", tool.is_read_only},
            {"destructiveHint", tool.is_destructive},
            {"idempotentHint", tool.is_read_only},
            {"openWorldHint", false}}}};
}

Json prompts() {
  const auto argument = [](std::string_view name, std::string_view description) {
    return Json{{"name", name}, {"description", description}, {"required", false}};
  };
  return Json::array(
      {{{"name", kPrompt},
        {"title", "Play chess"},
        {"description", "Play a game of chess to its end."},
        {"arguments",
         {argument("game_id", "A game to join; without it, start one"),
          argument("side", "white or black"),
          argument("opponent", "Such as: a human, another agent, the engine at level 3")}}}});
}

Answer get_prompt(const Message& request) {
  if (request.text("name") != kPrompt)
    return invalid_params(fmt::format("There is no prompt \"{}\".", excerpt(request.text("name"))));
  const Message given{.params = request.params.value("arguments", Json::object())};
  const std::string text =
      play_prompt(given.text("game_id"), given.text("side"), given.text("opponent"));
  return Json{{"messages",
               Json::array({{{"role", "user"}, {"content", {{"type", "text"}, {"text", text}}}}})}};
}

Json resource_templates() {
  const auto entry = [](std::string_view suffix, std::string_view name, std::string_view type) {
    return Json{{"uriTemplate", fmt::format("{}{{game_id}}{}", kGameUri, suffix)},
                {"name", name},
                {"mimeType", type}};
  };
  return {entry("", "A game's briefing", "text/plain"),
          entry("/pgn", "A game as PGN", "application/x-chess-pgn"),
          entry("/board.png", "A game's board", "image/png")};
}

Answer only_page(const Message& request, const char* name, Json items) {
  if (!request.text("cursor").empty()) return invalid_params("That cursor is not one of ours.");
  return Json{{name, std::move(items)}};
}

}  // namespace

Result<Offer> Offer::read(std::string_view tools, std::string_view detail,
                          std::string_view images) {
  if (!detail.empty() && detail != "brief" && detail != "full")
    return bad_request(fmt::format("detail must be brief or full, not \"{}\".", excerpt(detail)));
  return read_sets(tools).map([&](std::vector<ToolSet> named) {
    return Offer{std::move(named), detail == "brief" ? Detail::Brief : Detail::Full,
                 images != "false" && images != "0"};
  });
}

std::vector<const Tool*> Offer::tools() const {
  std::vector<const Tool*> offered;
  for (const Tool& tool : relay_catalogue()) {
    if (std::any_of(sets.begin(), sets.end(), [&](ToolSet set) { return tool.is_in(set); }))
      offered.push_back(&tool);
  }
  return offered;
}

const Tool* Offer::find(std::string_view name) const {
  for (const Tool* tool : tools()) {
    if (tool->name == name) return tool;
  }
  return nullptr;
}

std::optional<Answer> Offer::answer(const Message& request, Era era) const {
  const std::string& method = request.method;
  if (method == "tools/call") {
    if (find(request.text("name")) != nullptr) return std::nullopt;
    return invalid_params(
        fmt::format("There is no tool \"{}\" here.", excerpt(request.text("name"))));
  }
  if (method == "resources/list" || method == "resources/read") return std::nullopt;
  if (method == "tools/list") {
    Json listed = Json::array();
    for (const Tool* tool : tools()) listed.push_back(tool_json(*tool));
    return only_page(request, "tools", std::move(listed));
  }
  if (method == "prompts/list") return only_page(request, "prompts", prompts());
  if (method == "prompts/get") return get_prompt(request);
  if (method == "resources/templates/list")
    return only_page(request, "resourceTemplates", resource_templates());
  if (era == Era::Modern && method == "server/discover") return Answer(discover());
  if (era == Era::Legacy && method == "initialize") return Answer(initialize(request));
  if (era == Era::Legacy && method == "ping") return Answer(Json::object());
  return fail(
      Fault{Fault::MethodNotFound, fmt::format("There is no method \"{}\".", excerpt(method))});
}

Json text_result(std::string text, bool is_error) {
  Json result = object_with_room(4);
  Json& block = result["content"][0];
  block["type"] = "text";
  block["text"] = std::move(text);
  if (is_error) result["isError"] = true;
  return result;
}

}  // namespace rookery::mcp
