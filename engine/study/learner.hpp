#pragma once

#include <array>

#include "study/fields.hpp"
#include "study/schedule.hpp"

/// A learner and their history, as stored and exported.
namespace rookery {

inline constexpr std::string_view kDefaultLearner = "default";
inline constexpr int kHighestRating = 4000;
inline constexpr int kWidestUtcOffset = 14 * 60;

enum class RatingBand : std::uint8_t { Beginner, Intermediate, Advanced, Expert };
constexpr std::array<std::string_view, 4> names_of(RatingBand /*tag*/) {
  return {"beginner", "intermediate", "advanced", "expert"};
}

enum class TeachingStyle : std::uint8_t { Socratic, Direct };
constexpr std::array<std::string_view, 2> names_of(TeachingStyle /*tag*/) {
  return {"socratic", "direct"};
}

enum class Verbosity : std::uint8_t { Brief, Normal, Thorough };
constexpr std::array<std::string_view, 3> names_of(Verbosity /*tag*/) {
  return {"brief", "normal", "thorough"};
}

enum class ExerciseKind : std::uint8_t { Puzzle, Drill, Lesson, Position };
constexpr std::array<std::string_view, 4> names_of(ExerciseKind /*tag*/) {
  return {"puzzle", "drill", "lesson", "position"};
}

struct LearnerProfile {
  RatingBand band = RatingBand::Intermediate;
  TeachingStyle style = TeachingStyle::Socratic;
  Verbosity detail = Verbosity::Normal;
  std::string voice;
  double speech_rate = 1;
  int utc_offset_minutes = 0;

  static constexpr std::size_t kSettings = 6;

  void list(Fields& fields);
};

/// By Glicko, with each puzzle a rating period of its own.
struct PuzzleRating {
  double rating = 0;
  double deviation = 0;

  [[nodiscard]] PuzzleRating after(double opponent, double opponent_deviation, bool won) const;
};

struct Learner {
  std::string name;
  LearnerProfile profile{};
  /// Counts only once a puzzle has been rated.
  PuzzleRating earned{};
  int rated_puzzles = 0;
  Milliseconds changed_at = 0;
  /// How many of the rated puzzles have attempts that say how they were rated, and what had been
  /// earned before the first of those. The rating can be worked out again from there.
  int replayable_puzzles = 0;
  PuzzleRating earned_before{};
  /// When each setting of the profile was chosen, in the order of its fields; 0 if unknown.
  std::array<Milliseconds, LearnerProfile::kSettings> chosen_at{};

  /// Until there is a result, the band's.
  [[nodiscard]] PuzzleRating rating() const;
  void rate(int puzzle_rating, bool solved);
  void list(Fields& fields);
};

/// When one learner is to meet one exercise again.
struct Card {
  std::string learner;
  /// The task's id.
  std::string item;
  ExerciseKind kind = ExerciseKind::Puzzle;
  std::string concepts;
  Memory memory{};
  Day reviewed = 0;
  Day due = 0;
  int reviews = 0;
  int lapses = 0;
  /// Whether it took a hint or a second try on the day of its last review.
  bool was_helped = false;
  Milliseconds changed_at = 0;

  void review(Grade grade, Day today);
  void list(Fields& fields);
};

struct Attempt {
  std::string learner;
  std::string item;
  std::string concepts;
  Milliseconds time = 0;
  Day day = 0;
  bool is_independent = false;
  /// The learner's puzzle rating afterwards.
  int rating = 0;
  /// As a number; 0 in a record that does not say, and that then says none of the rest.
  int grade = 0;
  /// Whether it counted for the rating, against which puzzle's, and the learner's band then.
  bool is_rated = false;
  int puzzle_rating = 0;
  RatingBand band = RatingBand::Intermediate;

  void list(Fields& fields);
};

// Names are told apart in any case.
[[nodiscard]] std::string key_of(const Learner& learner);
[[nodiscard]] std::string key_of(const Card& card);
[[nodiscard]] std::string key_of(const Attempt& attempt);

}  // namespace rookery
