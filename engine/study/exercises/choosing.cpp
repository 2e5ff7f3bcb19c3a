#include "study/exercises/choosing.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "study/exercises/puzzles.hpp"
#include "study/openings/repertoire.hpp"

namespace rookery {
namespace {

auto no_assignment(std::string message) {
  return fail("not_found", std::move(message));
}

Task<std::optional<Assignment>> find_assignment(LearnerContext& context, const std::string& id) {
  if (auto drill = co_await find_drill(context, id)) co_return drill;
  const std::string own = co_await context.get(context.key(KeySpace::Lessons, id));
  if (!own.empty()) co_return record_in<Assignment>(own);
  for (const Assignment& step : context.starter.guided_steps) {
    if (step.id == id) co_return step;
  }
  const std::string prefix = puzzle_item("");
  co_return co_await find_puzzle(context, id.starts_with(prefix) ? id.substr(prefix.size()) : id);
}

bool fits(const Card& card, const AssignmentQuery& query) {
  const std::vector<std::string_view> concepts = split_words(card.concepts);
  return (!query.kind || card.kind == query.kind) &&
         (!query.side || card.kind != ExerciseKind::Drill ||
          is_drill_for(card.item, *query.side)) &&
         (query.theme.empty() || std::count(concepts.begin(), concepts.end(), query.theme) > 0);
}

/// The one that is due soonest, if that is by `last_day`.
Task<std::optional<Assignment>> next_review(LearnerContext& context, const AssignmentQuery& query,
                                            Day last_day) {
  const auto items_due = [query, last_day](const Store::Pages& pages) {
    Texts items;
    for (const Card& card : cards_by_due(pages[0])) {
      if (card.due <= last_day && fits(card, query)) items.push_back(card.item);
    }
    return items;
  };
  const Texts items = co_await context.summarize({context.range(KeySpace::Cards)}, items_due);
  for (const std::string& item : items) {
    if (auto assignment = co_await find_assignment(context, item)) co_return assignment;
  }
  co_return std::nullopt;
}

/// The first step that is new; once all have been met, the first again.
Task<Assignment> guided_step(LearnerContext& context, std::string_view topic) {
  std::vector<const Assignment*> steps;
  Texts cards;
  Texts topics;
  for (const Assignment& step : context.starter.guided_steps) {
    if (step.step == 1) topics.push_back(step.topic);
    if (!topic.empty() && !equals_ignoring_case(step.topic, topic) &&
        !equals_ignoring_case(step.title, topic))
      continue;
    steps.push_back(&step);
    cards.push_back(context.key(KeySpace::Cards, step.id));
  }
  co_await context.fetch(cards);
  for (std::size_t index = 0; index < steps.size(); ++index) {
    if (context.text(cards[index]).empty()) co_return *steps[index];
  }
  if (!steps.empty()) co_return *steps[0];
  co_return no_assignment(fmt::format("There is no topic \"{}\". The topics are {}.",
                                      excerpt(topic), join(topics, ", ")));
}

Task<Assignment> new_puzzle(LearnerContext& context, const AssignmentQuery& query) {
  const PuzzleQuery wanted{
      query.theme, query.rating.value_or(int(std::lround(context.learner.rating().rating))),
      query.least_rating.value_or(0), query.most_rating.value_or(kHighestRating)};
  if (wanted.least > wanted.most) co_return bad_request("min_rating is above max_rating.");
  if (auto puzzle = co_await pick_puzzle(context, wanted)) co_return std::move(*puzzle);
  co_return no_assignment(fmt::format(
      "No puzzle {}is rated from {} to {}. Try another theme, or import more.",
      query.theme.empty() ? "" : fmt::format("with the theme \"{}\" ", excerpt(query.theme)),
      wanted.least, wanted.most));
}

Task<Assignment> ahead_of_schedule(LearnerContext& context, const AssignmentQuery& query) {
  if (query.kind == ExerciseKind::Drill) {
    if (auto drill = co_await new_drill(context, query.side)) co_return std::move(*drill);
  }
  if (auto early = co_await next_review(context, query, kLastDay)) co_return std::move(*early);
  if (query.kind == ExerciseKind::Lesson) co_return co_await guided_step(context, "");
  co_return no_assignment(query.kind == ExerciseKind::Drill
                              ? "There is no repertoire to drill. Import one as PGN first."
                              : "No position has been set yet. Give its FEN.");
}

}  // namespace

Task<Assignment> choose_assignment(LearnerContext& context, const AssignmentQuery& query) {
  if (!query.id.empty()) {
    if (auto named = co_await find_assignment(context, query.id)) co_return std::move(*named);
    co_return no_assignment(fmt::format("Nothing to solve has the id \"{}\".", excerpt(query.id)));
  }
  if (!query.topic.empty()) co_return co_await guided_step(context, query.topic);
  const bool wants_puzzle =
      query.kind ? query.kind == ExerciseKind::Puzzle
                 : !query.theme.empty() || query.rating || query.least_rating || query.most_rating;
  if (query.only_due || !wants_puzzle) {
    if (auto due = co_await next_review(context, query, context.today())) co_return std::move(*due);
    if (query.only_due) co_return no_assignment("Nothing is due today.");
  }
  if (wants_puzzle || !query.kind) co_return co_await new_puzzle(context, query);
  co_return co_await ahead_of_schedule(context, query);
}

std::vector<Card> cards_by_due(const std::vector<StoreEntry>& entries) {
  std::vector<Card> cards = records_in<Card>(entries);
  std::stable_sort(cards.begin(), cards.end(), [](const Card& one, const Card& other) {
    return std::pair(one.due, one.changed_at) < std::pair(other.due, other.changed_at);
  });
  return cards;
}

}  // namespace rookery
