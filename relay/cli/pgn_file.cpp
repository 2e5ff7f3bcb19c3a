#include "cli/pgn_file.hpp"

#include <iostream>

#include <fmt/core.h>

#include "host/files.hpp"
#include "notation/pgn_reader.hpp"

namespace rookery::cli {

Result<> for_each_game(const std::string& path,
                       const std::function<Result<>(const PgnGame&)>& use) {
  constexpr std::size_t kPieceBytes = std::size_t{1} << 16;
  Result<> used;
  std::size_t games = 0;
  std::size_t broken = 0;
  PgnReader reader([&](const PgnGame& game) {
    ++games;
    if (game.error) ++broken;
    if (used) used = use(game);
  });
  const auto feed = [&](const std::string& piece, bool /*is_last*/) {
    reader.feed(piece);
    return used;
  };
  if (auto read = for_each_piece(path, kPieceBytes, feed); !read) return read;
  reader.finish();
  if (games == 0) return bad_request(std::string(kNoGameFound));
  if (broken > 0) std::cerr << fmt::format("Games with an \"error\": {} of {}.\n", broken, games);
  return used;
}

}  // namespace rookery::cli
