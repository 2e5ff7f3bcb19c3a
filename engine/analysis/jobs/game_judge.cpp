#include "analysis/jobs/game_judge.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "search/uci_text.hpp"

namespace rookery {
namespace {

constexpr Milliseconds kCheckpointInterval = 500;

struct Checkpoint {
  std::string job;
  std::string question;
  Dictionary<Searches::SavedAnswer> answers;

  ROOKERY_FIELDS(job, question, answers)
};

/// The plan and the moves as one text. Tags, notes and variations are no part of it.
std::string question_of(const Searches::Plan& plan, const Position& start,
                        std::span<const Move> moves) {
  return fmt::format("{} chess960 {}; {}; {} moves {}", plan.analyst.identity().digest,
                     start.is_chess960(), uci::go_command({Line(start), plan.budget}),
                     to_fen(start), join(line_to_uci(start, moves), " "));
}

}  // namespace

Task<GameReview> GameJudge::review(const PgnGame& game) const {
  const std::vector<Move> moves = game.moves_played();
  const std::string question = question_of(plan, game.start, moves);
  const std::string id = id_for('s', question);
  Searches searches(plan);
  ReviewProgress progress;
  const auto stored =
      (co_await attempt(archive.get<Checkpoint>(ArchiveKind::Surveys, id))).value_or(std::nullopt);
  if (stored && stored->question == question) {
    searches.restore(stored->answers);
    progress.reused = stored->answers.size();
  }

  std::size_t searches_saved = 0;
  Milliseconds saved_at = clock.now();
  const auto save = [&] {
    if (std::exchange(searches_saved, searches.made()) == searches.made()) return;
    saved_at = clock.now();
    archive.put(ArchiveKind::Surveys, id, Checkpoint{job, question, searches.saved()});
  };
  const Pending saves_at_the_end(save);
  const Pending listening = searches.answered().listen([&] {
    if (clock.now() - saved_at >= kCheckpointInterval) save();
    progress.searches = searches.made();
    on_progress(progress);
  });

  std::vector<Verdict> verdicts(moves.size());
  Line reached(game.start);
  std::size_t begun = 0;
  std::size_t done = 0;
  const auto work = [&]() -> Task<> {
    while (begun < moves.size()) {
      const std::size_t ply = begun++;
      Line before = std::exchange(reached, recent_part(reached.after(moves[ply]), 1));
      verdicts[ply] = co_await judge_move(searches, book, std::move(before), moves[ply]);
      progress.fraction = double(++done) / double(moves.size());
      // From a checkpoint nothing else would wait, and other callers get their turn here.
      co_await sleep_for(clock, 0);
    }
  };
  std::vector<Task<>> workers;
  while (workers.size() < width) workers.push_back(work());
  co_await all_of(std::move(workers));
  on_progress(progress);
  co_return review_of(plan.analyst.identity(), std::move(verdicts));
}

}  // namespace rookery
