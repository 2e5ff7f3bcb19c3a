#include "study/exercises/choosing.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "notation/fen.hpp"
#include "study/endings/play_out.hpp"
#include "study/exercises/finding.hpp"
#include "study/exercises/lessons.hpp"
#include "study/exercises/own_games.hpp"
#include "study/exercises/puzzles.hpp"
#include "study/repertoire/drills.hpp"
#include "study/repertoire/keys.hpp"

namespace rookery {
namespace {

auto no_assignment(std::string message) {
  return fail("not_found", std::move(message));
}

bool fits(const Card& card, const AssignmentQuery& query) {
  const std::vector<std::string_view> concepts = split_words(card.concepts);
  return (!query.kind || card.kind == query.kind) &&
         (query.theme.empty() || std::count(concepts.begin(), concepts.end(), query.theme) > 0);
}

/// Answers one query.
struct Chooser {
  Study& study;
  Call& call;
  LearnerContext& context;
  const AssignmentQuery& query;
  Texts set_today;

  Task<Assignment> choose() {
    if (!query.id.empty()) co_return co_await named(query.id);
    if (!query.topic.empty()) co_return co_await guided_step(query.topic);
    if (!query.source.empty()) co_return co_await next_of_set();
    if (query.kind == ExerciseKind::Drill || !query.chapter.empty()) co_return co_await drill();
    const bool wants_puzzle = query.kind ? query.kind == ExerciseKind::Puzzle
                                         : !query.theme.empty() || query.rating ||
                                               query.least_rating || query.most_rating;
    if (query.only_due || !wants_puzzle) {
      if (auto due = co_await next_review(context.today())) co_return std::move(*due);
      if (query.only_due) co_return no_assignment("Nothing is due today.");
    }
    if (wants_puzzle || !query.kind) co_return co_await new_puzzle();
    if (query.kind == ExerciseKind::Ending) {
      if (auto ending = co_await new_ending()) co_return std::move(*ending);
    }
    if (auto early = co_await next_review(kLastDay)) co_return std::move(*early);
    if (query.kind == ExerciseKind::Lesson) co_return co_await guided_step("");
    if (query.kind == ExerciseKind::Ending)
      co_return co_await next_among(ids_of(context.starter.endings));
    co_return no_assignment("No position has been set yet. Give its FEN.");
  }

  Task<Assignment> named(const std::string& id) {
    std::optional<Assignment> found;
    if (!id.starts_with(kDrillPrefix)) {
      found = co_await find_stored(context, id);
    } else if (const auto parsed = parse_fen(id.substr(kDrillPrefix.size()))) {
      found = co_await drill_at(study, context, parsed->position);
    }
    if (found) co_return std::move(*found);
    co_return no_assignment(fmt::format("Nothing to solve has the id \"{}\".", excerpt(id)));
  }

  /// The first that is not solved. Once all are, or all have been set today, they take turns.
  Task<Assignment> next_among(Texts ids) {
    if (ids.empty()) co_return no_assignment("The lessons could not be loaded.");
    if (auto first = co_await first_unsolved(context, ids, set_today)) co_return std::move(*first);
    put_least_recent_first(ids, set_today);
    co_return co_await named(ids[0]);
  }

  Task<Assignment> guided_step(std::string_view topic) {
    Texts steps;
    Texts topics;
    for (const Assignment& step : context.starter.guided_steps) {
      if (step.step == 1) topics.push_back(step.topic);
      if (topic.empty() || equals_ignoring_case(step.topic, topic) ||
          equals_ignoring_case(step.title, topic))
        steps.push_back(step.id);
    }
    if (steps.empty()) {
      co_return no_assignment(fmt::format("There is no topic \"{}\". The topics are {}.",
                                          excerpt(topic), join(topics, ", ")));
    }
    // A step that was left unsolved comes before those that build on it.
    auto unsolved = co_await first_unsolved(context, steps, {});
    if (unsolved && !topic.empty()) co_return std::move(*unsolved);
    co_return co_await next_among(steps);
  }

  Task<Assignment> next_of_set() {
    const Texts ids = co_await ids_in_sets(context, query.source);
    if (!ids.empty()) co_return co_await next_among(ids);
    co_return no_assignment(
        fmt::format("No exercises have been imported from \"{}\".", excerpt(query.source)));
  }

  Task<std::optional<Assignment>> line_with(Need least) {
    const DrillOrder order{query.side, query.chapter, least};
    const std::vector<PickedLine> lines = co_await pick_lines(study, context, order);
    co_return lines.empty() ? std::nullopt : std::optional(lines[0].drill);
  }

