#include "study/progress.hpp"

#include <cmath>
#include <set>

#include "base/json.hpp"
#include "study/choosing.hpp"
#include "study/concepts.hpp"
#include "study/exercise.hpp"

namespace rookery {
namespace {

constexpr int kDaysAhead = 14;
constexpr std::size_t kReviewsListed = 50;
constexpr std::size_t kDaysListed = 365;

struct Record {
  int attempts = 0;
  int independent = 0;
  int rating = 0;

  void add(const Attempt& attempt) {
    ++attempts;
    independent += int(attempt.is_independent);
    rating = attempt.rating;
  }
};

void add_schedule(Json& json, const std::vector<Card>& cards, Day today) {
  std::array<int, names_of(ExerciseKind{}).size()> due{};
  std::array<int, kDaysAhead + 1> by_day{};
  Json reviews = Json::array();
  for (const Card& card : cards) {
    due[std::size_t(card.kind)] += int(card.due <= today);
    if (card.due <= today + kDaysAhead) ++by_day[std::size_t(std::max(card.due - today, 0))];
    if (reviews.size() == kReviewsListed) continue;
    reviews.push_back({{"id", card.item},
                       {"kind", name_of(card.kind)},
                       {"due", date_of(card.due)},
                       {"reviews", card.reviews},
                       {"lapses", card.lapses}});
  }
  json["due"]["total"] = by_day[0];
  for (std::size_t kind = 0; kind < due.size(); ++kind)
    json["due"][std::string(name_of(ExerciseKind(kind)))] = due[kind];
  for (int ahead = 1; ahead <= kDaysAhead; ++ahead)
    json["upcoming"].push_back({{"date", date_of(today + ahead)}, {"count", by_day[ahead]}});
  json["reviews"] = std::move(reviews);
}

/// It leaves out the `open` item, whose concepts would be a hint.
Json concepts_json(const std::vector<Attempt>& attempts, const std::vector<Card>& cards,
                   const std::string& open) {
  std::map<std::string_view, Record> records;
  for (const Attempt& attempt : attempts) {
    if (attempt.item == open) continue;
    for (const std::string_view theme : split_words(attempt.concepts)) records[theme].add(attempt);
  }
  std::map<std::string_view, Day> next_review;
  for (const Card& card : cards) {
    if (card.item == open) continue;
    for (const std::string_view theme : split_words(card.concepts))
      next_review.emplace(theme, card.due);
  }
  std::multimap<double, Json> by_success;
  for (const auto& [theme, record] : records) {
    const auto due = next_review.find(theme);
    // As if each had begun with one success and one failure, so that a single try ranks mildly.
    by_success.emplace(
        (record.independent + 1.0) / (record.attempts + 2),
        Json{{"concept", theme},
             {"name", concept_name(theme)},
             {"attempts", record.attempts},
             {"independent", record.independent},
             {"nextReview", due != next_review.end() ? Json(date_of(due->second)) : Json()}});
  }
  Json concepts = Json::array();
  for (auto& entry : by_success) concepts.push_back(std::move(entry.second));
  return concepts;
}

Json days_json(const std::vector<Attempt>& attempts) {
  std::map<Day, Record> records;
  for (const Attempt& attempt : attempts) records[attempt.day].add(attempt);
  while (records.size() > kDaysListed) records.erase(records.begin());
  Json days = Json::array();
  for (const auto& [day, record] : records) {
    days.push_back({{"date", date_of(day)},
                    {"attempts", record.attempts},
                    {"independent", record.independent},
                    {"rating", record.rating}});
  }
  return days;
}

Json topics_json(const Library& library, const std::vector<Card>& cards) {
  std::set<std::string_view> met;
  for (const Card& card : cards) met.insert(card.item);
  Json topics = Json::array();
  std::size_t done = 0;
  for (const Task& step : library.guided_lessons()) {
    done += met.count(step.id);
    if (step.step < step.steps) continue;
    topics.push_back({{"topic", step.topic},
                      {"title", step.title},
                      {"steps", step.steps},
                      {"done", std::exchange(done, 0)}});
  }
  return topics;
}

Json themes_json(Sitting& sitting) {
  std::set<std::string_view> themes;
  for (const Puzzle& puzzle : sitting.library.puzzles()) {
    for (const std::string_view theme : split_words(puzzle.themes)) themes.insert(theme);
  }
  for (const Note& note : sitting.notes.under(key_of(Drawer::Themes))) themes.insert(note.text);
  Json json = Json::array();
  for (const std::string& theme : concepts_in(join({themes.begin(), themes.end()}, " ")))
    json.push_back({{"theme", theme}, {"name", concept_name(theme)}});
  return json;
}

}  // namespace

Json learner_json(const Learner& learner) {
  LearnerProfile profile = learner.profile;
  return {{"learner", learner.name}, {"profile", Fields::write(listing_of(profile))}};
}

Json progress_json(Sitting& sitting) {
  const Learner& learner = sitting.learner;
  const std::vector<Card> cards = cards_of(sitting);
  auto attempts = sitting.notes.all<Attempt>(sitting.own(Drawer::Attempts));
  (void)replay_rating(learner, attempts);
  const auto latest = Exercise::load(sitting, "");
  std::set<std::string> names = {learner.name};
  for (const Learner& other : sitting.notes.all<Learner>(key_of(Drawer::Learners)))
    names.insert(other.name);
  const auto lessons = sitting.notes.all<Task>(sitting.own(Drawer::Lessons));
  Json json = learner_json(learner);
  json["learners"] = std::vector(names.begin(), names.end());
  json["today"] = date_of(sitting.today());
  json["puzzleRating"] = {{"rating", std::lround(learner.rating().rating)},
                          {"deviation", std::lround(learner.rating().deviation)},
                          {"puzzles", learner.rated_puzzles}};
  add_schedule(json, cards, sitting.today());
  json["concepts"] =
      concepts_json(attempts, cards, latest && !latest->is_done ? latest->task.id : "");
  json["days"] = days_json(attempts);
  json["lessons"] = std::count_if(lessons.begin(), lessons.end(), [](const Task& task) {
    return task.kind == ExerciseKind::Lesson;
  });
  json["topics"] = topics_json(sitting.library, cards);
  json["themes"] = themes_json(sitting);
  return json;
}

}  // namespace rookery
