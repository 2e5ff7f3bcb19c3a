#pragma once

#include "study/learners/context.hpp"

/// What `get_progress` tells. Dates are the learner's own days, as YYYY-MM-DD.
namespace rookery {

struct LearnerView {
  std::string learner;
  LearnerProfile profile;

  ROOKERY_FIELDS(learner, profile)
};

struct PuzzleRatingView {
  int rating;
  int deviation;
  int puzzles;

  ROOKERY_FIELDS(rating, deviation, puzzles)
};

struct DueCounts {
  int total = 0;
  std::array<int, names_of(ExerciseKind{}).size()> by_kind{};

  void list(Fields& fields);
};

struct DueOnDay {
  std::string date;
  int count;

  ROOKERY_FIELDS(date, count)
};

struct ScheduledReview {
  std::string id;
  std::string title;
  ExerciseKind kind;
  std::string due;
  int reviews;
  int lapses;

  ROOKERY_FIELDS(id, title, kind, due, reviews, lapses)
};

struct ConceptProgress {
  std::string theme;
  std::string name;
  int attempts = 0;
  int independent = 0;
  std::optional<std::string> next_review;

  void list(Fields& fields);
};

struct DayProgress {
  std::string date;
  int attempts = 0;
  int independent = 0;
  /// The puzzle rating at the day's end.
  int rating = 0;

  ROOKERY_FIELDS(date, attempts, independent, rating)
};

struct TopicProgress {
  std::string topic;
  std::string title;
  int steps;
  int done;

  ROOKERY_FIELDS(topic, title, steps, done)
};

struct EndingProgress {
  std::string id;
  std::string title;
  Goal goal;
  bool done;

  ROOKERY_FIELDS(id, title, goal, done)
};

/// The exercises of one imported PGN.
struct SetProgress {
  std::string source;
  int exercises = 0;
  int done = 0;

  ROOKERY_FIELDS(source, exercises, done)
};

struct TrainingProgress {
  int done;
  int steps;

  ROOKERY_FIELDS(done, steps)
};

struct PuzzleTheme {
  std::string theme;
  std::string name;

  ROOKERY_FIELDS(theme, name)
};

struct LearnerProgress {
  Spread<LearnerView> view;
  Texts learners;
  std::string today;
  PuzzleRatingView puzzle_rating;
  /// Today's, once it has begun.
  IfAny<TrainingProgress> training;
  DueCounts due;
  /// From tomorrow on.
  std::vector<DueOnDay> upcoming;
  /// Those that are due soonest.
  std::vector<ScheduledReview> reviews;
  /// The weakest first.
  std::vector<ConceptProgress> concepts;
  std::vector<DayProgress> days;
  /// How many came from the learner's own games.
  int lessons;
  std::vector<TopicProgress> topics;
  std::vector<EndingProgress> endings;
  std::vector<SetProgress> sets;
  std::vector<PuzzleTheme> themes;

  ROOKERY_FIELDS_WITH_EXTRAS("upcoming", view, learners, today, puzzle_rating, training, due,
                             upcoming, reviews, concepts, days, lessons, topics, endings, sets,
                             themes)
};

/// The concepts of the assignment `unsolved` are left out, since they would be a hint.
Task<LearnerProgress> progress_of(LearnerContext& context, std::string unsolved);

}  // namespace rookery
