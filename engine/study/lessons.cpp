#include "study/lessons.hpp"

#include <fmt/core.h>

#include "analysis/archive.hpp"
#include "base/json.hpp"
#include "notation/fen.hpp"
#include "review/game_review.hpp"
#include "study/concepts.hpp"
#include "study/moves.hpp"

namespace rookery {
namespace {

std::string words_of(const Json& list) {
  return join(list.get<std::vector<std::string>>(), " ");
}

Task task_after(const Line& line, ExerciseKind kind) {
  Task task;
  task.id = fmt::format("{}:{}", name_of(kind),
                        key_for('p', position_key(line.position())).substr(1, 12));
  task.kind = kind;
  task.fen = to_exact_fen(line.start());
  task.moves = moves_text(line.start(), line.moves());
  return task;
}

std::string players_of(const Json& review) {
  const Json& tags = review["tags"];
  const std::string white = tags.value("White", "?");
  const std::string black = tags.value("Black", "?");
  return white == "?" && black == "?" ? "Your game" : fmt::format("{} – {}", white, black);
}

Task lesson_of(const Json& review, const Line& game, std::size_t index) {
  const Json& move = review["moves"][index];
  const std::string number = move["number"];
  const std::string missed = words_of(move["bestMotifs"]);
  const std::string allowed = words_of(move["refutationMotifs"]);
  Task task = task_after(game.prefix(index), ExerciseKind::Lesson);
  task.source = "Your own games";
  task.review = review.value("jobId", "");
  task.solution = words_of(move["bestPvSan"]);
  task.title = fmt::format("{}, move {}", players_of(review), number.substr(0, number.find('.')));
  task.prompt = fmt::format(
      "The game went {} {}, which was {} {}. Find a better move.", number, move.value("san", ""),
      move["classification"] == "inaccuracy" ? "an" : "a", move.value("classification", ""));
  if (missed.empty() && !allowed.empty()) {
    task.idea = fmt::format("The game's move ran into a tactic: {}. Find one that does not.",
                            to_lower(concept_name(split_words(allowed)[0])));
  }
  task.explanation = move.value("why", "") + ".";
  task.concepts = (missed.empty() ? allowed : missed) + " " + move.value("phase", "");
  return task;
}

}  // namespace

Result<Line> game_in(const Json& review) {
  const auto rules = rules_of_variant(review["tags"].value("Variant", ""));
  const auto start = parse_fen(review.value("startFen", ""), rules.value_or(CastlingRules::Detect));
  if (!start) return fail(start.error());
  std::string moves;
  for (const Json& move : review["moves"]) moves += move.value("san", "") + " ";
  return continued(Line(start->position), moves);
}

Result<Json> add_game_lessons(Sitting& sitting, const Json& review, const LessonOrder& order) {
  const auto game = game_in(review);
  if (!game) return fail(game.error());
  std::multimap<Classification, std::size_t, std::greater<>> worst_first;
  for (std::size_t index = 0; index < game->moves().size(); ++index) {
    const Json& move = review["moves"][index];
    const auto classification = *from_name<Classification>(move.value("classification", ""));
    if (classification >= order.least && (!order.side || move["color"] == name_of(*order.side)))
      worst_first.emplace(classification, index);
  }
  Json lessons = Json::array();
  std::map<std::string, int> lessons_by_theme;
  int added = 0;
  for (const auto& [classification, index] : worst_first) {
    if (lessons.size() == order.limit) break;
    const Task task = lesson_of(review, *game, index);
    const bool is_new = keep_task(sitting, task);
    if (is_new) {
      Card card{sitting.learner.name, task.id, task.kind, join(concepts_in(task.concepts), " ")};
      card.due = sitting.today();
      // Cards that are due together come in this order.
      card.changed_at = sitting.now + added++;
      sitting.notes.put(key_of(card), record_text(card));
    }
    for (const std::string& theme : concepts_in(task.concepts)) ++lessons_by_theme[theme];
    lessons.push_back({{"id", task.id},
                       {"fen", review["moves"][index]["fenBefore"]},
                       {"title", task.title},
                       {"isNew", is_new}});
  }
  if (added > 0) sitting.save_learner();
  Json themes = Json::array();
  for (const auto& [theme, count] : lessons_by_theme) {
    if (count > 1 && !from_name<Phase>(theme)) themes.push_back(theme);
  }
  return Json{{"lessons", std::move(lessons)}, {"added", added}, {"themes", std::move(themes)}};
}

Task position_task(const Line& line, const Json& analysis) {
  const Json& best = analysis["lines"][0];
  Task task = task_after(line, ExerciseKind::Position);
  task.source = analysis["engine"].value("name", "");
  task.solution = words_of(best["pvSan"]);
  task.title = fmt::format("{} to move", title_of(line.position().turn()));
  task.prompt = "Find the best move.";
  task.explanation =
      fmt::format("The engine gives {} for {}.", best.value("display", ""), best.value("san", ""));
  task.concepts = best["motifs"].empty() ? "positionalPlay" : words_of(best["motifs"]);
  return task;
}

bool keep_task(Sitting& sitting, Task task) {
  const std::string key = sitting.own(Drawer::Lessons, task.id);
  if (!sitting.notes.text(key).empty()) return false;
  task.learner = sitting.learner.name;
  sitting.notes.put(key, record_text(task));
  return true;
}

}  // namespace rookery
