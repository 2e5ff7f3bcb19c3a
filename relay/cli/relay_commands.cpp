// The commands that run a relay.

#include <iostream>

#include <fmt/format.h>

#include "base/json.hpp"
#include "cli/command.hpp"
#include "http/client.hpp"
#include "mcp/stdio.hpp"
#include "process/child_process.hpp"
#include "serve/relay.hpp"
#include "system/system.hpp"

namespace rookery::cli {
namespace {

void open_browser(const Environment& settings, const std::string& url) {
  // In the order of `System`.
  const std::array<std::vector<std::string>, 3> openers = {
      {{"xdg-open", url}, {"open", url}, {"explorer", url}}};
  if (kSystem == System::Linux && !settings.text("DISPLAY") && !settings.text("WAYLAND_DISPLAY"))
    return;
  (void)start_detached({openers[int(kSystem)]});  // The address has been printed too.
}

/// As one does that an agent's `rookery mcp` has started.
bool has_relay_already(const Config& config) {
  const auto answer = http::fetch({"GET", config.local_url() + "/healthz", {}, "", 2000}, false);
  return answer && parse_json(*answer->body).value_or(Json()).contains("activeGames");
}

Exit serve(Invocation& invocation) {
  if (invocation.has("--no-engine"))
    invocation.settings.set_from_flag("CHESS_ANALYSIS_MS", "--no-engine", "0");
  const auto config = Config::read(invocation.settings);
  if (!config) return fail(config.error());
  for (const std::string& key : invocation.settings.unused_keys())
    fmt::print(stderr, "Warning: {} is no setting of a relay.\n", key);
  const auto show = [&](const std::string& url, std::string_view remark) {
    fmt::print("Rookery is at {}/ ({})\n", url, remark);
    std::fflush(stdout);
    if (invocation.has("--open") && !invocation.has("--no-browser"))
      open_browser(invocation.settings, url);
  };
  // With no other option, all that is wanted is the page.
  if (invocation.given.size() == 1 && invocation.has("--open") && has_relay_already(*config))
    return show(config->local_url(), "it was running already"), success();
  return run_relay(*config, [&](const std::string& url) { show(url, "Ctrl+C stops it"); })
      .map(success);
}

Exit speak_mcp(Invocation& invocation) {
  constexpr double kUsualIdleMinutes = 30;
  const auto client = RelayClient::configure(invocation.settings);
  if (!client) return fail(client.error());
  const double idle_minutes =
      invocation.settings.number("CHESS_EXIT_IDLE_MINUTES", 0, 1e6).value_or(kUsualIdleMinutes);
  if (const auto valid = invocation.settings.verdict(); !valid) return fail(valid.error());
  const auto config_file = invocation.settings.text("CHESS_CONFIG");
  const std::string database = invocation.text("--db", (client->home() / "chess.db").string());
  OnDemandRelay relay(
      *client,
      {.may_start = !invocation.has("--no-auto-start"),
       .idle_limit = Milliseconds(idle_minutes * 60'000),
       .database = absolute(invocation.settings.expanded(database)),
       .config_file = config_file ? absolute(invocation.settings.expanded(*config_file)) : Path()});
  mcp::StdioSettings settings{invocation.text("--tools"), invocation.text("--detail"),
                              !invocation.has("--no-images")};
  if (invocation.has("--import-dir")) {
    const auto folder =
        mcp::ImportFolder::open(invocation.settings.expanded(invocation.text("--import-dir")));
    if (!folder) return fail(folder.error());
    settings.import_folder = *folder;
    settings.tools = invocation.text("--tools", "play") + ",library";
  }
  return mcp::serve_stdio(settings, relay).map(success);
}

}  // namespace

void add_relay_commands(Commands& commands) {
  commands.push_back(
      {"serve",
       "Run a relay: the page, MCP and REST",
       {{"-p,--port", "Default 8787", Option::Value, "PORT"},
        {"-H,--host", "The address to listen on; default 127.0.0.1", Option::Value, "HOST"},
        kDatabaseOption,
        kStockfishOption,
        {"--wait", "The most seconds that a tool waits for the opponent", Option::Value,
         "CHESS_WAIT_SECONDS"},
        {"--depth", "The depth of the spectators' evaluations", Option::Value,
         "CHESS_ANALYSIS_DEPTH"},
        {"--no-engine", "Give spectators no evaluations", Option::Flag},
        {"--open", "Open the page in a browser", Option::Flag},
        {"--no-browser", "Do not, even with --open", Option::Flag}},
       serve});
  commands.push_back(
      {"mcp",
       "Speak MCP on standard input and output, starting a relay if none answers",
       {{"--tools", "Tool sets with commas between them, or all; default play"},
        {"--detail", "brief or full; default full"},
        {"--no-images", "Send no pictures", Option::Flag},
        {"--import-dir", "A folder whose PGN files the agent may import; adds the set library"},
        {"--no-auto-start", "Never start a relay", Option::Flag},
        {"--db", "The database of a relay that it starts; default chess.db in the data folder"}},
       speak_mcp});
}

}  // namespace rookery::cli
