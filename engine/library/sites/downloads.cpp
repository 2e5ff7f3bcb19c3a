#include "library/sites/downloads.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "async/concurrency.hpp"
#include "base/text.hpp"

namespace rookery {
namespace {

constexpr std::size_t kMostDownloads = 16;
/// How long the end of one that nobody was waiting for is kept for its caller.
constexpr Milliseconds kTimeToAskAgain = 120'000;

std::string download_key(const Collection& games, const Downloads::Order& order) {
  return make_key({games.owner(), order.link ? order.link->text() : ""});
}

std::vector<SiteAccount> accounts_to_sync(const LibraryUser& user, const Downloads::Order& order) {
  if (!order.link) return user.accounts;
  const auto& [site, kind, name, chapter, viewer] = *order.link;
  if (kind != SiteLink::Player) return {};
  const SiteAccount* known = user.account(site, name);
  SiteAccount account = known != nullptr ? *known : SiteAccount{site, name};
  if (!order.player.empty()) account.is_own = equals_ignoring_case(order.player, name);
  return {account};
}

/// Among whose games on Chess.com the linked one may be.
Texts players_to_search(const LibraryUser& user, const Downloads::Order& order) {
  if (!order.link->viewer.empty()) return {order.link->viewer};
  if (is_user_name(order.player)) return {order.player};
  Texts names;
  for (const SiteAccount& account : user.accounts) {
    if (account.site == ChessSite::ChessCom) names.push_back(account.name);
  }
  return names;
}

}  // namespace

Task<Downloads::Progress> Downloads::follow(SharedCollection games, SharedBook book, Order order,
                                            Task<> patience) {
  std::erase_if(downloads_, [&](const auto& entry) {
    const Milliseconds ended_at = entry.second->ended_at;
    return ended_at != 0 && host_.clock.now() - ended_at > kTimeToAskAgain;
  });
  const std::string key = download_key(*games, order);
  if (downloads_.count(key) == 0) {
    if (running() >= kMostDownloads)
      co_return fail(
          "capacity",
          fmt::format("At most {} imports from the sites run at once. Try later.", kMostDownloads));
    Download* begun = (downloads_[key] = std::make_shared<Download>()).get();
    begun->work = start(run(*begun, games, book, order), [this, begun](const Result<>& done) {
      if (!done) begun->progress.problem = done.error();
      end(*begun, done ? ImportState::Done : ImportState::Failed);
    });
  }
  const std::shared_ptr<Download> download = downloads_[key];
  co_await beats(ended_.until([&] { return download->ended_at != 0; }), std::move(patience));
  Progress progress = download->progress;
  if (download->ended_at != 0) {
    std::erase_if(downloads_, [&](const auto& entry) { return entry.second == download; });
  } else if (client_.is_pausing(download->site)) {
    progress.paused_by = download->site;
  }
  co_return progress;
}

Result<Downloads::Progress> Downloads::cancel(const Collection& games, const Order& order) {
  const auto found = downloads_.extract(download_key(games, order));
  if (!found) return fail("not_found", "That import is not running.");
  Download& download = *found.mapped();
  download.work = {};
  if (download.ended_at == 0) end(download, ImportState::Cancelled);
  return download.progress;
}

std::size_t Downloads::running() const {
  return std::count_if(downloads_.begin(), downloads_.end(),
                       [](const auto& entry) { return entry.second->ended_at == 0; });
}

Task<> Downloads::run(Download& download, SharedCollection games, SharedBook book, Order order) {
  SiteImport import{host_, client_, book, *games,
                    [&](const GameCounts& page, const std::string& date) {
                      download.progress.counts.add(page);
                      if (!date.empty()) download.progress.date = date;
                    }};
  const Pending reviews = games->changed.listen([&] { on_games_(games); });
  const std::vector<SiteAccount> accounts = accounts_to_sync(games->user(), order);
  for (const SiteAccount& account : accounts) {
    download.site = account.site;
    const bool is_lichess = account.site == ChessSite::Lichess;
    co_await (is_lichess ? import.sync_lichess(account) : import.sync_chesscom(account));
  }
  if (!order.link || order.link->kind == SiteLink::Player) co_return;
  download.site = order.link->site;
  if (download.site == ChessSite::Lichess)
    co_return co_await import.fetch_from_lichess(*order.link);
  co_await import.fetch_from_chesscom(*order.link, players_to_search(games->user(), order));
}

void Downloads::end(Download& download, ImportState state) {
  download.progress.state = state;
  download.ended_at = host_.clock.now();
  ended_.emit();
}

}  // namespace rookery
