#include <cerrno>
#include <cstdio>
#include <iostream>
#include <memory>
#include <system_error>

#include <fmt/core.h>

#include "base/json.hpp"
#include "cli/command.hpp"
#include "notation/pgn_reader.hpp"
#include "toolbox/parsed_game.hpp"

namespace rookery::cli {
namespace {

Exit parse(Invocation& invocation) {
  const std::string path = invocation.text("file");
  const bool annotations = invocation.has("--annotations");
  const auto unreadable = [&] {
    return bad_request(
        fmt::format("Cannot read {}: {}.", path, std::generic_category().message(errno)));
  };
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(
      path == "-" ? stdin : std::fopen(path.c_str(), "rb"), std::fclose);
  if (!file) return unreadable();

  std::size_t games = 0;
  std::size_t broken = 0;
  PgnReader reader([&](const PgnGame& game) {
    ++games;
    if (game.error) ++broken;
    std::cout << to_text(parsed_game_json(game, annotations)) << '\n';
  });
  std::string chunk(std::size_t{1} << 16, '\0');
  while (const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file.get())) {
    reader.feed(std::string_view(chunk).substr(0, count));
  }
  if (std::ferror(file.get()) != 0) return unreadable();
  reader.finish();
  if (games == 0) return bad_request(std::string(kNoGameFound));
  if (broken > 0) std::cerr << fmt::format("Games with an \"error\": {} of {}.\n", broken, games);
  return 0;
}

}  // namespace

void add_parse_command(Commands& commands) {
  commands.push_back(
      {"parse",
       "Print one JSON line for each game of a PGN file",
       {{"file", "The file, or - for standard input", Option::Required},
        {"--annotations", "Add comments, clocks, evaluations and clean PGN", Option::Flag}},
       parse});
}

}  // namespace rookery::cli
