#include <fmt/core.h>

#include "base/text.hpp"
#include "toolbox/tool.hpp"

namespace rookery {

const Catalogue& page_catalogue() {
  static const Catalogue kTools = [] {
    Catalogue tools;
    add_board_tools(tools);
    add_game_tools(tools);
    add_search_tools(tools);
    add_verdict_tool(tools);
    add_coaching_tools(tools);
    add_notation_tools(tools);
    add_review_tools(tools);
    add_picture_tools(tools);
    add_resource_tools(tools);
    add_analysis_board_tools(tools);
    add_game_file_tools(tools);
    add_opening_tools(tools);
    add_import_tools(tools);
    add_exercise_tools(tools);
    add_tutor_tools(tools);
    add_learner_tools(tools);
    add_desk_tools(tools);
    return tools;
  }();
  return kTools;
}

const Catalogue& relay_catalogue() {
  static const Catalogue kTools = [] {
    Catalogue tools;
    add_lobby_tools(tools);
    add_play_tools(tools);
    add_social_tools(tools);
    add_panel_tools(tools);
    tools.insert(tools.end(), page_catalogue().begin(), page_catalogue().end());
    add_rest_tools(tools);
    return tools;
  }();
  return kTools;
}

const Tool* find_tool(const Catalogue& tools, std::string_view name) {
  for (const Tool& tool : tools) {
    if (tool.name == name) return &tool;
  }
  for (const Tool& tool : tools) {
    if (tool.is_on_page() && tool.page_name() == name) return &tool;
  }
  return nullptr;
}

Failure unknown_tool(const Catalogue& tools, std::string_view name) {
  std::vector<std::string> names;
  for (const Tool& tool : tools) {
    if (tool.is_offered()) names.emplace_back(tool.name);
  }
  return {"not_found", fmt::format("There is no tool \"{}\". The tools are {}.", excerpt(name),
                                   join(names, ", "))};
}

Json describe(const Catalogue& tools) {
  Json described = Json::array();
  for (const Tool& tool : tools) {
    if (!tool.is_offered()) continue;
    Json sets = Json::array();
    for (const ToolSet set : tool.sets) sets.push_back(name_of(set));
    described.push_back({{"name", tool.name},
                         {"pageName", tool.is_on_page() ? Json(tool.page_name()) : Json()},
                         {"sets", sets},
                         {"description", tool.description},
                         {"inputSchema", schema_of(tool.parameters)},
                         {"readOnly", tool.is_read_only},
                         {"needs", name_of(tool.needs)}});
  }
  return described;
}

}  // namespace rookery
