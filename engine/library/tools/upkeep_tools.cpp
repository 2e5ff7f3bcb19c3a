// The tool that deletes games and names the user, and the page's view of the same.

#include <algorithm>

#include "library/tools/parts.hpp"

namespace rookery {
namespace {

constexpr std::size_t kMostStudiesListed = 200;

struct LibrarySummary {
  struct Account {
    ChessSite site;
    std::string name;
    bool is_own;

    ROOKERY_FIELDS(site, name, is_own)
  };

  std::size_t games = 0;
  std::size_t own_games = 0;
  std::size_t reviewed = 0;
  /// Of the latest games, which are reviewed unasked.
  std::size_t to_review = 0;
  IfAny<std::string> review_problem;
  Texts players;
  std::vector<Account> accounts;
  Texts studies;

  ROOKERY_FIELDS(games, own_games, reviewed, to_review, review_problem, players, accounts, studies)
};

LibrarySummary summary_of(const Collection& games) {
  LibrarySummary summary{.games = games.games().size(), .players = games.user().players};
  std::set<std::string_view> studies;
  for (const SharedEntry& game : games.games()) {
    summary.own_games += std::size_t(games.side_in(*game).has_value());
    summary.reviewed += std::size_t(game->review != nullptr);
    if (!game->details.study.empty() && studies.size() < kMostStudiesListed)
      studies.insert(game->details.study);
  }
  summary.studies = {studies.begin(), studies.end()};
  for (const SharedEntry& game : games.latest(games.reviews.latest))
    summary.to_review +=
        std::size_t(!game->review && games.reviews.unreadable.count(game->id) == 0);
  if (games.reviews.problem) summary.review_problem = games.reviews.problem->message;
  for (const SiteAccount& account : games.user().accounts)
    summary.accounts.push_back({account.site, account.name, account.is_own});
  return summary;
}

struct LibraryUpdate {
  std::string add_player;
  std::string remove_player;
  Texts to_delete;
  Texts to_restore;

  void list(Fields& fields) {
    constexpr Rule kGames = rule::kId.up_to(limits::kJsonArrayItems);
    fields("add_player", add_player, rule::kPlayerName.about("A name that is the user's"));
    fields("remove_player", remove_player,
           rule::kPlayerName.about("A name or an account; its games stay"));
    fields("delete", to_delete, kGames.about("Ids of games"));
    fields("restore", to_restore, kGames.about("Ids of games deleted in the last hour"));
  }
};

Result<> mark_deleted(Collection::Change& change, const std::string& id, Milliseconds deleted_at) {
  const SharedEntry game = change.find(id);
  if (!game || game->is_erased()) return not_in_library(id);
  GameEntry marked = *game;
  marked.deleted_at = deleted_at;
  return change.put(std::move(marked));
}

Task<LibrarySummary> update_library(Library& library, Call& call, const LibraryUpdate& given) {
  const SharedCollection games = co_await library.open(call);
  co_await games->change([&](Collection::Change& change) -> Task<> {
    if (!given.remove_player.empty()) co_await change.user.remove(given.remove_player);
    if (!given.add_player.empty()) co_await change.user.add_player(given.add_player);
    for (const std::string& id : given.to_delete)
      co_await mark_deleted(change, id, call.host.clock.now());
    for (const std::string& id : given.to_restore) co_await mark_deleted(change, id, 0);
  });
  library.reviewer.keep_up(games);
  co_return summary_of(*games);
}

struct ReviewSetting {
  /// So many of the latest games; 0 pauses. Giving it also tries again after a problem.
  std::optional<std::size_t> latest;

  void list(Fields& fields) { fields("latest", latest, rule::between(0, 1e6)); }
};

Task<LibrarySummary> keep_reviewing(Library& library, Call& call, const ReviewSetting& given) {
  const SharedCollection games = co_await library.open(call);
  if (given.latest) {
    games->reviews.latest = *given.latest;
    games->reviews.problem.reset();
  }
  library.reviewer.keep_up(games);
  co_return summary_of(*games);
}

}  // namespace

void add_upkeep_tools(Catalogue& catalogue) {
  catalogue.add_tool({"update_library", kLibrarySets,
                      "Say which names are the user's, delete games, or restore them. Returns the "
                      "library's counts, accounts and studies, also with no arguments.",
                      update_library, Tool::Destroys});
  catalogue.add_control({"library.summary", keep_reviewing});
}

}  // namespace rookery
