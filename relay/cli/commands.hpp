#pragma once

#include <string>
#include <vector>

#include "base/result.hpp"

/// The subcommands of `rookery`. A failure is printed by `main`, which then exits with 1.
namespace rookery::cli {

/// With `commands`, runs them and ends; otherwise speaks UCI on standard input and output.
Result<> run_uci(const std::vector<std::string>& commands);

/// Prints one JSON line for each game of a PGN file; "-" is standard input.
Result<> run_parse(const std::string& path, bool annotations);

/// Without `arguments`, each line of standard input holds those of one call. Without a `tool`
/// either, each line names its own.
Result<> run_call(const std::string& tool, const std::string& arguments);

}  // namespace rookery::cli
