#pragma once

#include "study/learners/context.hpp"

/// A day's training, as it is stored. It is not exported.
namespace rookery {

/// Why an exercise is in a session.
enum class Purpose : std::uint8_t { Due, Habit, New };
constexpr std::array<std::string_view, 3> names_of(Purpose /*tag*/) {
  return {"due", "habit", "new"};
}

enum class StepResult : std::uint8_t { Solved, Helped, Missed, Skipped };
constexpr std::array<std::string_view, 4> names_of(StepResult /*tag*/) {
  return {"solved", "helped", "missed", "skipped"};
}

struct SessionItem {
  Assignment assignment;
  Purpose purpose = Purpose::New;
  /// Its purpose, in words for the learner.
  std::string reason;
  /// Once it has been set.
  std::string exercise_id;
  /// Once the session has gone on from it.
  std::optional<StepResult> result;

  ROOKERY_FIELDS(assignment, purpose, reason, exercise_id, result)
};

struct Session {
  Day day = 0;
  std::vector<SessionItem> items;
  /// What to do at the board about each habit that it trains.
  Texts advice;
  /// The sum of what its puzzles have changed.
  int rating_change = 0;

  /// The number of items, once it is over.
  [[nodiscard]] std::size_t current() const {
    return std::size_t(std::count_if(items.begin(), items.end(),
                                     [](const SessionItem& item) { return bool(item.result); }));
  }
  [[nodiscard]] bool is_over() const { return current() == items.size(); }

  ROOKERY_FIELDS(day, items, advice, rating_change)
};

inline Task<std::optional<Session>> todays_session(LearnerContext& context) {
  auto session = record_in<Session>(co_await context.get(context.key(KeySpace::Sessions)));
  co_return session && session->day == context.today() ? session : std::nullopt;
}

}  // namespace rookery
