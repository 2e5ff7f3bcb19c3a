#include "study/exercises/lessons.hpp"

#include <fmt/format.h>

#include "notation/fen.hpp"
#include "study/exercises/concepts.hpp"

namespace rookery {
namespace {

std::string players_of(Dictionary<std::string> tags) {
  const auto name = [&](std::string_view side) { return tags[side].empty() ? "?" : tags[side]; };
  const std::string white = name("White");
  const std::string black = name("Black");
  return white == "?" && black == "?" ? "Your game" : fmt::format("{} – {}", white, black);
}

}  // namespace

std::string assignment_id(const Position& position, ExerciseKind kind) {
  return fmt::format("{}:{}", name_of(kind), key_digest('p', position_key(position)).substr(1, 12));
}

Assignment assignment_after(const Line& line, ExerciseKind kind) {
  Assignment assignment;
  assignment.id = assignment_id(line.position(), kind);
  assignment.kind = kind;
  assignment.fen = to_exact_fen(line.start());
  assignment.moves = moves_text(line.start(), line.moves());
  return assignment;
}

Result<Assignment> lesson_of(const ReviewView& review, std::size_t index, std::string job_id) {
  const Result<Line> game = review.line();
  if (!game) return fail(game.error());
  if (index >= review.moves.size() || !review.moves[index].evidence)
    return conflict("The game's review has changed. Try again.");
  const ReviewedMoveView& move = review.moves[index];
  const Texts& missed = move.evidence->best_motifs;
  const Texts& allowed = move.evidence->refutation_motifs;
  Assignment lesson = assignment_after(game->prefix(index), ExerciseKind::Lesson);
  lesson.source = kOwnGames;
  lesson.review = std::move(job_id);
  lesson.solution = join(move.evidence->best_pv_san, " ");
  lesson.title = fmt::format("{}, move {}", players_of(review.summary.tags),
                             move.number.substr(0, move.number.find('.')));
  lesson.prompt = fmt::format(
      "The game went {} {}, which was {} {}. Find a better move.", move.number, move.san,
      move.classification == Classification::Inaccuracy ? "an" : "a", name_of(move.classification));
  if (missed.empty() && !allowed.empty()) {
    lesson.idea = fmt::format("The game's move ran into a tactic: {}. Find one that does not.",
                              to_lower(concept_name(allowed[0])));
  }
  lesson.explanation = move.remarks.why.value_or("") + ".";
  lesson.concepts =
      fmt::format("{} {}", join(missed.empty() ? allowed : missed, " "), name_of(move.phase));
  return lesson;
}

bool LessonPicker::wants_more() const {
  constexpr std::size_t kMostPassedOver = 20;
  return avoidable_.size() < limit_ && avoidable_.size() + hard_.size() < limit_ + kMostPassedOver;
}

Task<> LessonPicker::offer(const ReviewView& review, std::size_t index, std::string job_id) {
  Assignment lesson = co_await lesson_of(review, index, std::move(job_id));
  const Line game = co_await review.line();
  const std::optional<Difficulty> difficulty = co_await advice_.difficulty_of(review, game, index);
  (!difficulty || difficulty->is_avoidable() ? avoidable_ : hard_).push_back(std::move(lesson));
}

std::vector<Assignment> LessonPicker::picked() const {
  std::vector<Assignment> lessons = avoidable_;
  lessons.insert(lessons.end(), hard_.begin(), hard_.end());
  lessons.resize(std::min(lessons.size(), limit_));
  return lessons;
}

Task<std::vector<Assignment>> lessons_of(const ReviewView& review, const LessonOrder& order,
                                         const PersonalAdvice& advice, std::string job_id) {
  std::multimap<Classification, std::size_t, std::greater<>> worst_first;
  for (std::size_t index = 0; index < review.moves.size(); ++index) {
    const ReviewedMoveView& move = review.moves[index];
    if (move.evidence && move.classification >= order.least &&
        (!order.side || move.color == order.side))
      worst_first.emplace(move.classification, index);
  }
  LessonPicker picker(advice, order.limit);
  for (auto error = worst_first.begin(); error != worst_first.end() && picker.wants_more(); ++error)
    co_await picker.offer(review, error->second, job_id);
  co_return picker.picked();
}

Task<GameLessons> add_lessons(LearnerContext& context, const std::vector<Assignment>& lessons) {
  GameLessons made;
  std::map<std::string, int> lessons_by_theme;
  for (const Assignment& lesson : lessons) {
    const std::string fen = to_fen((co_await lesson.setting()).position());
    const Texts concepts = concepts_in(lesson.concepts);
    const bool is_new = co_await keep_assignment(context, lesson);
    if (is_new) {
      Card card{context.learner.name, lesson.id, lesson.kind, join(concepts, " ")};
      card.due = context.today();
      // Cards that are due together come in this order.
      card.changed_at = context.now + made.added++;
      context.put(key_of(card), record_text(card));
    }
    for (const std::string& theme : concepts) ++lessons_by_theme[theme];
    made.lessons.push_back({lesson.id, fen, lesson.title, is_new});
  }
  if (made.added > 0) context.save_learner();
  for (const auto& [theme, count] : lessons_by_theme) {
    if (count > 1 && !from_name<Phase>(theme)) made.themes.push_back(theme);
  }
  co_return made;
}

Assignment position_assignment(const Line& line, const PositionAnalysis& analysis) {
  const RankedLine& best = analysis.lines[0];
  Assignment assignment = assignment_after(line, ExerciseKind::Position);
  assignment.source = analysis.engine.name;
  assignment.solution = join(best.line.pv_san, " ");
  assignment.title = fmt::format("{} to move", title_of(line.position().turn()));
  assignment.prompt = kUsualPrompt;
  assignment.explanation =
      fmt::format("The engine gives {} for {}.", best.score.display, best.move.san);
  assignment.concepts = best.line.motifs.empty() ? "positionalPlay" : join(best.line.motifs, " ");
  return assignment;
}

Task<bool> keep_assignment(LearnerContext& context, Assignment assignment) {
  const std::string key = context.key(KeySpace::Lessons, assignment.id);
  if (!(co_await context.get(key)).empty()) co_return false;
  assignment.learner = context.learner.name;
  context.put(key, record_text(assignment));
  co_return true;
}

}  // namespace rookery
