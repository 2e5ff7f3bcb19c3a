// The tool and the controls that bring games in.

#include <fmt/format.h>

#include "base/folding.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "library/tools/parts.hpp"

namespace rookery {
namespace {

struct GameImportReport {
  Spread<GameCounts> counts;
  ImportState state = ImportState::Done;
  /// Of a download: the date of the game that came last, and the site that has asked for a pause.
  IfAny<std::string> reached;
  IfAny<ChessSite> paused_by;
  IfAny<std::string> message;
  /// The library's games, and its user's names.
  std::size_t total = 0;
  Texts players;

  ROOKERY_FIELDS(counts, state, reached, paused_by, message, total, players)
};

GameImportReport with_totals(GameImportReport report, const Collection& games) {
  report.total = games.index().size();
  report.players = games.user().names();
  return report;
}

Task<> name_user(Collection& games, const std::string& name) {
  co_await games.change(
      [&](Collection::Change& change) -> Task<> { co_await change.user.add_player(name); });
}

/// One file or text on its way in.
struct PgnImport {
  std::shared_ptr<GameReader> reader;
  std::string player;
  bool has_named_user = false;
  GameCounts counts;

  Task<GameImportReport> feed(Library& library, Call& call, std::string_view text, bool ends_file) {
    // A piece's games are stored together.
    constexpr std::size_t kPieceBytes = std::size_t{1} << 18;
    const SharedCollection games = co_await library.open(call);
    const SharedBook book = co_await library.book();
    if (!reader) reader = std::make_shared<GameReader>(book);
    do {
      std::string piece(text.substr(0, kPieceBytes));
      text.remove_prefix(piece.size());
      auto read = [own = reader, part = std::move(piece), is_last = ends_file && text.empty()] {
        return own->feed(part, is_last);
      };
      std::vector<IncomingGame> incoming = co_await offload(call.host.pool, std::move(read));
      if (!has_named_user && reader->players().has(player)) {
        co_await name_user(*games, player);
        has_named_user = true;
      }
      counts.add(co_await add_games(*games, *book, std::move(incoming), IfDeleted::Restore));
    } while (!text.empty());
    GameImportReport report{counts};
    if (!ends_file) co_return with_totals(report, *games);
    if (reader->games() == 0) co_return bad_request(std::string(kNoGameFound));
    report.message = co_await settle_user(*games);
    call.warn_all(reader->warnings());
    library.reviewer.keep_up(games);
    co_return with_totals(report, *games);
  }

  /// Gives what the caller should know of whom the games are taken to belong to.
  Task<std::string> settle_user(Collection& games) const {
    const PlayerCount& players = reader->players();
    const Texts known = games.user().names();
    const auto is_in_file = [&](const std::string& name) { return players.has(name); };
    if (has_named_user || players.most_frequent().empty()) co_return "";
    const std::string usual = in_quotes(players.most_frequent());
    if (!player.empty())
      co_return fmt::format("No game names {}. The player with most is {}.", in_quotes(player),
                            usual);
    if (std::any_of(known.begin(), known.end(), is_in_file)) co_return "";
    if (!known.empty() || !players.is_clear())
      co_return "It is not known which of these players owns this library. Say which name it is.";
    co_await name_user(games, players.most_frequent());
    co_return fmt::format("{} is in most of the games, and is taken to be this library's owner.",
                          usual);
  }
};

struct GamesToImport {
  std::string pgn;
  std::string lichess;
  std::string chesscom;
  std::string url;
  std::string player;
  bool cancel = false;
  std::optional<double> timeout_seconds;

