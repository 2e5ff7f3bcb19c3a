#pragma once

#include "library/games/game_import.hpp"
#include "library/sites/site_client.hpp"

namespace rookery {

/// Brings games from the sites into a collection. Each page of games is stored as it comes, and
/// then the account's place, so an import that is cut off goes on where it was.
struct SiteImport {
  Host& host;
  SiteClient& client;
  SharedBook book;
  Collection& games;
  /// Hears of each page once it is stored, with the date of its last game.
  std::function<void(const GameCounts&, const std::string& date)> on_page;

  Task<> sync_lichess(SiteAccount account);
  Task<> sync_chesscom(SiteAccount account);
  /// A game, a study or a chapter.
  Task<> fetch_from_lichess(SiteLink link);
  /// Chess.com's API has games only by player and month, so it looks through those of `players`.
  Task<> fetch_from_chesscom(SiteLink link, Texts players);

  // For those four.
  Task<std::vector<IncomingGame>> read(std::string pgn) const;
  Task<> store(std::vector<IncomingGame> page, IfDeleted if_deleted);
  Task<> store(const SiteAccount& account);
  /// An account that is new, or was removed, brings all its games.
  [[nodiscard]] IfDeleted rule_for(const SiteAccount& account) const;
};

}  // namespace rookery
