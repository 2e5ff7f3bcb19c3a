// The page's own controls for looking through a file of games.

#include <fmt/core.h>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "toolbox/analysis_board_tools.hpp"
#include "toolbox/desk.hpp"
#include "toolbox/laboratory.hpp"

namespace rookery {
namespace {

constexpr std::size_t kGamesAPage = 50;

const GameFile* open_file(Call& call) {
  const GameFile* file = call.services.desk.game_file.get();
  if (file == nullptr) call.refuse(conflict("No file is open."));
  return file;
}

void read_file(const CallPtr& call) {
  Desk& desk = call->services.desk;
  std::shared_ptr<GameFile>& file = desk.incoming_file;
  if (!file || call->arguments.flag("first") == true) file = std::make_shared<GameFile>();
  const auto fed = file->feed(call->caller.attachment, call->arguments.flag("last") == true);
  if (!file->games().empty()) desk.game_file = file;
  if (!fed) return call->refuse(fed.error());
  call->reply({{"games", file->games().size()}, {"player", file->usual_player()}});
}

void list_file(const CallPtr& call) {
  const GameFile* file = open_file(*call);
  if (file == nullptr) return;
  const auto offset = std::size_t(call->arguments.integer("offset").value_or(0));
  Json rows = Json::array();
  std::size_t matches = 0;
  for (std::size_t index = 0; index < file->games().size(); ++index) {
    const GameFile::Entry& game = file->games()[index];
    if (!game.matches(call->arguments.text("words")) || matches++ < offset) continue;
    if (rows.size() == kGamesAPage) continue;
    rows.push_back({{"game", index + 1},
                    {"white", game.white},
                    {"black", game.black},
                    {"result", game.result},
                    {"occasion", game.occasion},
                    {"fault", game.fault}});
  }
  call->reply(
      {{"matches", matches}, {"offset", offset}, {"pageSize", kGamesAPage}, {"rows", rows}});
}

void pick_game(const CallPtr& call) {
  const GameFile* file = open_file(*call);
  if (file == nullptr) return;
  const auto number = std::size_t(*call->arguments.integer("game"));
  if (number > file->games().size()) return call->refuse(bad_request("The file has no such game."));
  const GameFile::Entry& entry = file->games()[number - 1];
  auto game = game_to_show(*call, entry.pgn);
  if (game && game->warnings.empty() && !entry.warnings.empty()) call->warn(entry.warnings);
  if (!game)
    return call->refuse(entry.fault.empty() ? game.error() : Failure{"bad_request", entry.fault});
  if (!entry.fault.empty()) call->warn(entry.fault + " The moves before it are shown.");
  AnalysisBoard& board = call->services.desk.analysis_board;
  const Result<> loaded = board.edit(AnalysisBoard::Editor::Person, [&] {
    board.load(std::move(*game));
    return Result<>();
  });
  loaded ? show_analysis_board(*call) : call->refuse(loaded.error());
}

/// The reply's `numbers` give each reviewed game's place in the file.
void choose_players_games(const CallPtr& call) {
  const GameFile* file = open_file(*call);
  if (file == nullptr) return;
  const std::string_view player = trim(call->arguments.text("player"));
  std::string pgn;
  std::vector<std::size_t> numbers;
  for (std::size_t index = 0; index < file->games().size(); ++index) {
    const GameFile::Entry& game = file->games()[index];
    const bool is_theirs =
        equals_ignoring_case(game.white, player) || equals_ignoring_case(game.black, player);
    if (!is_theirs || !game.fault.empty()) continue;
    if (numbers.size() == kMostGamesInAJob ||
        pgn.size() + game.pgn.size() >= limits::kDocumentBytes) {
      call->warn(fmt::format("The report covers the first {} of these games.", numbers.size()));
      break;
    }
    pgn += game.pgn + "\n";
    numbers.push_back(index + 1);
  }
  if (numbers.empty())
    return call->refuse(
        bad_request(fmt::format("No game names \"{}\" as White or Black.", player)));
  call->reply({{"pgn", pgn}, {"numbers", numbers}});
}

}  // namespace

void add_game_file_tools(std::vector<Tool>& tools) {
  using namespace parameter;
  const ControlAdder add{tools, ToolSet::Desk};
  add("desk_read_file", {flag("first", ""), flag("last", "")}, read_file);
  add("desk_list_file", {text("words", 255, ""), integer("offset", 0, 1e9, "")}, list_file);
  add("desk_pick_game", {integer("game", 1, 1e9, "").required()}, pick_game);
  add("desk_players_games", {text("player", 255, "").required()}, choose_players_games);
}

}  // namespace rookery
