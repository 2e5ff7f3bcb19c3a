#include <iostream>

#include <CLI/CLI.hpp>

#include "base/version.hpp"
#include "cli/commands.hpp"

namespace rookery::cli {
namespace {

int run(int argc, char** argv) {
  CLI::App app("A chess table that people and AI agents share", "rookery");
  app.set_version_flag("--version", std::string(kVersion));
  app.require_subcommand(1);
  Result<> done;

  std::vector<std::string> command;
  CLI::App& uci = *app.add_subcommand("uci", "Run the engine over UCI");
  uci.add_option("command", command, "One command to run instead, such as: bench");
  uci.callback([&] { done = run_uci(command); });

  std::string file;
  bool annotations = false;
  CLI::App& parse = *app.add_subcommand("parse", "Print one JSON line for each game of a PGN file");
  parse.add_option("file", file, "The file, or - for standard input")->required();
  parse.add_flag("--annotations", annotations, "Add comments, clocks, evaluations and clean PGN");
  parse.callback([&] { done = run_parse(file, annotations); });

  std::string tool;
  std::string arguments;
  CLI::App& call = *app.add_subcommand("call", "Run a tool and print its result as one JSON line");
  call.add_option("tool", tool, "Without it, each line of standard input is: TOOL [JSON]");
  call.add_option("json", arguments,
                  "The arguments; without them, one call for each line of standard input");
  call.callback([&] { done = run_call(tool, arguments); });

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    done = bad_request(std::string(error.what()) + ". See rookery --help.");
  }
  if (done && !std::cout.flush()) done = fail("internal", "Cannot write to standard output.");
  if (!done) std::cerr << "Error: " << done.error().message << '\n';
  return done ? 0 : 1;
}

}  // namespace
}  // namespace rookery::cli

int main(int argc, char** argv) {
  return rookery::cli::run(argc, argv);
}
