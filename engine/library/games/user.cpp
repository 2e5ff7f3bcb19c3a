#include "library/games/user.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/folding.hpp"
#include "base/text.hpp"

namespace rookery {
namespace {

bool has_name(const Texts& names, std::string_view name) {
  return std::any_of(names.begin(), names.end(), [key = name_key(name)](const std::string& known) {
    return name_key(known) == key;
  });
}

auto too_many(std::string_view things) {
  return fail("capacity", fmt::format("A library has at most {} {}. Remove one first.",
                                      LibraryUser::kMostNames, things));
}

}  // namespace

Result<> LibraryUser::add_player(std::string_view name) {
  if (name_key(name).empty()) return bad_request("The player's name is empty.");
  if (has_name(players, name)) return {};
  if (players.size() >= kMostNames) return too_many("names for its user");
  players.push_back(on_one_line(trim(name)));
  return {};
}

Result<> LibraryUser::set_account(SiteAccount account) {
  if (const SiteAccount* known = this->account(account.site, account.name)) {
    accounts[std::size_t(known - accounts.data())] = std::move(account);
    return {};
  }
  if (accounts.size() >= kMostNames) return too_many("accounts");
  accounts.push_back(std::move(account));
  return {};
}

const SiteAccount* LibraryUser::account(ChessSite site, std::string_view name) const {
  for (const SiteAccount& known : accounts) {
    if (known.site == site && equals_ignoring_case(known.name, name)) return &known;
  }
  return nullptr;
}

Result<> LibraryUser::remove(std::string_view name) {
  const auto is_it = [&](const std::string& known) { return name_key(known) == name_key(name); };
  const auto has_it = [&](const SiteAccount& known) { return is_it(known.name); };
  if (std::erase_if(players, is_it) + std::erase_if(accounts, has_it) > 0) return {};
  return fail("not_found", fmt::format("The library has no name \"{}\".", excerpt(name)));
}

Texts LibraryUser::names() const {
  Texts all = players;
  for (const SiteAccount& known : accounts) {
    if (known.is_own && !has_name(all, known.name)) all.push_back(known.name);
  }
  return all;
}

UserSides::UserSides(const LibraryUser& user) {
  for (const std::string& player : user.players) names_.push_back({name_hash(player)});
  for (const SiteAccount& account : user.accounts) {
    if (account.is_own) names_.push_back({name_hash(account.name), account.site});
  }
}

std::optional<Color> UserSides::in(const GameEntry& game) const {
  if (game.side) return game.side;
  const auto is_user = [&](Color side) {
    return std::any_of(names_.begin(), names_.end(), [&](const Name& name) {
      return name.hash == game.name_hashes[side] &&
             (!name.site || !game.site || name.site == game.site);
    });
  };
  if (is_user(White) == is_user(Black)) return std::nullopt;
  return is_user(White) ? White : Black;
}

}  // namespace rookery
