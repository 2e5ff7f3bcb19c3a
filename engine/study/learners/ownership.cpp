#include "study/learners/ownership.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "study/records/learner.hpp"

namespace rookery {
namespace {

constexpr std::size_t kKeyCharactersInAName = 8;
/// A learner from before there were owners has entries in some of these, and perhaps no others.
constexpr std::array kSpacesOfALearner = {KeySpace::Learners,       KeySpace::Repertoire,
                                          KeySpace::LatestExercise, KeySpace::Lessons,
                                          KeySpace::Cards,          KeySpace::Attempts};

/// Every new learner gets one, even with no owner, so that of two who create it only one commits.
struct Ownership {
  std::string owner;

  ROOKERY_FIELDS(owner)
};

std::string owner_key(std::string_view learner) {
  return key_of(KeySpace::Owners, {to_lower(learner)});
}

/// Nothing for a learner who does not exist.
Task<std::vector<std::optional<Ownership>>> ownership_of(Transaction& transaction, Texts names) {
  for (std::string& name : names) name = to_lower(name);
  Texts keys;
  for (const std::string& name : names) keys.push_back(owner_key(name));
  co_await transaction.fetch(keys);
  std::vector<std::optional<Ownership>> found;
  std::vector<KeyRange> traces;
  std::vector<std::size_t> learner_of_trace;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (found.emplace_back(record_in<Ownership>(transaction.text(keys[index])))) continue;
    for (const KeySpace space : kSpacesOfALearner) {
      traces.push_back(KeyRange::under(key_of(space, {names[index]}), 1));
      learner_of_trace.push_back(index);
    }
    // Someone may create the learner between the two reads, and those entries do have an owner.
    traces.push_back(KeyRange::only(keys[index]));
    learner_of_trace.push_back(index);
  }
  const Store::Pages pages = co_await transaction.read(std::move(traces));
  for (std::size_t index = 0; index < pages.size(); ++index) {
    const std::size_t learner = learner_of_trace[index];
    for (const auto& [key, text] : pages[index])
      found[learner] = key == keys[learner] ? record_in<Ownership>(text) : Ownership();
  }
  co_return found;
}

}  // namespace

Task<std::string> learner_meant(const Call& call, std::string given) {
  if (std::string name = on_one_line(given); !name.empty()) co_return name;
  if (const std::string& chosen = call.tab->state<LearnerTab>().learner; !chosen.empty())
    co_return chosen;
  const std::string shared(kDefaultLearner);
  const std::string player = call.principal.lasting_owner();
  if (player.empty() || call.principal.clearance == Clearance::Operator) co_return shared;
  const std::string personal = shared + '-' + player.substr(0, kKeyCharactersInAName);
  Transaction transaction(call.host.store);
  const auto found = co_await ownership_of(transaction, {personal, shared});
  const bool predates_owners = found[1] && transaction.text(owner_key(shared)).empty();
  co_return !found[0] && predates_owners ? shared : personal;
}

Task<> authorize_learners(Transaction& transaction, const Call& call, Texts names) {
  const Principal& who = call.principal;
  const auto found = co_await ownership_of(transaction, names);
  for (std::size_t index = 0; index < names.size(); ++index) {
    const std::string key = owner_key(names[index]);
    co_await call.host.authorize(who, Act::Manage,
                                 Ties::to_owner(who, found[index].value_or(Ownership()).owner),
                                 "the learner " + in_quotes(names[index]));
    const bool is_shared = key == owner_key(kDefaultLearner);
    if (!found[index])
      transaction.put(key, json_text(Ownership{is_shared ? "" : who.lasting_owner()}));
  }
}

Task<bool> learner_exists(Transaction& transaction, std::string name) {
  const Texts names = {std::move(name)};
  co_return (co_await ownership_of(transaction, names))[0].has_value();
}

Task<std::set<std::string>> hidden_learners(const Call& call) {
  if (may(call.principal, Act::Manage)) co_return {};
  std::vector<StoreEntry> owners = co_await call.host.store.scan(range_of(KeySpace::Owners));
  co_return co_await offload(call.host.pool, [who = call.principal, all = std::move(owners)] {
    std::set<std::string> hidden;
    for (const auto& [key, text] : all) {
      const Ownership ownership = record_in<Ownership>(text).value_or(Ownership());
      if (!may(who, Act::Manage, Ties::to_owner(who, ownership.owner)))
        hidden.emplace(last_part(key));
    }
    return hidden;
  });
}

}  // namespace rookery
