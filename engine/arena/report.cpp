#include "arena/report.hpp"

#include <cmath>

#include "base/text.hpp"
#include "fields/json_fields.hpp"
#include "players/transcript.hpp"
#include "review/evaluation.hpp"

namespace rookery {
namespace {

void add_verdict(ReportedMove& move, const JudgedMove& judged) {
  move.classification = judged.classification;
  move.better = judged.better;
  move.evaluation = Evaluation(judged.for_white, White).display();
  move.chances = std::round(100 * winning_chances(judged.for_white)) / 100;
  move.false_claims = judged.false_claims;
}

std::vector<ReportedMove> reported_moves(const Game& game,
                                         const std::optional<JudgedGame>& judged) {
  const BoardFrames frames = game.board().frames(false);
  const std::size_t unjudged = frames.moves.size() - (judged ? judged->moves.size() : 0);
  std::vector<ReportedMove> moves;
  for (std::size_t ply = 0; ply < frames.moves.size(); ++ply) {
    const MoveFrame& frame = frames.moves[ply];
    const MoveRecord& record = game.record().moves[ply];
    ReportedMove& move =
        moves.emplace_back(ReportedMove{frame.number, record.color, record.san, frame.from,
                                        frame.to, frame.after.fen, record.comment});
    if (record.usage && record.usage->illegal_tries > 0)
      move.illegal_tries = record.usage->illegal_tries;
    if (ply >= unjudged) add_verdict(move, judged->moves[ply - unjudged]);
  }
  return moves;
}

}  // namespace

Task<ArenaReport> report_for(const Principal& who, const Arena& arena) {
  ArenaReport report{view_for(who, arena)};
  const std::vector<EndedGame> endings = ended_games(arena, 0, arena.games_ended());
  for (const EndedGame& ending : endings) {
    const Live live = co_await arena.play().table().open(ending.id);
    const std::optional<JudgedGame> judged = co_await arena.reviews().stored(ending.round - 1);
    report.games.push_back(
        {ending, live->game().record().rules.start_fen, reported_moves(live->game(), judged)});
  }
  co_return report;
}

Task<std::string> report_html(const Principal& who, const Arena& arena, std::string_view page) {
  constexpr std::string_view kPlace = "\"The report goes here.\"";
  const std::size_t place = page.find(kPlace);
  if (place == std::string_view::npos)
    co_return fail("unavailable", "This program was built without its page, and so has no report.");
  const ArenaReport report = co_await report_for(who, arena);
  // With no "<" in it, no name or comment can end its script element.
  co_return std::string(page).replace(place, kPlace.size(),
                                      replace_all(json_text(report), "<", "\\u003c"));
}

Task<> write_pgn(const Arena& arena, WritePiece write) {
  co_await require_chess(arena.plan().variant());
  const std::vector<EndedGame> endings = ended_games(arena, 0, arena.games_ended());
  for (const EndedGame& ending : endings) {
    const Live live = co_await arena.play().table().open(ending.id);
    const std::string pgn = co_await arena.play().pgn_of(live->state(), true);
    co_await write(pgn + "\n");
  }
}

Task<> write_transcripts(const Principal& who, const Arena& arena, WritePiece write) {
  Texts ids;
  for (const auto& entry : arena.tournament().entries())
    ids.push_back(arena.plan().id_of_game(entry.first));
  for (const std::string& id : ids) {
    const std::string lines = co_await transcript_lines(arena.play().host().store, id, who);
    co_await write(lines);
  }
}

}  // namespace rookery
