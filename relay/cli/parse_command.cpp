#include <iostream>

#include "analysis/parsed_game.hpp"
#include "cli/command.hpp"
#include "cli/pgn_file.hpp"
#include "fields/json_fields.hpp"

namespace rookery::cli {
namespace {

Exit parse(Invocation& invocation) {
  const auto print = [annotations = invocation.has("--annotations")](const PgnGame& game) {
    std::cout << json_text(ParsedGame::of(game, annotations)) << '\n';
    return Result<>();
  };
  return for_each_game(invocation, print).map(success);
}

}  // namespace

void add_parse_command(Commands& commands) {
  commands.push_back(
      {"parse",
       "Print one JSON line for each game of a PGN file",
       {kPgnFileOption,
        kEncodingOption,
        {"--annotations", "Add comments, clocks, evaluations and clean PGN", Option::Flag}},
       parse});
}

}  // namespace rookery::cli