  void list(Fields& fields) {
    fields("pgn", pgn, rule::kDocument);
    fields("lichess", lichess, rule::text(255, "A user name"));
    fields("chesscom", chesscom, rule::text(255, "A user name"));
    fields("url", url, rule::text(2000, "Of a game, a study or a player on either site"));
    fields("player", player, rule::kPlayerName.about("Which name is the user's"));
    fields("cancel", cancel, rule::about("Stop this download; its games stay"));
    fields("timeout_seconds", timeout_seconds, rule::kTimeout);
  }
};

/// People paste their page's address, or type an @.
Result<SiteLink> player_on(ChessSite site, std::string_view text) {
  if (auto link = SiteLink::read(text); link && link->kind == SiteLink::Player) return *link;
  std::string_view name = trim_any_space(text);
  if (name.starts_with('@')) name.remove_prefix(1);
  if (is_user_name(name)) return SiteLink{site, SiteLink::Player, std::string(name)};
  return bad_request(
      fmt::format("\"{}\" is no user name on {}: those have letters, digits, _ and -.",
                  excerpt(text), title_of(site)));
}

Result<std::optional<SiteLink>> link_in(const GamesToImport& given, const LibraryUser& user) {
  if (!given.lichess.empty()) return player_on(ChessSite::Lichess, given.lichess);
  if (!given.chesscom.empty()) return player_on(ChessSite::ChessCom, given.chesscom);
  if (given.url.empty() && user.accounts.empty())
    return bad_request("Give pgn, lichess, chesscom or url.");
  std::optional<SiteLink> link = SiteLink::read(given.url);
  if (link || given.url.empty()) return link;
  return bad_request(fmt::format(
      "\"{}\" is not the address of a game, a study or a player on lichess.org or chess.com.",
      excerpt(given.url)));
}

/// A link to a player is more likely an opponent's than the user's second account on that site.
std::string user_beside(const SiteLink& link, const LibraryUser& user) {
  const SiteAccount* linked = user.account(link.site, link.id);
  if (link.kind != SiteLink::Player || (linked != nullptr && linked->is_own)) return "";
  for (const SiteAccount& known : user.accounts) {
    if (known.site == link.site && known.is_own) return known.name;
  }
  return "";
}

Task<GameImportReport> download_games(Library& library, Call& call, const GamesToImport& given) {
  const SharedCollection games = co_await library.open(call);
  const std::string player(trim(given.player));
  Downloads::Order order{co_await link_in(given, games->user()), player};
  if (player.empty() && !given.url.empty()) order.player = user_beside(*order.link, games->user());
  Downloads::Progress progress;
  if (given.cancel) {
    progress = co_await library.downloads.cancel(*games, order);
  } else {
    const SharedBook book = co_await library.book();
    progress =
        co_await library.downloads.follow(games, book, order, call.patience(given.timeout_seconds));
  }
  const auto& [state, counts, date, paused_by, problem] = progress;
  if (state == ImportState::Failed && counts.added + counts.known == 0) co_return fail(problem);
  // An account's own name is the user's only on its site.
  const bool is_account = order.link && order.link->kind == SiteLink::Player &&
                          equals_ignoring_case(order.link->id, player);
  if (!player.empty() && !is_account) co_await name_user(*games, player);
  GameImportReport report{counts, state, date, paused_by};
  if (state == ImportState::Running)
    report.message = "Still downloading. The games so far can be used. Call again to follow it.";
  if (state == ImportState::Failed)
    report.message =
        problem.message + " The games so far are kept, and the next import goes on from them.";
  co_return with_totals(report, *games);
}

Task<GameImportReport> import_games(Library& library, Call& call, const GamesToImport& given) {
  const std::array sources = {&given.pgn, &given.lichess, &given.chesscom, &given.url};
  if (std::count_if(sources.begin(), sources.end(), [](auto* text) { return !text->empty(); }) > 1)
    co_return bad_request("Give one of pgn, lichess, chesscom and url.");
  if (given.pgn.empty()) co_return co_await download_games(library, call, given);
  PgnImport import{.player = std::string(trim(given.player))};
  co_return co_await import.feed(library, call, given.pgn, true);
}

/// Its text is the call's attachment.
struct PieceOfGames {
  std::string player;
  bool first = false;
  bool last = false;

  void list(Fields& fields) {
    fields("player", player, rule::kPlayerName);
    fields("first", first);
    fields("last", last);
  }
};

Task<GameImportReport> import_piece_of_games(Library& library, Call& call,
                                             const PieceOfGames& given) {
  // The tab is without it meanwhile, so that no two threads ever share it.
  PgnImport import = std::exchange(call.tab->state<PgnImport>(), {});
  if (given.first) import = {.player = std::string(trim(given.player))};
  GameImportReport report = co_await import.feed(library, call, call.attachment, given.last);
  if (!given.last) call.tab->state<PgnImport>() = std::move(import);
  co_return report;
}

/// A game that the person has played on a relay, which is another core's table.
struct GameFromRelay {
  std::string pgn;
  std::optional<Color> side;
  Milliseconds played_at = 0;

  void list(Fields& fields) {
    fields("pgn", pgn, rule::kDocument.required());
    fields("side", side);
    fields("playedAt", played_at);
  }
};

Task<GameCounts> add_game_from_relay(Library& library, Call& call, const GameFromRelay& given) {
  const SharedCollection games = co_await library.open(call);
  const OpeningBook& book = *co_await library.book();
  const IncomingGame played =
      IncomingGame::played(co_await read_own_pgn(given.pgn), book, given.side, given.played_at);
  co_return co_await add_games(*games, book, {played}, IfDeleted::LeaveOut);
}

}  // namespace

void add_game_import_tools(Catalogue& catalogue) {
  catalogue.add_tool(
      {"import_games", kLibrarySets,
       "Keep games in the user's library: all of an account on Lichess or Chess.com, a game or "
       "study by its link, or PGN. A game is stored once, and a later call fetches only what is "
       "new. With no arguments, syncs the known accounts.",
       import_games, Tool::Fetches});
  catalogue.add_control({"library.import", import_piece_of_games});
  catalogue.add_control({"library.addPlayed", add_game_from_relay});
}

}  // namespace rookery
