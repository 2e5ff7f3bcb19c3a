#include "analysis/board/game_file.hpp"

#include <fmt/format.h>

#include "base/folding.hpp"
#include "base/text.hpp"
#include "notation/pgn_writer.hpp"

namespace rookery {
namespace {

constexpr std::size_t kMostMegabytes = 512;

}  // namespace

bool GameFile::Entry::matches(std::string_view words) const {
  return words.empty() ||
         has_words(folded(join({white, black, result, occasion}, " ")), folded(words));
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
  // The events of a study's chapters all start with the same words.
  const std::string_view event = game.chapter().empty() ? game.known_tag("Event") : game.chapter();
  const std::string occasion = fmt::format("{} {}", event, game.known_tag("Date"));
  Entry& entry = games_.emplace_back(
      Entry{std::string(game.known_tag("White")), std::string(game.known_tag("Black")), game.result,
            std::string(trim(occasion)), write_pgn(game),
            game.tree.first_child(MoveTree::kRoot) != MoveTree::kRoot});
  if (game.error) entry.fault = describe(*game.error);
  entry.warnings = join(game.warnings, " ");
  entry.pgn.shrink_to_fit();
  bytes_ += sizeof(Entry) + entry.pgn.size();
  players_.add(game);
}

}  // namespace rookery
