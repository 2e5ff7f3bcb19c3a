#include "analysis/board/game_file.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "notation/pgn_writer.hpp"

namespace rookery {
namespace {

constexpr std::size_t kMostMegabytes = 512;

std::string known_tag(const PgnGame& game, std::string_view name) {
  const std::string_view value = trim(game.tag(name).value_or(""));
  return value.starts_with('?') ? "" : std::string(value);
}

}  // namespace

bool GameFile::Entry::matches(std::string_view words) const {
  if (words.empty()) return true;
  const std::string tags = to_lower(join({white, black, result, occasion}, " "));
  const std::vector<std::string_view> wanted = split_words(words);
  return std::all_of(wanted.begin(), wanted.end(), [&](std::string_view word) {
    return tags.find(to_lower(word)) != std::string::npos;
  });
}

Result<> GameFile::feed(std::string_view text, bool is_last) {
  if (bytes_ > kMostMegabytes << 20) {
    return fail("capacity", fmt::format("The page holds {} MB of games, so it stopped after {}.",
                                        kMostMegabytes, games_.size()));
  }
  reader_.feed(text);
  if (is_last) reader_.finish();
  if (is_last && games_.empty()) return bad_request(std::string(kNoGameFound));
  return {};
}

void GameFile::add(const PgnGame& game) {
  const std::string occasion = known_tag(game, "Event") + " " + known_tag(game, "Date");
  Entry& entry =
      games_.emplace_back(Entry{known_tag(game, "White"), known_tag(game, "Black"), game.result,
                                std::string(trim(occasion)), write_pgn(game)});
  if (game.error) entry.fault = describe(*game.error);
  entry.warnings = join(game.warnings, " ");
  entry.pgn.shrink_to_fit();
  bytes_ += sizeof(Entry) + entry.pgn.size();
  players_.add(game);
}

}  // namespace rookery
