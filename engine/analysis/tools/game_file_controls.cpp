// The page's controls for looking through a file of games.

#include <fmt/format.h>

#include "analysis/board/board_tab.hpp"
#include "analysis/tools/parts.hpp"
#include "base/folding.hpp"
#include "base/text.hpp"

namespace rookery {
namespace {

Result<const GameFile*> open_file(const Call& call) {
  if (const GameFile* file = call.tab->state<BoardTab>().file.get()) return file;
  return conflict("No file is open.");
}

/// The piece itself is the call's attachment.
struct FilePiece {
  bool first = false;
  bool last = false;

  ROOKERY_FIELDS(first, last)
};

struct FileProgress {
  std::size_t games;
  std::string player;

  ROOKERY_FIELDS(games, player)
};

Task<FileProgress> read_game_file(Analyzer& /*analyzer*/, Call& call, const FilePiece& given) {
  auto& tab = call.tab->state<BoardTab>();
  std::shared_ptr<GameFile>& file = tab.incoming_file;
  if (!file || given.first) file = std::make_shared<GameFile>();
  const Result<> fed = file->feed(call.attachment, given.last);
  if (!file->games().empty()) tab.file = file;
  co_await fed;
  co_return {file->games().size(), file->usual_player()};
}

struct FileQuery {
  std::string words;
  std::size_t offset = 0;

  void list(Fields& fields) {
    fields("words", words, rule::text(255));
    fields("offset", offset, rule::between(0, 1e9));
  }
};

struct FilePage {
  struct Row {
    std::size_t game;
    std::string white;
    std::string black;
    std::string result;
    std::string occasion;
    std::string fault;

    ROOKERY_FIELDS(game, white, black, result, occasion, fault)
  };

  std::size_t matches = 0;
  std::size_t offset;
  std::size_t page_size = 50;
  std::vector<Row> rows;

  ROOKERY_FIELDS(matches, offset, page_size, rows)
};

Task<FilePage> list_game_file(Analyzer& /*analyzer*/, Call& call, const FileQuery& given) {
  const auto& games = (co_await open_file(call))->games();
  FilePage page{.offset = given.offset};
  for (std::size_t index = 0; index < games.size(); ++index) {
    const GameFile::Entry& game = games[index];
    if (game.matches(given.words) && page.matches++ >= given.offset &&
        page.rows.size() < page.page_size)
      page.rows.push_back(
          {index + 1, game.white, game.black, game.result, game.occasion, game.fault});
  }
  co_return page;
}

struct GameInFile {
  std::size_t game;

  void list(Fields& fields) { fields("game", game, rule::between(1, 1e9).required()); }
};

Task<AnalysisPlace> pick_game(Analyzer& /*analyzer*/, Call& call, const GameInFile& given) {
  const auto& games = (co_await open_file(call))->games();
  if (given.game > games.size()) co_return bad_request("The file has no such game.");
  const GameFile::Entry& entry = games[given.game - 1];
  auto game = game_to_show(call, entry.pgn);
  if (!game) co_return entry.fault.empty() ? fail(game.error()) : bad_request(entry.fault);
  if (game->warnings.empty() && !entry.warnings.empty()) call.warn(entry.warnings);
  if (!entry.fault.empty()) call.warn(entry.fault + " The moves before it are shown.");
  AnalysisBoard& board = call.tab->state<BoardTab>().board;
  co_await board.edit(AnalysisBoard::Editor::Person,
                      [&] { return board.load(std::move(*game)), Result<>(); });
  co_return show_analysis_board(call);
}

struct PlayerInFile {
  std::string player;

  void list(Fields& fields) { fields("player", player, rule::kPlayerName.required()); }
};

struct PlayersGames {
  std::string pgn;
  /// Each game's place in the file.
  std::vector<std::size_t> numbers;
  Texts left_out;

  ROOKERY_FIELDS(pgn, numbers, left_out)
};

Task<PlayersGames> choose_players_games(Analyzer& /*analyzer*/, Call& call,
                                        const PlayerInFile& given) {
  const auto& games = (co_await open_file(call))->games();
  const std::string_view player = trim(given.player);
  const std::string key = name_key(player);
  PlayersGames chosen;
  for (std::size_t index = 0; index < games.size(); ++index) {
    const GameFile::Entry& game = games[index];
    if (name_key(game.white) != key && name_key(game.black) != key) continue;
    if (!game.fault.empty() || !game.has_moves) {
      chosen.left_out.push_back(
          fmt::format("Game {} {}", index + 1,
                      game.fault.empty() ? "has no moves." : "cannot be read. " + game.fault));
      continue;
    }
    if (chosen.numbers.size() == kMostGamesInAJob ||
        chosen.pgn.size() + game.pgn.size() >= limits::kDocumentBytes) {
      call.warn(
          fmt::format("The report covers the first {} of these games.", chosen.numbers.size()));
      break;
    }
    chosen.pgn += game.pgn + "\n";
    chosen.numbers.push_back(index + 1);
  }
  if (chosen.numbers.empty() && !chosen.left_out.empty()) co_return bad_request(chosen.left_out[0]);
  if (chosen.numbers.empty())
    co_return bad_request(fmt::format("No game names \"{}\" as White or Black.", player));
  co_return chosen;
}

}  // namespace

void add_game_file_controls(Catalogue& catalogue) {
  catalogue.add_control({"analysis.readFile", read_game_file});
  catalogue.add_control({"analysis.listFile", list_game_file});
  catalogue.add_control({"analysis.pickGame", pick_game});
  catalogue.add_control({"analysis.playersGames", choose_players_games});
}

}  // namespace rookery
