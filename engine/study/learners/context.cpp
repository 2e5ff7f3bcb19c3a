#include "study/learners/context.hpp"

#include "study/learners/merging.hpp"
#include "study/learners/ownership.hpp"

namespace rookery {

Task<> LearnerContext::load_learner(std::string name) {
  learner = Learner{std::move(name)};
  learner = record_in<Learner>(co_await get(key_of(learner))).value_or(learner);
  if (const auto offset = call.tab->state<LearnerTab>().utc_offset_minutes)
    learner.profile.utc_offset_minutes = *offset;
}

void LearnerContext::save_learner() {
  const std::string own_key = key_of(learner);
  date_settings(learner, record_in<Learner>(text(own_key)).value_or(Learner()), now);
  learner.changed_at = now;
  put(own_key, record_text(learner));
}

Pool* LearnerContext::pool_for(const Store::Pages& pages) const {
  constexpr std::size_t kFewEntries = 300;
  std::size_t entries = 0;
  for (const std::vector<StoreEntry>& page : pages) entries += page.size();
  return entries > kFewEntries ? call.host.pool : nullptr;
}

}  // namespace rookery
