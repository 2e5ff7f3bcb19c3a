#pragma once

#include "library/games/game_entry.hpp"

namespace rookery {

/// An account on a site, and how much of it has been fetched.
struct SiteAccount {
  ChessSite site = ChessSite::Lichess;
  std::string name;
  /// Otherwise it is someone else's, such as an opponent's to prepare for.
  bool is_own = true;
  // Lichess: the games that began between these two times are in, but for the unfinished.
  Milliseconds oldest = 0;
  Milliseconds newest = 0;
  bool has_first_game = false;
  Texts unfinished;
  /// Chess.com: the months that were over when they were fetched, as YYYY/MM.
  Texts months;

  ROOKERY_FIELDS(site, name, is_own, oldest, newest, has_first_game, unfinished, months)
};

/// Whose a library is: what files call them, and their accounts.
struct LibraryUser {
  static constexpr std::size_t kMostNames = 32;

  Texts players;
  std::vector<SiteAccount> accounts;

  [[nodiscard]] Result<> add_player(std::string_view name);
  /// In the place of that account, if it is known.
  [[nodiscard]] Result<> set_account(SiteAccount account);
  /// Null if it is not known.
  [[nodiscard]] const SiteAccount* account(ChessSite site, std::string_view name) const;
  /// The name, and the accounts that have it.
  [[nodiscard]] Result<> remove(std::string_view name);
  /// Those of the players and of the user's own accounts.
  [[nodiscard]] Texts names() const;

  ROOKERY_FIELDS(players, accounts)
};

/// Tells the user's side in a game.
class UserSides {
 public:
  explicit UserSides(const LibraryUser& user = {});

  /// Nothing where neither player is the user, or both are.
  [[nodiscard]] std::optional<Color> in(const GameEntry& game) const;

 private:
  /// On the other site, the name of an account is a stranger's.
  struct Name {
    std::uint64_t hash;
    std::optional<ChessSite> site;
  };

  std::vector<Name> names_;
};

}  // namespace rookery