  Task<Assignment> drill() {
    if (auto line = co_await line_with(query.only_due ? Need::Due : Need::DoneToday))
      co_return std::move(*line);
    if (query.only_due) co_return no_assignment("Nothing is due today.");
    if (query.chapter.empty())
      co_return no_assignment("There is no repertoire to drill. Import one as PGN, or build one.");
    co_return no_assignment(
        fmt::format("The repertoire has no chapter \"{}\". get_repertoire lists its chapters.",
                    excerpt(query.chapter)));
  }

  /// The one that is due soonest, if that is by `last_day`.
  Task<std::optional<Assignment>> next_review(Day last_day) {
    Texts items;
    for (const Card& card : co_await cards_by_due(context)) {
      // Ahead of their day, guided steps would keep a learner from the steps that are new.
      const bool is_held_back = card.due > context.today() && card.item.starts_with(kGuidedPrefix);
      if (card.due <= last_day && fits(card, query) && !is_held_back) items.push_back(card.item);
    }
    // One that has just been set and is still due has been skipped.
    if (!query.only_due && last_day != kLastDay && !set_today.empty())
      std::erase(items, set_today.back());
    put_least_recent_first(items, set_today);
    bool has_tried_drills = false;
    for (const std::string& item : items) {
      std::optional<Assignment> found;
      if (!item.starts_with(kDrillPrefix)) {
        found = co_await find_stored(context, item);
      } else if (!std::exchange(has_tried_drills, true)) {
        found = co_await line_with(Need::Due);
      }
      if (found) co_return found;
    }
    co_return std::nullopt;
  }

  Task<Assignment> new_puzzle() {
    const PuzzleQuery wanted{
        query.theme, query.rating.value_or(int(std::lround(context.learner.rating().rating))),
        query.least_rating.value_or(0), query.most_rating.value_or(kHighestRating), set_today};
    if (wanted.least > wanted.most) co_return bad_request("min_rating is above max_rating.");
    if (auto puzzle = co_await pick_puzzle(context, wanted)) co_return std::move(*puzzle);
    co_return no_assignment(fmt::format(
        "No puzzle {}is rated from {} to {}. Try another theme, or import more.",
        query.theme.empty() ? "" : fmt::format("with the theme \"{}\" ", excerpt(query.theme)),
        wanted.least, wanted.most));
  }

  Task<std::optional<Assignment>> new_ending() {
    if (auto own = co_await spoiled_ending(study, call, context, set_today)) co_return own;
    co_return co_await first_unsolved(context, classics_for(context), set_today);
  }
};

}  // namespace

Task<Assignment> choose_assignment(Study& study, Call& call, LearnerContext& context,
                                   const AssignmentQuery& query) {
  Chooser chooser{study, call, context, query, co_await items_set_today(context)};
  co_return co_await chooser.choose();
}

Texts ids_of(const std::vector<Assignment>& assignments) {
  Texts ids;
  for (const Assignment& assignment : assignments) ids.push_back(assignment.id);
  return ids;
}

Task<std::optional<Assignment>> first_unsolved(LearnerContext& context, const Texts& ids,
                                               const Texts& avoided) {
  Texts keys;
  for (const std::string& id : ids) keys.push_back(context.key(KeySpace::Cards, id));
  co_await context.fetch(keys);
  for (std::size_t index = 0; index < ids.size(); ++index) {
    const auto card = record_in<Card>(context.text(keys[index]));
    if ((card && !card->is_unsolved) || recency_among(avoided, ids[index]) > 0) continue;
    if (auto found = co_await find_stored(context, ids[index])) co_return found;
  }
  co_return std::nullopt;
}

Texts classics_for(const LearnerContext& context) {
  constexpr int kFarBelow = 600;
  const int least = context.learner.profile.strength() - kFarBelow;
  std::vector<Assignment> endings = context.starter.endings;
  const auto suits = [&](const Assignment& ending) { return ending.rating >= least; };
  std::rotate(endings.begin(), std::find_if(endings.begin(), endings.end(), suits), endings.end());
  return ids_of(endings);
}

Task<Exercise> begin_exercise(Study& study, Call& call, LearnerContext& context,
                              Assignment assignment) {
  if (assignment.solution.empty()) co_await find_solution(study, call, assignment);
  co_await assignment.setting();
  if (assignment.is_personal()) co_await keep_assignment(context, assignment);
  co_await note_as_set(context, assignment.id);
  const Exercise exercise{fmt::format("e{:012x}", context.random.next() >> 16),
                          context.learner.name, std::move(assignment)};
  exercise.save(context);
  context.put(context.key(KeySpace::LatestExercise), exercise.id);
  co_return exercise;
}

}  // namespace rookery
