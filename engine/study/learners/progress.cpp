#include "study/learners/progress.hpp"

#include <cmath>

#include "study/exercises/concepts.hpp"
#include "study/exercises/finding.hpp"
#include "study/learners/merging.hpp"
#include "study/learners/ownership.hpp"
#include "study/training/session.hpp"

namespace rookery {
namespace {

constexpr int kDaysAhead = 14;
constexpr std::size_t kReviewsListed = 50;
constexpr std::size_t kDaysListed = 365;

void add_schedule(LearnerProgress& progress, const Reviews& reviews, Day today) {
  for (int ahead = 1; ahead <= kDaysAhead; ++ahead)
    progress.upcoming.push_back({date_of(today + ahead), 0});
  for (const Card& card : reviews.cards) {
    if (card.due <= today) {
      ++progress.due.total;
      ++progress.due.by_kind[std::size_t(card.kind)];
    } else if (card.due <= today + kDaysAhead) {
      ++progress.upcoming[std::size_t(card.due - today - 1)].count;
    }
    if (progress.reviews.size() < std::min(kReviewsListed, reviews.titles.size()))
      progress.reviews.push_back({card.item, reviews.titles[progress.reviews.size()], card.kind,
                                  date_of(card.due), card.reviews, card.lapses});
  }
}

void add_concepts(LearnerProgress& progress, const std::vector<Attempt>& attempts,
                  const std::vector<Card>& cards, const std::string& unsolved) {
  std::map<std::string_view, ConceptProgress> by_theme;
  for (const Attempt& attempt : attempts) {
    if (attempt.item == unsolved) continue;
    for (const std::string_view theme : split_words(attempt.concepts)) {
      ++by_theme[theme].attempts;
      by_theme[theme].independent += int(attempt.is_independent);
    }
  }
  for (const Card& card : cards) {
    if (card.item == unsolved) continue;
    for (const std::string_view theme : split_words(card.concepts)) {
      const auto met = by_theme.find(theme);
      if (met != by_theme.end() && !met->second.next_review)
        met->second.next_review = date_of(card.due);
    }
  }
  std::multimap<double, ConceptProgress> by_success;
  for (auto& [theme, results] : by_theme) {
    results.theme = theme;
    results.name = concept_name(theme);
    // As if each had begun with one success and one failure, so that a single try ranks mildly.
    by_success.emplace((results.independent + 1.0) / (results.attempts + 2), results);
  }
  for (auto& entry : by_success) progress.concepts.push_back(std::move(entry.second));
}

void add_days(LearnerProgress& progress, const std::vector<Attempt>& attempts) {
  std::map<Day, DayProgress> days;
  for (const Attempt& attempt : attempts) {
    DayProgress& day = days[attempt.day];
    if (day.attempts++ == 0) day.date = date_of(attempt.day);
    day.independent += int(attempt.is_independent);
    day.rating = attempt.rating;
  }
  while (days.size() > kDaysListed) days.erase(days.begin());
  for (auto& entry : days) progress.days.push_back(std::move(entry.second));
}

/// `sets` are the entries of their key space.
void add_courses(LearnerProgress& progress, const std::vector<Assignment>& steps,
                 const std::vector<Assignment>& endings, const std::vector<StoreEntry>& sets,
                 const std::vector<Card>& cards) {
  std::set<std::string_view> solved;
  for (const Card& card : cards) {
    if (!card.is_unsolved) solved.insert(card.item);
  }
  for (const Assignment& step : steps) {
    if (step.step == 1) progress.topics.push_back({step.topic, step.title, step.steps, 0});
    progress.topics.back().done += int(solved.contains(step.id));
  }
  for (const Assignment& ending : endings)
    progress.endings.push_back({ending.id, ending.title, *ending.goal, solved.contains(ending.id)});
  for (const auto& [key, item] : sets) {
    const std::string_view source = split(key, '\t')[1];
    if (progress.sets.empty() || progress.sets.back().source != source)
      progress.sets.push_back({std::string(source)});
    ++progress.sets.back().exercises;
    progress.sets.back().done += int(solved.contains(item));
  }
}

Task<Texts> learners_on_offer(LearnerContext& context) {
  std::set<std::string> hidden = co_await hidden_learners(context.call);
  const auto list = [own = context.learner.name,
                     others = std::move(hidden)](const Store::Pages& pages) {
    std::set<std::string> names = {own};
    for (const auto& [key, text] : pages[0]) {
      if (others.count(std::string(last_part(key))) > 0) continue;
      if (const auto learner = record_in<Learner>(text)) names.insert(learner->name);
    }
    return Texts(names.begin(), names.end());
  };
  co_return co_await context.summarize({range_of(KeySpace::Learners)}, list);
}

Task<std::vector<PuzzleTheme>> themes_on_offer(LearnerContext& context) {
  const std::vector<StoreEntry> imported =
      co_await context.call.host.store.scan(range_of(KeySpace::Themes));
  std::set<std::string_view> all;
  for (const StoreEntry& theme : imported) all.insert(theme.value);
  for (const Puzzle& puzzle : context.starter.puzzles) {
    for (const std::string_view theme : split_words(puzzle.themes)) all.insert(theme);
  }
  std::vector<PuzzleTheme> themes;
  for (const std::string_view theme : all) {
    if (!concepts_in(theme).empty()) themes.push_back({std::string(theme), concept_name(theme)});
  }
  co_return themes;
}

}  // namespace

void DueCounts::list(Fields& fields) {
  fields("total", total);
  for (std::size_t kind = 0; kind < by_kind.size(); ++kind)
    fields(name_of(ExerciseKind(kind)), by_kind[kind]);
}

void ConceptProgress::list(Fields& fields) {
  fields("concept", theme);
  fields("name", name);
  fields("attempts", attempts);
  fields("independent", independent);
  fields("nextReview", next_review);
}

Task<LearnerProgress> progress_of(LearnerContext& context, std::string unsolved) {
  Reviews scheduled = co_await reviews_of(context, kReviewsListed);
  const auto sum_up = [unsolved, learner = context.learner, today = context.today(),
                       steps = context.starter.guided_steps, endings = context.starter.endings,
                       reviews = std::move(scheduled)](const Store::Pages& pages) {
    const std::vector<Card>& cards = reviews.cards;
    auto attempts = records_in<Attempt>(pages[1]);
    (void)replay_rating(learner, attempts);
    const PuzzleRating rating = learner.rating();
    LearnerProgress progress{
        .view = LearnerView{learner.name, learner.profile},
        .today = date_of(today),
        .puzzle_rating = {int(std::lround(rating.rating)), int(std::lround(rating.deviation)),
                          learner.rated_puzzles}};
    add_schedule(progress, reviews, today);
    add_concepts(progress, attempts, cards, unsolved);
    add_days(progress, attempts);
    add_courses(progress, steps, endings, pages[0], cards);
    for (const Assignment& own : records_in<Assignment>(pages[2]))
      progress.lessons += int(own.kind == ExerciseKind::Lesson);
    return progress;
  };
  LearnerProgress progress =
      co_await context.summarize({range_of(KeySpace::Sets), context.range(KeySpace::Attempts),
                                  context.range(KeySpace::Lessons)},
                                 sum_up);
  if (const auto session = co_await todays_session(context))
    progress.training = TrainingProgress{int(session->current()), int(session->items.size())};
  progress.learners = co_await learners_on_offer(context);
  progress.themes = co_await themes_on_offer(context);
  co_return progress;
}

}  // namespace rookery
