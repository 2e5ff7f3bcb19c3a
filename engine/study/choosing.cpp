#include "study/choosing.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "study/puzzles.hpp"
#include "study/repertoire.hpp"

namespace rookery {
namespace {

auto nothing(std::string message) {
  return fail("not_found", std::move(message));
}

std::optional<Task> find_task(Sitting& sitting, const std::string& id) {
  if (auto drill = find_drill(sitting, id)) return drill;
  if (auto own = sitting.notes.get<Task>(sitting.own(Drawer::Lessons, id))) return own;
  for (const Task& step : sitting.library.guided_lessons()) {
    if (step.id == id) return step;
  }
  const std::string prefix = puzzle_item("");
  const auto puzzle = find_puzzle(sitting, id.starts_with(prefix) ? id.substr(prefix.size()) : id);
  return puzzle ? std::optional(task_of(*puzzle)) : std::nullopt;
}

bool fits(const Card& card, const Wish& wish) {
  const std::vector<std::string_view> concepts = split_words(card.concepts);
  return (!wish.kind || card.kind == wish.kind) &&
         (!wish.side || card.kind != ExerciseKind::Drill || is_drill_for(card.item, *wish.side)) &&
         (wish.theme.empty() || std::count(concepts.begin(), concepts.end(), wish.theme) > 0);
}

/// The one that is due soonest, if that is by `last_day`.
std::optional<Task> next_review(Sitting& sitting, const Wish& wish, Day last_day) {
  for (const Card& card : cards_of(sitting)) {
    if (card.due > last_day) break;
    if (!fits(card, wish)) continue;
    if (auto task = find_task(sitting, card.item); task || !sitting.notes.has_all()) return task;
  }
  return std::nullopt;
}

/// The first step that is new; once all have been met, the first again.
Result<Task> guided_step(Sitting& sitting, std::string_view topic) {
  const Task* first = nullptr;
  const Task* fresh = nullptr;
  std::vector<std::string> topics;
  for (const Task& step : sitting.library.guided_lessons()) {
    if (step.step == 1) topics.push_back(step.topic);
    if (!topic.empty() && !equals_ignoring_case(step.topic, topic) &&
        !equals_ignoring_case(step.title, topic))
      continue;
    const bool is_new = sitting.notes.text(sitting.own(Drawer::Cards, step.id)).empty();
    if (first == nullptr) first = &step;
    if (fresh == nullptr && is_new) fresh = &step;
  }
  if (first != nullptr) return fresh != nullptr ? *fresh : *first;
  return nothing(fmt::format("There is no topic \"{}\". The topics are {}.", excerpt(topic),
                             join(topics, ", ")));
}

Result<Task> new_puzzle(Sitting& sitting, const Wish& wish) {
  const PuzzleWish wanted{wish.theme,
                          wish.rating.value_or(int(std::lround(sitting.learner.rating().rating))),
                          wish.least_rating.value_or(0), wish.most_rating.value_or(kHighestRating)};
  if (wanted.least > wanted.most) return bad_request("min_rating is above max_rating.");
  if (const auto puzzle = pick_puzzle(sitting, wanted)) return task_of(*puzzle);
  return nothing(fmt::format(
      "No puzzle {}is rated from {} to {}. Try another theme, or import more.",
      wish.theme.empty() ? "" : fmt::format("with the theme \"{}\" ", excerpt(wish.theme)),
      wanted.least, wanted.most));
}

Result<Task> ahead_of_schedule(Sitting& sitting, const Wish& wish) {
  if (wish.kind == ExerciseKind::Drill) {
    if (auto drill = new_drill(sitting, wish.side)) return std::move(*drill);
  }
  if (auto early = next_review(sitting, wish, kLastDay)) return std::move(*early);
  if (wish.kind == ExerciseKind::Lesson) return guided_step(sitting, "");
  return nothing(wish.kind == ExerciseKind::Drill
                     ? "There is no repertoire to drill. Import one as PGN first."
                     : "No position has been set yet. Give its FEN.");
}

}  // namespace

Result<Task> choose_task(Sitting& sitting, const Wish& wish) {
  if (!wish.id.empty()) {
    if (auto task = find_task(sitting, wish.id)) return std::move(*task);
    return nothing(fmt::format("Nothing to solve has the id \"{}\".", excerpt(wish.id)));
  }
  if (!wish.topic.empty()) return guided_step(sitting, wish.topic);
  const bool wants_puzzle =
      wish.kind ? wish.kind == ExerciseKind::Puzzle
                : !wish.theme.empty() || wish.rating || wish.least_rating || wish.most_rating;
  if (wish.only_due || !wants_puzzle) {
    if (auto due = next_review(sitting, wish, sitting.today())) return std::move(*due);
    if (wish.only_due || !sitting.notes.has_all()) return nothing("Nothing is due today.");
  }
  return wants_puzzle || !wish.kind ? new_puzzle(sitting, wish) : ahead_of_schedule(sitting, wish);
}

std::vector<Card> cards_of(Sitting& sitting) {
  std::multimap<std::pair<Day, Milliseconds>, Card> by_due;
  for (Card& card : sitting.notes.all<Card>(sitting.own(Drawer::Cards)))
    by_due.emplace(std::pair(card.due, card.changed_at), std::move(card));
  std::vector<Card> cards;
  cards.reserve(by_due.size());
  for (auto& entry : by_due) cards.push_back(std::move(entry.second));
  return cards;
}

}  // namespace rookery
