#include "cli/pgn_file.hpp"

#include <iostream>

#include <fmt/format.h>

#include "host/text_file.hpp"
#include "notation/pgn_reader.hpp"

namespace rookery::cli {

Result<> for_each_game(const Invocation& invocation,
                       const std::function<Result<>(const PgnGame&)>& use) {
  Result<> used;
  std::size_t games = 0;
  std::size_t broken = 0;
  PgnReader reader([&](const PgnGame& game) {
    ++games;
    if (game.error) ++broken;
    if (used) used = use(game);
  });
  const auto feed = [&](const TextPiece& piece) {
    reader.feed(piece.text);
    if (piece.is_last && !piece.member.empty()) reader.feed("\n\n");
    return used;
  };
  const TextSource source{invocation.text("file"), invocation.text("--encoding")};
  if (auto read = for_each_text_piece(source, feed); !read) return read;
  reader.finish();
  if (games == 0) return bad_request(std::string(kNoGameFound));
  if (broken > 0) std::cerr << fmt::format("Games with an \"error\": {} of {}.\n", broken, games);
  return used;
}

}  // namespace rookery::cli
