#pragma once

#include <set>
#include <string>

#include "storage/transaction.hpp"
#include "tools/call.hpp"

/// Whose each learner is. One that a caller with a player id creates is theirs, and any other is
/// everyone's.
namespace rookery {

/// What a tab has chosen to study as.
struct LearnerTab {
  std::string learner;
  /// Of the device. It takes the place of the profile's.
  std::optional<int> utc_offset_minutes;
};

/// The `given` name, else the tab's, else the caller's default. Each player has a default of their
/// own, unless the shared one is from before there were owners.
Task<std::string> learner_meant(const Call& call, std::string given);

/// Fails unless the caller may use all of these learners. Those that do not exist yet become the
/// caller's when the transaction commits.
Task<> authorize_learners(Transaction& transaction, const Call& call, Texts names);

Task<bool> learner_exists(Transaction& transaction, std::string name);

/// The names, in small letters, of the learners whom the caller may not use.
Task<std::set<std::string>> hidden_learners(const Call& call);

}  // namespace rookery
