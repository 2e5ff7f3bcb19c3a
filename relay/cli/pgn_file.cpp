#include "cli/pgn_file.hpp"

#include <cstdio>
#include <iostream>
#include <memory>

#include <fmt/core.h>

#include "host/files.hpp"
#include "notation/pgn_reader.hpp"

namespace rookery::cli {

Result<> for_each_game(const std::string& path,
                       const std::function<Result<>(const PgnGame&)>& use) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(
      path == "-" ? stdin : std::fopen(path.c_str(), "rb"), std::fclose);
  if (!file) return file_failure("read", path);

  Result<> used;
  std::size_t games = 0;
  std::size_t broken = 0;
  PgnReader reader([&](const PgnGame& game) {
    ++games;
    if (game.error) ++broken;
    if (used) used = use(game);
  });
  std::string chunk(std::size_t{1} << 16, '\0');
  while (const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file.get())) {
    reader.feed(std::string_view(chunk).substr(0, count));
    if (!used) return used;
  }
  if (std::ferror(file.get()) != 0) return file_failure("read", path);
  reader.finish();
  if (games == 0) return bad_request(std::string(kNoGameFound));
  if (broken > 0) std::cerr << fmt::format("Games with an \"error\": {} of {}.\n", broken, games);
  return used;
}

}  // namespace rookery::cli
