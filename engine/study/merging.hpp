#pragma once

#include "study/learner.hpp"
#include "study/notes.hpp"

/// Merging the histories that a learner has in several places. Attempts add up, and the rating and
/// the reviews follow from them, so neither the order of imports nor their repetition matters.
namespace rookery {

/// Notes the time of each setting in which the profile differs from that of `stored`.
void date_choices(Learner& learner, const Learner& stored, Milliseconds now);

/// One note from two different ones under the same key of an export, in either order the same.
[[nodiscard]] std::string merged_note(const std::string& key, const std::string& one,
                                      const std::string& other);

/// Marks the learner for `finish_merging`, if the note under `key` is part of a history.
void note_merge(Notes& notes, const std::string& key);
/// Works out the rating and the reviews of each marked learner from their attempts.
void finish_merging(Notes& notes);

/// The learner as the attempts leave them. Each attempt gets the rating that followed it.
[[nodiscard]] Learner replay_rating(const Learner& learner, std::vector<Attempt>& attempts);

}  // namespace rookery
