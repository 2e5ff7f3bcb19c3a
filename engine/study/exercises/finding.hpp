#pragma once

#include "study/learners/context.hpp"

/// Finding again what a learner has met.
namespace rookery {

/// Any assignment but a drill, which is not stored. A puzzle is also found by its own id.
Task<std::optional<Assignment>> find_stored(LearnerContext& context, std::string id);

/// The ids of the exercises that were imported from PGN, in their order: of one source, or of all.
Task<Texts> ids_in_sets(LearnerContext& context, std::optional<std::string> source = {});

/// The soonest due first.
Task<std::vector<Card>> cards_by_due(LearnerContext& context);

struct Reviews {
  /// The soonest due first.
  std::vector<Card> cards;
  /// Of the first so many cards.
  Texts titles;
};

/// With titles for all that is due, and for at least `titled` cards. Of those, one whose assignment
/// is gone is left out, as a backup may bring a card without it.
Task<Reviews> reviews_of(LearnerContext& context, std::size_t titled);

/// The ids of the assignments that the learner has been set today, the latest last.
Task<Texts> items_set_today(LearnerContext& context);
Task<> note_as_set(LearnerContext& context, const std::string& id);

/// 0 if it is not among them, and otherwise the greater the later it stands.
[[nodiscard]] std::size_t recency_among(const Texts& set, std::string_view id);
void put_least_recent_first(Texts& ids, const Texts& set);

}  // namespace rookery
