#include "play/game/game_pgn.hpp"

#include <algorithm>
#include <ctime>

#include <fmt/format.h>

#include "insight/opening_book.hpp"
#include "notation/pgn_commands.hpp"
#include "notation/pgn_writer.hpp"

namespace rookery {
namespace {

/// In the time zone of the browser, or of the relay's machine.
std::string local_date(Milliseconds time) {
  const auto seconds = std::time_t(time / 1000);
  std::tm date{};
#ifdef _WIN32
  localtime_s(&date, &seconds);
#else
  localtime_r(&seconds, &date);
#endif
  return fmt::format("{}.{:02}.{:02}", date.tm_year + 1900, date.tm_mon + 1, date.tm_mday);
}

/// The most help that an agent had for this side; a seat may change hands and settings mid-game.
std::optional<Assistance> most_assistance(const Game& game, Color side) {
  std::optional<Assistance> most;
  if (game.seat(side).is_briefed()) most = game.seat(side).assistance;
  for (const MoveRecord& move : game.record().moves) {
    if (move.color == side) most = std::max(most, move.assistance);
  }
  return most;
}

std::vector<PgnTag> tags_of(const Game& game) {
  const GameRecord& record = game.record();
  std::vector<PgnTag> tags = {
      {"Event", record.fixture ? record.fixture->arena_name : "Rookery game"},
      {"Site", record.id},
      {"Date", local_date(record.created_at)},
      {"Round", record.fixture ? std::to_string(record.fixture->round) : "-"},
      {"White", game.seat(White).display_name()},
      {"Black", game.seat(Black).display_name()},
      {"Result", std::string(result_of(record.outcome))}};
  for (const Color side : kColors) {
    if (const auto& rating = game.seat(side).rating)
      tags.push_back({fmt::format("{}Elo", title_of(side)), std::to_string(*rating)});
  }
  if (record.outcome)
    tags.push_back({"Termination", std::string(name_of(record.outcome->termination))});
  if (const auto& control = record.rules.time_control) {
    tags.push_back(
        {"TimeControl", fmt::format("{}+{}", control->initial / 1000, control->increment / 1000)});
  }
  for (const Color side : kColors) {
    if (const auto assistance = most_assistance(game, side)) {
      tags.push_back(
          {fmt::format("{}Assistance", title_of(side)), std::string(name_of(*assistance))});
    }
  }
  return tags;
}

/// A note must neither end its comment nor pass for a command such as [%clk].
std::string as_plain_comment(std::string note) {
  std::replace(note.begin(), note.end(), '{', '(');
  std::replace(note.begin(), note.end(), '}', ')');
  for (std::size_t at = 0; (at = note.find("[%", at)) != std::string::npos;) note.insert(++at, " ");
  return note;
}

}  // namespace

bool is_by_another_model(const Game& game, const MoveRecord& move) {
  // An API may answer with the dated name behind an alias.
  const auto& own = game.seat(move.color).external;
  return own && !move.model.empty() && !move.model.starts_with(own->model);
}

Result<std::string> game_to_pgn(const Game& game, bool annotations, const OpeningBook* openings) {
  if (const auto chess = game.require_chess(); !chess) return fail(chess.error());
  const Line& line = *game.board().chess();
  PgnGame pgn;
  pgn.tags = tags_of(game);
  pgn.start = line.start();
  pgn.result = result_of(game.record().outcome);
  MoveTree::Node node = MoveTree::kRoot;
  for (std::size_t ply = 0; ply < line.moves().size(); ++ply) {
    node = pgn.tree.add(node, line.moves()[ply]);
    if (!annotations) continue;
    const MoveRecord& move = game.record().moves[ply];
    if (!move.comment.empty())
      pgn.tree.edit_notes(node).comments.push_back(as_plain_comment(move.comment));
    if (is_by_another_model(game, move))
      pgn.tree.edit_notes(node).comments.push_back(as_plain_comment("Answered by " + move.model));
    if (move.time_left)
      pgn.tree.edit_notes(node).comments.push_back(clock_command(*move.time_left));
  }
  if (openings != nullptr) openings->label(pgn);
  return write_pgn(pgn);
}

}  // namespace rookery
