#pragma once

#include "storage/transaction.hpp"
#include "study/records/learner.hpp"
#include "tools/call.hpp"

/// Merging the histories that a learner has in several places. Attempts add up, and the rating and
/// the reviews follow from them, so neither the order of imports nor their repetition matters.
namespace rookery {

/// Notes the time of each setting in which the profile differs from that of `stored`.
void date_settings(Learner& learner, const Learner& stored, Milliseconds now);

/// One record from two different ones under the same key. Their order makes no difference.
[[nodiscard]] std::string merged_text(const std::string& key, const std::string& one,
                                      const std::string& other);

/// Marks the learner for `finish_merging`, if the entry under `key` is part of a history.
void mark_unmerged(Transaction& transaction, const std::string& key);
/// For each marked learner whom the caller may use, works out the rating and the reviews anew.
Task<> finish_merging(const Call& call);

/// The learner as the attempts leave them. Each attempt gets the rating that followed it.
[[nodiscard]] Learner replay_rating(const Learner& learner, std::vector<Attempt>& attempts);

}  // namespace rookery
