#pragma once

#include "base/random.hpp"
#include "base/text.hpp"
#include "study/library.hpp"
#include "study/merging.hpp"
#include "study/notes.hpp"

namespace rookery {

/// One learner at their books, for the length of one edit of the notes.
struct Sitting {
  Notes& notes;
  const Library& library;
  Learner learner;
  Milliseconds now;
  /// Starts alike in every run of the edit.
  Random random;
  /// That of the device, where it is known.
  std::optional<int> utc_offset_minutes;

  [[nodiscard]] Day today() const { return day_of(now, learner.profile.utc_offset_minutes); }
  /// The prefix of the learner's own notes.
  [[nodiscard]] std::string own(Drawer drawer) const {
    return key_of(drawer, {to_lower(learner.name)});
  }
  [[nodiscard]] std::string own(Drawer drawer, std::string_view item) const {
    return key_of(drawer, {to_lower(learner.name), item});
  }
  /// A name that is new gets the usual profile.
  void seat(const std::string& name) {
    learner = notes.get<Learner>(key_of(Learner{name})).value_or(Learner{name});
    if (utc_offset_minutes) learner.profile.utc_offset_minutes = *utc_offset_minutes;
  }
  void save_learner() {
    date_choices(learner, notes.get<Learner>(key_of(learner)).value_or(Learner()), now);
    learner.changed_at = now;
    notes.put(key_of(learner), record_text(learner));
  }
};

}  // namespace rookery
