#include "analysis/arguments.hpp"

#include <fmt/format.h>

#include "notation/fen.hpp"
#include "notation/move_reader.hpp"
#include "notation/pgn_reader.hpp"
#include "play/play.hpp"

namespace rookery {
namespace {

Result<Line> line_from_fen(Call& call, const std::string& fen, std::optional<Variant> variant) {
  const Result<std::optional<Line>> in_view = line_in_view(call);
  if (fen.empty()) return in_view.map([](const auto& line) { return line.value_or(Line()); });
  const std::optional<Line> shown = in_view.value_or(std::nullopt);
  // Asked about the very position on the board, use the history that led to it too.
  if (shown && !variant && fen == to_fen(shown->position())) return *shown;
  return parse_fen(fen, castling_rules_of(variant)).map([&](const ParsedFen& parsed) {
    call.warn_all(parsed.warnings);
    return Line(parsed.position);
  });
}

Task<Line> line_at(const Call& call, const GamePlace& place) {
  Line game;
  if (!place.game_id.empty()) {
    const PgnGame read =
        co_await read_kept_pgn(call.host, co_await pgn_of_game(call, place.game_id));
    game = Line(read.start);
    for (const Move move : read.moves_played()) game.play(move);
  } else if (call.shown) {
    game = co_await call.shown->whole_game();
  } else if (const Line* shown = OpenGame::of(*call.tab).chess()) {
    game = *shown;
  } else {
    co_return bad_request("ply needs a game_id.");
  }
  const std::size_t plies = game.moves().size();
  if (std::size_t(place.ply.value_or(0)) > plies)
    co_return bad_request(fmt::format("ply is {}, but that game has {}.", *place.ply, plies));
  co_return game.prefix(place.ply.value_or(plies));
}

}  // namespace

void Effort::list_analyst(Fields& fields) {
  fields("analyst", analyst,
         rule::about("See get_capabilities").also("rookery=builtin stockfish=external"));
  fields("reproducible", reproducible, rule::about("Search from an empty hash table"));
}

Task<std::string> pgn_of_game(const Call& call, std::string id, bool to_evaluate) {
  id = game_id_in(id);
  if (auto* library = call.host.services.find<KeptGames>()) {
    if (std::string pgn = co_await library->pgn_of(call, id); !pgn.empty()) co_return pgn;
  }
  Play& play = *call.host.services.find<Play>();
  const GameState game = (co_await play.table().open(id))->state();
  if (to_evaluate && game->require_chess()) co_await require_evaluation(game->shows_evaluation());
  co_return co_await play.pgn_of(game, true);
}

Task<PgnGame> read_kept_pgn(const Host& host, std::string pgn) {
  constexpr std::size_t kLongGameBytes = 100'000;
  Pool* pool = pgn.size() > kLongGameBytes ? host.pool : nullptr;
  co_return co_await offload(pool, [text = std::move(pgn)] { return read_own_pgn(text); });
}

void GamePlace::list(Fields& fields) {
  fields("game_id", game_id, rule::kKeptGame);
  fields("ply", ply, rule::between(0, limits::kGamePlies, "After this many of its half-moves"));
}

Task<Line> LineArguments::start(Call& call) const {
  if (place.is_given() && !fen.empty()) co_return bad_request("fen goes without game_id and ply.");
  if (place.is_given()) co_return co_await line_at(call, place);
  const OpenGame& open = OpenGame::of(*call.tab);
  if (open.live() && !call.shown && fen.empty() && moves.empty())
    co_await open.game().require_chess();
  co_return line_from_fen(call, fen, variant);
}

Task<Line> LineArguments::line(Call& call) const {
  Line line = co_await start(call);
  for (std::size_t index = 0; index < moves.size(); ++index) {
    auto move = read_move(line.position(), moves[index]);
    if (!move) move.error().message += fmt::format(" It is item {} of moves.", index + 1);
    line.play(co_await move);
  }
  co_return line;
}

void LineArguments::list(Fields& fields, std::string_view about_fen) {
  fields("fen", fen, rule::kFen.about(about_fen));
  place.list(fields);
  fields("moves", moves, rule::kLine.about("Played first; SAN or UCI"));
}

}  // namespace rookery
