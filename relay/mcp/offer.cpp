#include "mcp/offer.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "mcp/import_folder.hpp"
#include "mcp/panel.hpp"
#include "play/shared/guide.hpp"
#include "serve/core.hpp"
#include "study/tutor_guide.hpp"

namespace rookery::mcp {
namespace {

constexpr std::array<std::string_view, 5> kSetsOnOffer = {"play", "social", "analysis", "library",
                                                          "study"};
constexpr std::string_view kPlayPrompt = "play_chess";
constexpr std::string_view kTutorPrompt = "chess_tutor";

auto invalid_params(std::string message) {
  return fail(Fault{Fault::InvalidParams, std::move(message)});
}

Result<std::vector<std::string_view>> read_sets(std::string_view list) {
  std::vector<std::string_view> sets;
  for (const std::string_view entry : split(list.empty() ? "play" : list, ',')) {
    const std::string name = to_lower(trim(entry));
    const std::size_t before = sets.size();
    std::copy_if(kSetsOnOffer.begin(), kSetsOnOffer.end(), std::back_inserter(sets),
                 [&](std::string_view set) { return name == "all" || name == set; });
    if (sets.size() > before || name.empty()) continue;
    std::string known;
    for (const std::string_view set : kSetsOnOffer) known += fmt::format("{}, ", set);
    return bad_request(
        fmt::format("There is no tool set \"{}\". Choose from {}or all.", excerpt(name), known));
  }
  return sets;
}

Json introduction(const Offer& offer) {
  std::string instructions = play_instructions();
  if (offer.has("social")) (instructions += '\n') += social_instructions(offer.shows_panel);
  if (offer.has("study")) (instructions += '\n') += tutor_instructions();
  const Json none = Json::object();
  Json capabilities = {{"tools", none}, {"prompts", none}, {"resources", none}};
  if (offer.has("social")) capabilities["extensions"][kAppsExtension] = none;
  return {{"capabilities", capabilities}, {"instructions", instructions}};
}

Json initialize(const Offer& offer, const Message& request) {
  const std::string asked = request.text("protocolVersion");
  Json result = {{"protocolVersion", is_legacy_version(asked) ? asked : kLegacyVersions[0]},
                 {"serverInfo", server_info()}};
  result.update(introduction(offer));
  return result;
}

Json discover(const Offer& offer) {
  Json result = {{"supportedVersions", Json::array({kModernVersion})}};
  result.update(introduction(offer));
  return result;
}

Json tool_json(const Tool& tool, const Offer& offer) {
  std::string title = capitalized(tool.name);
  std::replace(title.begin(), title.end(), '_', ' ');
  Json json = {{"name", tool.name},
               {"title", title},
               {"description", tool.description},
               {"inputSchema", tool.input_schema()},
               {"annotations",
                {{"readOnlyHint", tool.effect == Tool::Reads},
                 {"destructiveHint", tool.effect == Tool::Destroys},
                 {"idempotentHint", tool.effect == Tool::Reads},
                 {"openWorldHint", tool.effect == Tool::Fetches}}}};
  if (offer.has_import_folder && tool.name == ImportFolder::kTool)
    ImportFolder::describe(json["inputSchema"]);
  if (offer.has("social") && tool.panel != Tool::NoPanel) json["_meta"] = panel_meta(tool);
  return json;
}

Json prompts(const Offer& offer) {
  const auto argument = [](std::string_view name, std::string_view description) {
    return Json{{"name", name}, {"description", description}, {"required", false}};
  };
  Json listed = Json::array(
      {{{"name", kPlayPrompt},
        {"title", "Play chess"},
        {"description", "Play a game of chess to its end."},
        {"arguments",
         {argument("game_id", "A game to join; without it, start one"),
          argument("side", "white or black"),
          argument("opponent", "Such as: a human, another agent, the engine at level 3")}}}});
  if (!offer.has("study")) return listed;
  listed.push_back({{"name", kTutorPrompt},
                    {"title", "Chess tutor"},
                    {"description", "Practise what is due, and learn from your own games."},
                    {"arguments",
                     {argument("learner", "Whose history to use"),
                      argument("goal", "Such as: forks, my last game, the French")}}});
  return listed;
}

Answer get_prompt(const Message& request) {
  const bool is_for_tutor = request.text("name") == kTutorPrompt;
  if (!is_for_tutor && request.text("name") != kPlayPrompt)
    return invalid_params(fmt::format("There is no prompt \"{}\".", excerpt(request.text("name"))));
  const Message given{.params = request.params.value("arguments", Json::object())};
  const std::string text =
      is_for_tutor ? tutor_prompt(given.text("learner"), given.text("goal"))
                   : play_prompt(given.text("game_id"), given.text("side"), given.text("opponent"));
  return Json{{"messages",
               Json::array({{{"role", "user"}, {"content", {{"type", "text"}, {"text", text}}}}})}};
}

Json resource_templates(const Offer& offer) {
  const auto entry = [](std::string_view suffix, std::string_view name, std::string_view type) {
    return Json{{"uriTemplate", fmt::format("{}{{game_id}}{}", kGameUri, suffix)},
                {"name", name},
                {"mimeType", type}};
  };
  Json templates = {entry("", "A game's briefing", "text/plain"),
                    entry("/pgn", "A game as PGN", "application/x-chess-pgn"),
                    entry("/board.png", "A game's board", "image/png")};
  if (offer.has("analysis") || offer.has("study")) {
    templates.push_back({{"uriTemplate", fmt::format("{}{{id}}", kAnalysisUri)},
                         {"name", "A stored analysis or review, by its analysisId or jobId"},
                         {"mimeType", "application/json"}});
  }
  return templates;
}

std::string why_not_offered(const Offer& offer, const std::string& name) {
  std::string missing = fmt::format("There is no tool \"{}\" here.", excerpt(name));
  const Result<const Tool*> tool = catalogue().find_tool(name);
  for (const std::string_view set : kSetsOnOffer) {
    if (!tool || (*tool)->name != name || !(*tool)->is_in(set) || offer.has(set)) continue;
    Texts sets(offer.sets.begin(), offer.sets.end());
    sets.emplace_back(set);
    return fmt::format(
        "{0} It is in the set {1}. To get it, your user adds ?tools={2} to this server's address, "
        "or --tools {2} to its command, and connects again.",
        missing, set, join(sets, ","));
  }
  return missing;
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
  return read_sets(tools).map([&](std::vector<std::string_view> named) {
    return Offer{std::move(named), detail == "brief" ? Detail::Brief : Detail::Full,
                 detail != "full", images != "false" && images != "0"};
  });
}

std::vector<const Tool*> Offer::tools() const {
  std::vector<const Tool*> offered;
  for (const Tool& tool : catalogue().tools) {
    if (tool.panel == Tool::ServesPanel && !shows_panel) continue;
    if (std::any_of(sets.begin(), sets.end(),
                    [&](std::string_view set) { return tool.is_in(set); }))
      offered.push_back(&tool);
  }
  return offered;
}

bool Offer::has(std::string_view set) const {
  return std::find(sets.begin(), sets.end(), set) != sets.end();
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
    return invalid_params(why_not_offered(*this, request.text("name")));
  }
  if (method == "resources/read" && request.text("uri") == kPanelUri) return read_panel();
  if (method == "resources/list" || method == "resources/read") return std::nullopt;
  if (method == "tools/list") {
    Json listed = Json::array();
    for (const Tool* tool : tools()) listed.push_back(tool_json(*tool, *this));
    return only_page(request, "tools", std::move(listed));
  }
  if (method == "prompts/list") return only_page(request, "prompts", prompts(*this));
  if (method == "prompts/get") return get_prompt(request);
  if (method == "resources/templates/list")
    return only_page(request, "resourceTemplates", resource_templates(*this));
  if (era == Era::Modern && method == "server/discover") return Answer(discover(*this));
  if (era == Era::Legacy && method == "initialize") return Answer(initialize(*this, request));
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
