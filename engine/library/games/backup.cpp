#include "library/games/backup.hpp"

#include <algorithm>

#include "base/json.hpp"
#include "base/text.hpp"
#include "fields/json_fields.hpp"
#include "play/table/table.hpp"

namespace rookery {
namespace {

constexpr std::size_t kGamesAPiece = 200;

/// In the file its review follows, if it has one.
struct GameInBackup {
  std::string type = "game";
  std::string id;
  std::string pgn;
  IfAny<Color> side;
  Milliseconds played_at = 0;
  IfAny<KeptReview> review;

  ROOKERY_FIELDS(type, id, pgn, side, played_at, review)
};

struct UserInBackup {
  std::string type = "library";
  Spread<LibraryUser> user;

  ROOKERY_FIELDS(type, user)
};

/// Those that came next after the game with that number.
Result<std::vector<SharedEntry>> games_after(const Collection& games, LibraryFilter filter,
                                             std::int64_t after) {
  return search_games(games, std::move(filter)).map([&](std::vector<FoundGame> found) {
    std::erase_if(found, [&](const FoundGame& game) { return game->number <= after; });
    const auto end = found.begin() + std::ptrdiff_t(std::min(found.size(), kGamesAPiece));
    std::partial_sort(found.begin(), end, found.end(),
                      [](const FoundGame& a, const FoundGame& b) { return a->number < b->number; });
    std::vector<SharedEntry> next;
    for (auto game = found.begin(); game != end; ++game) next.push_back(*game->entry);
    return next;
  });
}

std::optional<std::int64_t> next_after(const std::vector<SharedEntry>& piece) {
  return piece.size() == kGamesAPiece ? std::optional(piece.back()->number) : std::nullopt;
}

Result<IncomingGame> restored_game(GameInBackup record, const OpeningBook& book) {
  const std::vector<PgnGame> read = read_pgn(record.pgn);
  if (read.size() != 1) return bad_request("A game's record has to hold one game.");
  if (read[0].error) return bad_request("This game cannot be read. " + describe(*read[0].error));
  IncomingGame game = IncomingGame::of(read[0], book);
  if (is_plain_id(record.id, kIdLength)) game.entry.id = record.id;
  game.entry.side = record.side;
  game.entry.details.played_at = record.played_at;
  if (record.review && record.review->fits(read[0]))
    game.review = std::make_shared<const KeptReview>(std::move(*record.review));
  return game;
}

Result<> merge_user(LibraryUser& user, const LibraryUser& other) {
  Result<> merged;
  for (const std::string& name : other.players)
    merged = merged.and_then([&] { return user.add_player(name); });
  for (const SiteAccount& account : other.accounts) {
    if (merged && is_user_name(account.name) && user.account(account.site, account.name) == nullptr)
      merged = user.set_account(account);
  }
  return merged;
}

}  // namespace

Task<GamesPiece> pgn_piece(const Collection& games, LibraryFilter filter, std::int64_t after) {
  const std::vector<SharedEntry> piece = co_await games_after(games, std::move(filter), after);
  const Texts pgns = co_await games.pgns_of(piece);
  co_return {pgns.empty() ? "" : join(pgns, "\n") + '\n', next_after(piece)};
}

Task<GamesPiece> backup_piece(const Collection& games, std::int64_t after) {
  const std::vector<SharedEntry> piece = co_await games_after(games, {}, after);
  const Texts pgns = co_await games.pgns_of(piece);
  const Texts reviews = co_await games.review_texts_of(piece);
  Texts records;
  for (std::size_t index = 0; index < piece.size(); ++index) {
    const GameEntry& game = *piece[index];
    std::string& record =
        records.emplace_back(json_text(GameInBackup{.id = game.id,
                                                    .pgn = pgns[index],
                                                    .side = game.side,
                                                    .played_at = game.details.played_at}));
    // It is JSON already, and large.
    if (!reviews[index].empty()) record.insert(record.size() - 1, R"(,"review":)" + reviews[index]);
  }
  // Last, because an account's record says that its games are in.
  const LibraryUser& user = games.user();
  if (!next_after(piece) && !(user.players.empty() && user.accounts.empty()))
    records.push_back(json_text(UserInBackup{.user = user}));
  co_return {join(records, ",\n"), next_after(piece)};
}

Result<> RestoredGames::read(std::string_view type, const Json& record, const OpeningBook& book) {
  if (UserInBackup user; type == user.type)
    return read_json(record, slot_of(user)).map([&] { users.push_back(std::move(user.user)); });
  GameInBackup game;
  return read_json(record, slot_of(game))
      .and_then([&] { return restored_game(std::move(game), book); })
      .map([&](IncomingGame restored) { games.push_back(std::move(restored)); });
}

Task<GameCounts> restore_games(Collection& games, const OpeningBook& book, RestoredGames restored) {
  GameCounts counts =
      co_await add_games(games, book, std::move(restored.games), IfDeleted::Restore);
  co_await games.change([&](Collection::Change& change) -> Task<> {
    for (const LibraryUser& user : restored.users) co_await merge_user(change.user, user);
  });
  co_return counts;
}

}  // namespace rookery
