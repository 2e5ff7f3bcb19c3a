#include "host/user_folders.hpp"

#include "system/system.hpp"

namespace rookery {
namespace {

struct UsualFolder {
  /// What may move it.
  std::string variable;
  std::string_view otherwise;
};

/// In the order of `System`.
Path folder_among(const std::array<UsualFolder, 3>& folders, const Environment& environment) {
  const auto& [variable, otherwise] = folders[int(kSystem)];
  return environment.path(variable).value_or(environment.expanded(otherwise)) /
         (kSystem == System::Linux ? "rookery" : "Rookery");
}

bool is_there(const Path& path) {
  std::error_code ignored;
  return exists(path, ignored);
}

}  // namespace

// Files stay where they have been made: ~/.chess-mcp and ./data are used if they are there.
Path home_folder(const Environment& environment) {
  if (const auto named = environment.path("CHESS_MCP_HOME")) return *named;
  if (Path earlier = environment.expanded("~/.chess-mcp"); is_there(earlier)) return earlier;
  return folder_among({{{"XDG_DATA_HOME", "~/.local/share"},
                        {"", "~/Library/Application Support"},
                        {"LOCALAPPDATA", "~/AppData/Local"}}},
                      environment);
}

Path data_file(const Environment& environment, const Path& name) {
  if (const auto named = environment.path("CHESS_DATA_DIR")) return *named / name;
  return is_there("data" / name) ? "data" / name : home_folder(environment) / name;
}

Path usual_config_file(const Environment& environment) {
  return folder_among({{{"XDG_CONFIG_HOME", "~/.config"},
                        {"", "~/Library/Application Support"},
                        {"APPDATA", "~/AppData/Roaming"}}},
                      environment) /
         "config.toml";
}

}  // namespace rookery
