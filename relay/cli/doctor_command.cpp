#include <fmt/format.h>

#include "analysis/uci_analyst.hpp"
#include "base/json.hpp"
#include "base/version.hpp"
#include "cli/command.hpp"
#include "client/relay_client.hpp"
#include "client/seat_file.hpp"
#include "process/shell.hpp"
#include "serve/config.hpp"
#include "serve/embedded.hpp"
#include "store/backup.hpp"
#include "system/file.hpp"

namespace rookery::cli {
namespace {

/// What was found, or what is wrong.
using Finding = Result<std::string>;

Finding check_page(const Config& config) {
  if (!config.web_dir && !embedded::site().empty()) return "built in";
  if (config.web_dir && exists(*config.web_dir / "index.html")) return config.web_dir->string();
  return bad_request(
      "There is none. Build with tools/build, or set CHESS_WEB_DIR to a built site.");
}

Finding check_storage(const Path& database) {
  if (database == kInMemory) return "in memory, so games end with the relay";
  Path nearest = absolute(database);
  while (!exists(nearest)) nearest = nearest.parent_path();
  if (auto may = check_permission(nearest, File::Mode::Write); !may) return fail(may.error());
  if (exists(database))
    return check_database(database).and_then([&](const DatabaseCheck& found) -> Finding {
      if (!found.damage.empty()) return fail("unreadable", join(found.damage, " "));
      return fmt::format("{}; games: {}", database.string(), found.whole_games);
    });
  if (!is_directory(nearest)) return bad_request(nearest.string() + " is not a folder.");
  return database.string() + " will be made";
}

Finding check_seats(const RelayClient& relay) {
  const SeatFile seats(relay.home(), relay.url());
  if (!exists(seats.path())) return "none yet";
  if (may_others_read(seats.path()))
    return bad_request("Others may read your tokens. Run: chmod 600 " + seats.path().string());
  return seats.tokens("").map([&](const auto& /*tokens*/) { return seats.path().string(); });
}

Finding check_relay(const RelayClient& relay) {
  const auto info = relay.get("/api/info", "", 5000);
  if (!info && info.error().code == http::kUnreachable)
    return fmt::format("none runs at {} just now; rookery serve or rookery mcp starts one",
                       relay.url());
  return info
      .and_then(
          [&](const Json& /*info*/) { return relay.post("/api/tools/list_games", Json::object()); })
      .map([&](const Json& /*games*/) {
        return fmt::format("version {} answers at {}", on_one_line(info->value("version", "?")),
                           relay.url());
      });
}

Finding check_models(const Config& config) {
  std::vector<std::string> ready;
  if (config.models.require_set_up(Provider::Claude)) ready.emplace_back("the Claude API");
  if (config.models.require_set_up(Provider::OpenAi)) ready.emplace_back("an OpenAI endpoint");
  if (ready.empty()) return "none is set up";
  if (!config.may_spend())
    return bad_request("Others can reach this relay, so they need CHESS_API_KEY to be set.");
  return join(ready, " and ") + ", not tried";
}

Finding check_analyst(const AnalysisConfig& config) {
  if (!config.external) return own_identity().name;
  EventLoop loop;
  return UciAnalyst::start(loop, *config.external).map([](const auto& analyst) {
    return analyst->identity().name;
  });
}

void print_connections(const RelayClient& relay) {
  const std::string program = own_executable().string();
  const std::string stdio =
      fmt::format("{} mcp --tools all --server {}", shell_word(program), shell_word(relay.url()));
  const bool has_key = relay.api_key().has_value();
  const std::string_view key_variable = has_key ? R"( --env CHESS_API_KEY="$CHESS_API_KEY")" : "";
  Json server = {{"command", program},
                 {"args", {"mcp", "--tools", "all", "--server", relay.url()}}};
  if (has_key) server["env"] = {{"CHESS_API_KEY", "YOUR KEY"}};
  fmt::print("\nClaude Code:\n  claude mcp add chess{} -- {}\n", key_variable, stdio);
  fmt::print("or, while a relay runs:\n  claude mcp add --transport http chess {}{}\n",
             shell_word(relay.url() + "/mcp?tools=all"),
             has_key ? R"( --header "Authorization: Bearer $CHESS_API_KEY")" : "");
  fmt::print("\nClaude Desktop, in claude_desktop_config.json:\n  {}\n",
             to_text({{"mcpServers", {{"chess", server}}}}));
  fmt::print("\nCodex:\n  codex mcp add chess{} -- {}\n", key_variable, stdio);
}

Exit doctor(Invocation& invocation) {
  int problems = 0;
  const auto report = [&](std::string_view subject, const Finding& finding) {
    fmt::print("{:<8}{}: {}\n", finding ? "ok" : "PROBLEM", subject,
               finding ? *finding : finding.error().message);
    problems += finding ? 0 : 1;
  };
  fmt::print("Rookery {}\n", kVersion);
  Environment for_clients = invocation.settings;
  const auto config = Config::read(invocation.settings);
  report("Settings", config.map([](const Config& read) {
    return fmt::format("a relay would be at {}", read.site());
  }));
  if (config) {
    report("Page", check_page(*config));
    report("Model players", check_models(*config));
    report("Analyst", check_analyst(config->analysis));
    report("Database", check_storage(config->database));
  }
  const auto relay = RelayClient::configure(for_clients);
  report("Relay", relay.and_then(check_relay));
  if (relay) {
    report("Seat file", check_seats(*relay));
    const Path on_demand = relay->home() / "chess.db";
    if (!config || absolute(config->database) != on_demand)
      report("Database for rookery mcp", check_storage(on_demand));
    print_connections(*relay);
  }
  if (problems > 0)
    return bad_request(
        fmt::format("Found {} {}; see above.", problems, problems == 1 ? "problem" : "problems"));
  return 0;
}

}  // namespace

void add_doctor_command(Commands& commands) {
  commands.push_back(
      {"doctor", "Check this installation, and show how to connect agents", {}, doctor});
}

}  // namespace rookery::cli
