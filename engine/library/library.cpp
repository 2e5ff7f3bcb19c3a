#include "library/library.hpp"

#include <algorithm>

#include "library/games/played_games.hpp"
#include "library/insights/user_rating.hpp"
#include "library/tools/parts.hpp"

namespace rookery {
namespace {

/// Beyond these, the collections that nobody is using leave the memory.
constexpr std::size_t kMostOpenCollections = 64;
constexpr std::size_t kMostGamesInMemory = 200'000;
constexpr Milliseconds kTimeToUndo = 3'600'000;
constexpr std::string_view kSharedOwner = "everyone";

/// A session is too short-lived to own a library, so callers without a player id share one.
std::string library_owner(const Principal& who) {
  if (who.clearance == Clearance::Operator) return std::string(kOperatorOwner);
  return who.has_player_id ? who.identity_key : std::string(kSharedOwner);
}

Task<> erase_deleted_games(Collection& games, Milliseconds now) {
  const auto is_due = [&](const auto& entry) {
    return now - entry.second->deleted_at > kTimeToUndo;
  };
  const auto& deleted = games.index().deleted();
  if (std::none_of(deleted.begin(), deleted.end(), is_due)) co_return;
  co_await games.change([&](Collection::Change& change) -> Task<> {
    for (const auto& entry : deleted) {
      if (is_due(entry)) co_await change.put(entry.second->erased());
    }
  });
}

}  // namespace

Library::Library(Analyzer& analyzer_service, Ports lent)
    : analyzer(analyzer_service), ports(std::move(lent)) {
  TypeMap& services = analyzer.play.host().services;
  services.lend(*this);
  services.lend<KeptGames>(*this);
}

Task<SharedCollection> Library::open(const Call& call) {
  const SharedCollection games = collection_of(call.principal);
  co_await games->catch_up();
  // A library can be read while the disk is full. These two are tried again next time.
  (void)co_await attempt(
      add_played_games(analyzer.play, *games, call.principal, ports.has_one_user));
  (void)co_await attempt(erase_deleted_games(*games, call.host.clock.now()));
  co_return games;
}

Task<SharedBook> Library::book() {
  const SharedBook openings = co_await analyzer.play.openings();
  (void)openings->entries();
  co_return openings;
}

Task<std::string> Library::pgn_of(const Call& call, std::string id) {
  const SharedCollection games = collection_of(call.principal);
  co_await games->catch_up();
  const SharedEntry game = games->find(id).value_or(nullptr);
  if (!game) co_return "";
  if (game->details.is_in_play() && co_await attempt(analyzer.play.table().open(id))) co_return "";
  co_return (co_await games->pgns_of({game}))[0];
}

Task<std::optional<int>> Library::rating_of(const Call& call) {
  const SharedCollection games = collection_of(call.principal);
  co_await games->catch_up();
  co_return UserRating::of(*games, call.host.clock.now()).rating;
}

Task<std::optional<Color>> Library::side_of(const Call& call, Dictionary<std::string> tags) {
  const SharedCollection games = co_await open(call);
  if (const auto played_here = games->find(tags["Site"])) co_return games->side_in(**played_here);
  GameEntry named;
  for (const Color side : kColors) named.name_hashes[side] = name_hash(tags[title_of(side)]);
  co_return games->side_in(named);
}

SharedCollection Library::collection_of(const Principal& who) {
  const std::string owner = library_owner(who);
  const auto known = std::find_if(open_.begin(), open_.end(), [&](const OpenCollection& open) {
    return open.games->owner() == owner;
  });
  if (known != open_.end()) {
    open_.splice(open_.begin(), open_, known);
    return open_.front().games;
  }
  std::size_t collections = 0;
  std::size_t games_in_memory = 0;
  open_.remove_if([&](const OpenCollection& open) {
    games_in_memory += open.games->index().size();
    const bool has_room =
        ++collections < kMostOpenCollections && games_in_memory <= kMostGamesInMemory;
    return !has_room && open.games.use_count() == 1;
  });
  const auto games = std::make_shared<Collection>(analyzer.play.host(), owner, ports.most_games);
  games->reviews.latest = ports.background_reviews;
  open_.push_front({games, games->changed.listen([this] { changed.emit(); })});
  return games;
}

void add_library(Catalogue& catalogue) {
  for (const auto add : {add_game_import_tools, add_game_search_tools, add_insight_tools,
                         add_upkeep_tools, add_board_controls})
    add(catalogue);
  catalogue.add_event(kLibraryEvent);
}

}  // namespace rookery
