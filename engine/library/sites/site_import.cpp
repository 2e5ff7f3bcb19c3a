#include "library/sites/site_import.hpp"

namespace rookery {

Task<std::vector<IncomingGame>> SiteImport::read(std::string pgn) const {
  co_return co_await offload(host.pool, [openings = book, text = std::move(pgn)] {
    return GameReader(openings).feed(text, true);
  });
}

Task<> SiteImport::store(std::vector<IncomingGame> page, IfDeleted if_deleted) {
  if (page.empty()) co_return;
  const std::string date = page.back().entry.details.date;
  for (IncomingGame& game : page) {
    if (!game.problem.empty() && !game.entry.details.link.empty())
      game.problem.replace(0, game.problem.find(" cannot"), game.entry.details.link);
  }
  on_page(co_await add_games(games, *book, std::move(page), if_deleted), date);
}

Task<> SiteImport::store(const SiteAccount& account) {
  co_await games.change(
      [&](Collection::Change& change) -> Task<> { co_await change.user.set_account(account); });
}

IfDeleted SiteImport::rule_for(const SiteAccount& account) const {
  return games.user().account(account.site, account.name) != nullptr ? IfDeleted::LeaveOut
                                                                     : IfDeleted::Restore;
}

}  // namespace rookery
