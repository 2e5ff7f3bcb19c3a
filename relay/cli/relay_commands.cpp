// The commands that run a relay, or look after its database.

#include <iostream>

#include <fmt/core.h>

#include "cli/command.hpp"
#include "mcp/stdio.hpp"
#include "process/detached.hpp"
#include "serve/relay.hpp"
#include "store/backup.hpp"

namespace rookery::cli {
namespace {

void open_browser(const Environment& settings, const std::string& url) {
#ifdef __APPLE__
  const std::string opener = "open";
#else
  const std::string opener = "xdg-open";
  if (!settings.text("DISPLAY") && !settings.text("WAYLAND_DISPLAY")) return;
#endif
  (void)start_detached({{opener, url}});  // The address has been printed too.
}

Exit serve(Invocation& invocation) {
  if (invocation.has("--no-engine"))
    invocation.settings.set_from_flag("CHESS_ANALYSIS_MS", "--no-engine", "0");
  const auto config = Config::read(invocation.settings);
  if (!config) return fail(config.error());
  const auto served = run_relay(*config, [&](const std::string& url) {
    fmt::print("Rookery is at {}/ (Ctrl+C stops it)\n", url);
    std::fflush(stdout);
    if (invocation.has("--open") && !invocation.has("--no-browser"))
      open_browser(invocation.settings, url);
  });
  return served.map(success);
}

Exit speak_mcp(Invocation& invocation) {
  constexpr double kUsualIdleMinutes = 30;
  const auto client = RelayClient::configure(invocation.settings);
  if (!client) return fail(client.error());
  const double idle_minutes =
      invocation.settings.number("CHESS_EXIT_IDLE_MINUTES", 0.001, 1e6).value_or(kUsualIdleMinutes);
  if (const auto valid = invocation.settings.verdict(); !valid) return fail(valid.error());
  OnDemandRelay relay(*client, !invocation.has("--no-auto-start"),
                      Milliseconds(idle_minutes * 60'000));
  return mcp::serve_stdio({invocation.text("--tools"), invocation.text("--detail"),
                           !invocation.has("--no-images")},
                          relay)
      .map(success);
}

Exit copy_and_report(const Path& from, const Path& to) {
  return copy_database(from, to).map([&](int games) {
    fmt::print("Copied {} to {}, and checked its {} {}.\n", from.string(), to.string(), games,
               games == 1 ? "game" : "games");
    return 0;
  });
}

Exit backup(Invocation& invocation) {
  return copy_and_report(database_path(invocation.settings), invocation.text("file"));
}

Exit restore(Invocation& invocation) {
  return copy_and_report(invocation.text("file"), database_path(invocation.settings));
}

}  // namespace

void add_relay_commands(Commands& commands) {
  const Option database{"--db", "The database; default data/chess.db", Option::Value, "CHESS_DB"};
  commands.push_back(
      {"serve",
       "Run a relay: the page, MCP and REST",
       {{"-p,--port", "Default 8787", Option::Value, "PORT"},
        {"-H,--host", "The address to listen on; default 127.0.0.1", Option::Value, "HOST"},
        database,
        {"--wait", "The most seconds that a tool waits for the opponent", Option::Value,
         "CHESS_WAIT_SECONDS"},
        {"--depth", "The depth of the spectators' evaluations", Option::Value,
         "CHESS_ANALYSIS_DEPTH"},
        {"--no-engine", "Give spectators no evaluations", Option::Flag},
        {"--open", "Open the page in a browser", Option::Flag},
        {"--no-browser", "Do not, even with --open", Option::Flag}},
       serve});
  commands.push_back({"mcp",
                      "Speak MCP on standard input and output, starting a relay if none answers",
                      {{"--tools", "Tool sets with commas between them, or all; default play"},
                       {"--detail", "brief or full; default full"},
                       {"--no-images", "Send no pictures", Option::Flag},
                       {"--no-auto-start", "Never start a relay", Option::Flag}},
                      speak_mcp});
  commands.push_back({"backup",
                      "Write a checked copy of the database, even while a relay runs",
                      {{"file", "A file that does not exist yet", Option::Required}, database},
                      backup});
  commands.push_back({"restore",
                      "Make a database from a backup, never in place of another",
                      {{"file", "The backup", Option::Required}, database},
                      restore});
}

}  // namespace rookery::cli
