// Games and studies from Lichess's API.

#include <algorithm>

#include <fmt/format.h>

#include "base/json.hpp"
#include "library/sites/site_import.hpp"

namespace rookery {
namespace {

constexpr ChessSite kLichess = ChessSite::Lichess;
/// Five seconds' worth, at the rate at which Lichess sends them.
constexpr std::size_t kGamesAPage = 100;
/// PGN has the time at which a game began to the second.
constexpr Milliseconds kSecond = 1000;

std::string game_path(const SiteLink& game) {
  return fmt::format("/game/export/{}?clocks=true&evals=false", game.id);
}

/// Pages through one account's games. Lichess picks them by the time at which they began.
class LichessSync {
 public:
  LichessSync(SiteImport& import, SiteAccount account)
      : import_(import), account_(std::move(account)), if_deleted_(import.rule_for(account_)) {}

  Task<> run() {
    const bool has_any = account_.newest != 0;
    const Texts unfinished = account_.unfinished;
    for (bool has_more = has_any; has_more;) has_more = co_await fetch_page(/*is_newer=*/true);
    for (const std::string& link : unfinished) co_await look_again(link);
    if (!has_any) account_.has_first_game = false;
    while (!account_.has_first_game) co_await fetch_page(/*is_newer=*/false);
  }

 private:
  /// Newer games come oldest first and older ones newest first, so what is in never has a gap.
  /// Pages overlap by a second, in which several games may have begun.
  [[nodiscard]] std::string page_path(bool is_newer) const {
    std::string path = fmt::format("/api/games/user/{}?max={}&clocks=true&ongoing=true",
                                   account_.name, kGamesAPage);
    if (is_newer) return path + fmt::format("&sort=dateAsc&since={}", account_.newest);
    return account_.oldest == 0 ? path
                                : path + fmt::format("&until={}", account_.oldest + kSecond - 1);
  }

  /// Says whether there may be more.
  Task<bool> fetch_page(bool is_newer) {
    SiteAnswer answer = co_await import_.client.get(kLichess, page_path(is_newer),
                                                    "the player " + in_quotes(account_.name));
    std::vector<IncomingGame> page = co_await import_.read(std::move(answer.body));
    if (answer.is_cut_off && !page.empty()) page.pop_back();
    const std::pair before(account_.oldest, account_.newest);
    for (const IncomingGame& game : page) note(game);
    const bool has_moved = before != std::pair(account_.oldest, account_.newest);
    const bool has_more = answer.is_cut_off || (has_moved && page.size() >= kGamesAPage);
    // No further game can have begun in the second of the very newest.
    const bool has_newest = is_newer ? !has_more : before.second == 0;
    if (has_newest && !page.empty()) account_.newest += kSecond;
    if (!is_newer) account_.has_first_game = !has_more;
    std::erase_if(page, [&](const IncomingGame& game) {
      const std::string& link = game.entry.details.link;
      return game.is_unterminated || (!link.empty() && !seen_.insert(link).second);
    });
    co_await import_.store(std::move(page), if_deleted_);
    co_await import_.store(account_);
    if (answer.is_cut_off) co_return lost_connection(kLichess);
    co_return has_more;
  }

  void note(const IncomingGame& game) {
    const GameDetails& details = game.entry.details;
    Texts& unfinished = account_.unfinished;
    if (game.is_unterminated && std::count(unfinished.begin(), unfinished.end(), details.link) == 0)
      unfinished.push_back(details.link);
    if (details.played_at == 0) return;
    account_.newest = std::max(account_.newest, details.played_at);
    if (account_.oldest == 0 || details.played_at < account_.oldest)
      account_.oldest = details.played_at;
  }

  /// A correspondence game may end weeks after later ones began.
  Task<> look_again(const std::string& link) {
    if (const auto game = SiteLink::read(link); game && game->site == kLichess) {
      auto answer = co_await attempt(import_.client.get(kLichess, game_path(*game), "that game"));
      if (!answer && answer.error().code != "not_found") co_await fail(answer.error());
      if (answer && answer->is_cut_off) co_await lost_connection(kLichess);
      std::vector<IncomingGame> found = co_await import_.read(answer ? answer->body : "");
      if (!found.empty() && found[0].is_unterminated) co_return;
      co_await import_.store(std::move(found), if_deleted_);
    }
    std::erase(account_.unfinished, link);
    co_await import_.store(account_);
  }

  SiteImport& import_;
  SiteAccount account_;
  IfDeleted if_deleted_;
  std::set<std::string> seen_;
};

}  // namespace

Task<> SiteImport::sync_lichess(SiteAccount account) {
  LichessSync sync(*this, std::move(account));
  co_await sync.run();
}

Task<> SiteImport::fetch_from_lichess(SiteLink link) {
  const bool is_study = link.kind == SiteLink::Study;
  const std::string path = is_study ? fmt::format("/api/study/{}{}{}.pgn?orientation=true", link.id,
                                                  link.chapter.empty() ? "" : "/", link.chapter)
                                    : game_path(link);
  SiteAnswer answer =
      co_await client.get(kLichess, path, (is_study ? "the study " : "the game ") + link.id);
  if (answer.is_cut_off) co_await lost_connection(kLichess);
  std::vector<IncomingGame> found = co_await read(std::move(answer.body));
  if (found.empty()) co_await fail("unavailable", "Lichess sent no game.");
  if (!is_study && found[0].is_unterminated)
    co_await conflict("That game is still being played. Import it once it is over.");
  co_await store(std::move(found), IfDeleted::Restore);
}

}  // namespace rookery
