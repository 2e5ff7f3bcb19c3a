#pragma once

#include <array>

#include "study/records/record.hpp"
#include "study/records/schedule.hpp"

/// A learner and their history, as stored and exported.
namespace rookery {

inline constexpr std::string_view kDefaultLearner = "default";

namespace rule {

inline constexpr Rule kUtcOffset = between(-14 * 60, 14 * 60);
inline constexpr Rule kSpeechRate = between(0.5, 2);

}  // namespace rule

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

enum class ExerciseKind : std::uint8_t { Puzzle, Drill, Lesson, Position, Ending };
constexpr std::array<std::string_view, 5> names_of(ExerciseKind /*tag*/) {
  return {"puzzle", "drill", "lesson", "position", "ending"};
}

struct LearnerProfile {
  RatingBand band = RatingBand::Intermediate;
  TeachingStyle style = TeachingStyle::Socratic;
  Verbosity detail = Verbosity::Normal;
  std::string voice;
  double speech_rate = 1;
  int utc_offset_minutes = 0;
  /// As the learner has given it; 0 if they have not.
  int playing_rating = 0;

  static constexpr std::size_t kSettings = 7;

  /// The playing rating, or else the band's.
  [[nodiscard]] int strength() const;
  void list(Fields& fields);
};

/// By Glicko, with each puzzle a rating period of its own.
struct PuzzleRating {
  double rating = 0;
  double deviation = 0;

  [[nodiscard]] PuzzleRating after(double opponent, double opponent_deviation, bool won) const;
};

struct Learner {
  static constexpr std::string_view kType = "learner";

  /// The rated puzzles whose attempts say how they were rated, and the rating before the first of
  /// them. The rating can be worked out again from there.
  struct Replayable {
    int puzzles = 0;
    PuzzleRating before{};

    void list(Fields& fields);
  };

  std::string name;
  LearnerProfile profile{};
  /// Counts only once a puzzle has been rated.
  PuzzleRating earned{};
  int rated_puzzles = 0;
  Milliseconds changed_at = 0;
  Spread<std::optional<Replayable>> replayable;
  /// When each setting of the profile was chosen, in the order of its fields; 0 if unknown.
  std::array<Milliseconds, LearnerProfile::kSettings> chosen_at{};
  /// A playing rating that was given after the last rated puzzle. The puzzle rating starts anew
  /// from there.
  int restart = 0;

  /// The band's starting rating, until a puzzle has been rated.
  [[nodiscard]] PuzzleRating rating() const;
  /// Sets the band too.
  void set_playing_rating(int rating);
  [[nodiscard]] int replayable_puzzles() const { return replayable ? replayable->puzzles : 0; }
  void rate(int puzzle_rating, bool solved);
  void list(Fields& fields);
};

/// When one learner is to meet one exercise again.
struct Card {
  static constexpr std::string_view kType = "card";

  std::string learner;
  /// The assignment's id.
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
  /// Whether it has been failed, and never been solved since, even with help.
  bool is_unsolved = false;

  void review(Grade grade, Day today);
  void list(Fields& fields);
};

struct Attempt {
  static constexpr std::string_view kType = "attempt";

  /// How it counted for the rating: against which puzzle's, and with which band of the learner's.
  struct Rated {
    bool is_rated = false;
    int puzzle_rating = 0;
    RatingBand band = RatingBand::Intermediate;
    /// The learner's `restart` before it.
    int restart = 0;

    void list(Fields& fields);
  };

  std::string learner;
  std::string item;
  std::string concepts;
  Milliseconds time = 0;
  Day day = 0;
  bool is_independent = false;
  /// The learner's puzzle rating afterwards.
  int rating = 0;
  /// A `Grade`, or 0 in a record from before grades were stored.
  int grade = 0;
  Spread<std::optional<Rated>> rated;

  void list(Fields& fields);
};

// The case of a name makes no difference.
[[nodiscard]] std::string key_of(const Learner& learner);
[[nodiscard]] std::string key_of(const Card& card);
[[nodiscard]] std::string key_of(const Attempt& attempt);

}  // namespace rookery
