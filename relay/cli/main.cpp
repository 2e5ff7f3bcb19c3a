#include <iostream>

#include <CLI/CLI.hpp>

#include "base/version.hpp"
#include "cli/command.hpp"
#include "system/process.hpp"

namespace rookery::cli {
namespace {

const std::vector<Option> kGlobalOptions = {
    {"-s,--server", "The relay's address; default http://localhost:8787", Option::Value,
     "CHESS_SERVER_URL"},
    {"--api-key", "The relay's key, if it has one", Option::Value, "CHESS_API_KEY"},
    {"--config", "A TOML file of settings", Option::Value, "CHESS_CONFIG"}};

Commands all_commands() {
  Commands commands;
  for (const auto add :
       {add_relay_commands, add_upkeep_commands, add_lobby_commands, add_play_commands,
        add_agent_command, add_arena_command, add_doctor_command, add_analyze_command,
        add_call_commands, add_parse_command, add_review_command, add_recognize_command,
        add_study_commands, add_uci_command})
    add(commands);
  return commands;
}

void declare(CLI::App& app, const Option& option, Invocation& invocation) {
  const std::string names(option.names);
  const std::string name = names.substr(names.rfind(',') + 1);
  const auto take = [&invocation, &option, name](const std::vector<std::string>& values) {
    invocation.given[name] = values;
    invocation.settings.set_from_flag(name, name, values.back());
    if (!option.variable.empty())
      invocation.settings.set_from_flag(std::string(option.variable), name, values.back());
  };
  const auto take_one = [take](const std::string& value) { take({value}); };
  const std::string help(option.help);
  if (option.kind == Option::Flag) {
    app.add_flag_callback(
        names, [take_one] { take_one("true"); }, help);
  } else if (option.kind == Option::Many) {
    app.add_option_function<std::vector<std::string>>(names, take, help);
  } else {
    app.add_option_function<std::string>(names, take_one, help)
        ->required(option.kind == Option::Required);
  }
}

Exit parse_and_run(int argc, char** argv) {
  CLI::App app("A chess table that people and AI agents share", "rookery");
  app.allow_windows_style_options(false);  // A path or a comment may start with a slash.
  app.set_version_flag("-V,--version", std::string(kVersion));
  app.require_subcommand(1)->fallthrough();
  Invocation invocation;
  for (const Option& option : kGlobalOptions) declare(app, option, invocation);
  const Commands commands = all_commands();
  const Command* chosen = nullptr;
  for (const Command& command : commands) {
    CLI::App& subcommand =
        *app.add_subcommand(std::string(command.name), std::string(command.help));
    for (const Option& option : command.options) declare(subcommand, option, invocation);
    subcommand.callback([&chosen, &command] { chosen = &command; });
  }
  try {
    app.parse(argc, argv);
    return invocation.settings.read_config_file().and_then([&] { return chosen->run(invocation); });
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    return bad_request(std::string(error.what()) + ". See rookery --help.");
  } catch (const std::exception& error) {
    return fail("internal", error.what());
  }
}

int run(int argc, char** argv) {
  prepare_standard_streams();
  Exit status = parse_and_run(argc, argv);
  if (status && !std::cout.flush()) status = fail("internal", "Cannot write to standard output.");
  if (status) return *status;
  const Failure& failure = status.error();
  std::cerr << "Error: " << failure.message << '\n';
  if (!failure.legal_moves.empty())
    std::cerr << "Legal moves: " << join(failure.legal_moves, " ") << '\n';
  return 1;
}

}  // namespace
}  // namespace rookery::cli

int main(int argc, char** argv) {
  return rookery::cli::run(argc, argv);
}
