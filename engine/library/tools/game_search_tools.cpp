// The tools that list games, and that walk the tree of the user's openings.

#include "library/games/backup.hpp"
#include "library/insights/opening_advice.hpp"
#include "library/insights/opening_tree.hpp"
#include "library/tools/parts.hpp"

namespace rookery {
namespace {

/// What both tools can narrow the games by.
struct LibraryQuery {
  LibraryFilter filter;
  LineArguments position;

  void list(Fields& fields) {
    fields("color", filter.color, rule::kSide.about("The user's"));
    fields("speed", filter.speed);
    fields("since", filter.since, rule::text(32, "YYYY-MM-DD"));
    fields("until", filter.until, rule::text(32));
    position.list(fields, "A position, by any order of moves");
  }

  /// Moves alone start from the standard position, and never from the tab's open game.
  Task<LibraryFilter> resolved(Call& call) const {
    LibraryFilter whole = filter;
    LineArguments line = position;
    if (!line.names_start() && line.moves.empty()) co_return whole;
    if (!line.names_start()) line.fen = to_fen(Position());
    whole.position = (co_await line.line(call)).position();
    co_return whole;
  }
};

struct GamesWanted : LibraryQuery {
  void list(Fields& fields) {
    fields("text", filter.text, rule::text(255, "Words of a name, an event or an opening"));
    fields("result", filter.result, rule::about("The user's"));
    fields("own", filter.own, rule::about("Only games that the user played"));
    fields("opening", filter.opening, rule::text(255, "Words of its name, or an ECO code"));
    fields("study", filter.study, rule::text(255, "Its chapters, in order"));
    LibraryQuery::list(fields);
  }
};

struct GamesToList : GamesWanted {
  std::size_t limit = 10;
  std::size_t offset = 0;
  bool with_pgn = false;

  void list(Fields& fields) {
    GamesWanted::list(fields);
    fields("limit", limit, rule::between(0, 1000, "Default 10").clamped());
    fields("offset", offset, rule::between(0, 1e9));
    fields("with_pgn", with_pgn);
  }
};

struct ListedGame {
  std::string id;
  IfAny<std::string> date;
  IfAny<std::string> white;
  IfAny<int> white_rating;
  IfAny<std::string> black;
  IfAny<int> black_rating;
  std::string result;
  /// The user's.
  IfAny<Color> color;
  IfAny<Speed> speed;
  IfAny<std::string> eco;
  IfAny<std::string> opening;
  std::size_t plies;
  IfAny<BySide<std::optional<double>>> accuracy;
  IfAny<std::string> study;
  IfAny<std::string> chapter;
  /// Only where it has no players to go by.
  IfAny<std::string> event;
  /// Where the position that was asked for stood on the board.
  IfAny<std::size_t> ply;
  IfAny<std::string> pgn;

  ROOKERY_FIELDS(id, date, white, white_rating, black, black_rating, result, color, speed, eco,
                 opening, plies, accuracy, study, chapter, event, ply, pgn)
};

ListedGame listed(const FoundGame& game) {
  const GameDetails& details = game->details;
  const auto rating = [&](Color side) {
    return details.ratings[side] > 0 ? std::optional(details.ratings[side]) : std::nullopt;
  };
  ListedGame row{game->id,
                 details.date,
                 details.players.white,
                 rating(White),
                 details.players.black,
                 rating(Black),
                 details.result,
                 game.side,
                 details.speed,
                 details.eco,
                 details.opening,
                 game->moves.size()};
  if (const auto& review = game->review)
    row.accuracy =
        BySide<std::optional<double>>{review->sides.white.accuracy, review->sides.black.accuracy};
  row.study = details.study;
  row.chapter = details.chapter;
  if (details.players.white.empty() && details.players.black.empty() && details.study.empty())
    row.event = details.event;
  return row;
}

struct ListedGames {
  std::size_t total;
  std::vector<ListedGame> games;

  ROOKERY_FIELDS(total, games)
};

Task<ListedGames> find_games(Library& library, Call& call, const GamesToList& given) {
  const LibraryFilter filter = co_await given.resolved(call);
  const SharedCollection games = co_await library.open(call);
  const std::vector<FoundGame> found = co_await search_games(*games, filter);
  ListedGames list{found.size()};
  std::vector<SharedEntry> shown;
  for (std::size_t place = given.offset; place < found.size() && shown.size() < given.limit;
       ++place) {
    shown.push_back(*found[place].entry);
    list.games.push_back(listed(found[place]));
    if (filter.position) list.games.back().ply = found[place].plies;
  }
  if (!given.with_pgn) co_return list;
  const Texts pgns = co_await games->pgns_of(shown);
  for (std::size_t place = 0; place < pgns.size(); ++place) list.games[place].pgn = pgns[place];
  co_return list;
}

struct GamesToExport : GamesWanted {
  std::int64_t after = 0;

  void list(Fields& fields) {
    GamesWanted::list(fields);
    fields("after", after);
  }
};

Task<GamesPiece> export_games(Library& library, Call& call, const GamesToExport& given) {
  const LibraryFilter filter = co_await given.resolved(call);
  const SharedCollection games = co_await library.open(call);
  co_return co_await pgn_piece(*games, filter, given.after);
}

struct PlaceInTree : LibraryQuery {
  bool advice = false;
  std::string learner;

  void list(Fields& fields) {
    LibraryQuery::list(fields);
    fields("advice", advice,
           rule::about("Add recurring errors and repertoire gaps in these games"));
    fields("learner", learner, rule::kName.about("Whose repertoire"));
  }
};

struct ExploredGames {
  Spread<TreeNode> node;
  Spread<std::optional<OpeningAdvice>> advice;
  IfAny<std::string_view> message;

  ROOKERY_FIELDS(node, advice, message)
};

Task<ExploredGames> explore_games(Library& library, Call& call, const PlaceInTree& given) {
  LibraryFilter filter = co_await given.resolved(call);
  filter.own = true;
  filter.position = filter.position.value_or(Position());
  const SharedCollection games = co_await library.open(call);
  ExploredGames explored{tree_at(*filter.position, co_await search_games(*games, filter))};
  if (given.advice) {
    ByColor<Repertoires::Prepared> prepared;
    if (auto* repertoires = call.host.services.find<Repertoires>())
      prepared = co_await repertoires->prepared(call, given.learner);
    explored.advice =
        co_await advise_on_openings(call.host.pool, *games, filter, std::move(prepared));
  }
  if (explored.node.results.games == 0 && games->latest(1).empty())
    explored.message = no_own_games(*games);
  co_return explored;
}

}  // namespace

void add_game_search_tools(Catalogue& catalogue) {
  catalogue.add_tool({"find_games", kLibrarySets,
                      "List the library's games, the newest first. Give an id to other tools as "
                      "game_id, with a ply: White's move N is ply 2N-1, and Black's 2N.",
                      find_games, Tool::Reads, kNeedsEngine});
  catalogue.add_tool(
      {"explore_games", kLibrarySets,
       "The moves that were played from a position (default the start) in the user's own games, "
       "with the user's results, and evaluations where a review has them.",
       explore_games, Tool::Reads, kNeedsEngine});
  catalogue.add_control({"library.export", export_games});
}

}  // namespace rookery
