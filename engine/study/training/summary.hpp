#pragma once

#include "study/training/session.hpp"

namespace rookery {

/// What a session closes with.
struct SessionSummary {
  std::string text;
  /// Without a hint or a wrong move.
  int solved = 0;
  int helped = 0;
  int missed = 0;
  int skipped = 0;
  /// Sentences on what was new, what went well, and what to keep in mind.
  Texts learned;
  int puzzle_rating = 0;
  int rating_change = 0;
  /// The reviews that the session had no room for, and those that tomorrow adds.
  int still_due = 0;
  int due_tomorrow = 0;

  ROOKERY_FIELDS(text, solved, helped, missed, skipped, learned, puzzle_rating, rating_change,
                 still_due, due_tomorrow)
};

/// The session is over.
Task<SessionSummary> sum_up(LearnerContext& context, const Session& session);

}  // namespace rookery
