#include "study/learners/renaming.hpp"

#include "base/json.hpp"
#include "study/learners/ownership.hpp"

namespace rookery {
namespace {

/// Of all keys that have the name in them, but for the owner's.
Texts prefixes_of(const std::string& name) {
  Texts prefixes;
  for (const KeySpace space : {KeySpace::Cards, KeySpace::Attempts, KeySpace::Lessons,
                               KeySpace::Repertoire, KeySpace::Learners, KeySpace::Sessions,
                               KeySpace::LatestExercise, KeySpace::Unmerged, KeySpace::SetToday})
    prefixes.push_back(key_of(space, {to_lower(name)}));
  for (const KeySpace space : {KeySpace::Coverage, KeySpace::Covered})
    prefixes.push_back(key_of(space, {name_of(MaterialKind::Repertoire), to_lower(name)}));
  return prefixes;
}

std::string with_name(const StoreEntry& entry, const std::string& name) {
  if (KeySpace(entry.key[0]) == KeySpace::Unmerged) return to_lower(name);
  Json record = parse_json(entry.value).value_or(Json());
  if (!record.is_object()) return entry.value;
  for (const char* field : {"learner", "solver"}) {
    if (!record.value(field, "").empty()) record[field] = name;
  }
  return to_text(record);
}

/// `pages` are those of the prefixes, and then everyone's exercises. `to` is empty for a removal.
Batch moved(const Store::Pages& pages, const std::string& from, const std::string& to) {
  Batch batch;
  const Texts old_prefixes = prefixes_of(from);
  const Texts new_prefixes = prefixes_of(to);
  for (std::size_t index = 0; index < old_prefixes.size(); ++index) {
    if (old_prefixes[index] != new_prefixes[index])
      batch.removals.push_back(KeyRange::under(old_prefixes[index]));
    if (to.empty()) continue;
    for (const StoreEntry& entry : pages[index])
      batch.writes.push_back({new_prefixes[index] + entry.key.substr(old_prefixes[index].size()),
                              with_name(entry, to)});
  }
  // A link to an exercise would otherwise lead to whoever takes the name next.
  for (const StoreEntry& entry : pages.back()) {
    const Json exercise = parse_json(entry.value).value_or(Json::object());
    if (equals_ignoring_case(exercise.value("solver", ""), from))
      batch.writes.push_back({entry.key, to.empty() ? "" : with_name(entry, to), entry.value});
  }
  return batch;
}

Task<> move_learner(LearnerContext& context, const std::string& to) {
  const std::string& from = context.learner.name;
  std::vector<KeyRange> ranges;
  for (const std::string& prefix : prefixes_of(from)) ranges.push_back(KeyRange::under(prefix));
  ranges.push_back(range_of(KeySpace::Exercises));
  Batch batch = co_await context.summarize(
      std::move(ranges), [from, to](const Store::Pages& pages) { return moved(pages, from, to); });
  context.add(std::move(batch));
  if (equals_ignoring_case(from, to)) co_return;
  // Every attempt saves the learner, so one that is made meanwhile makes the commit stale.
  context.put(key_of(context.learner), "");
  context.put(context.key(KeySpace::Owners), "");
}

}  // namespace

Task<> rename_learner(LearnerContext& context, std::string name) {
  if (!equals_ignoring_case(name, context.learner.name)) {
    if (co_await learner_exists(context, name))
      co_await conflict("There is a learner " + in_quotes(name) + " already.");
    // Whoever renames a learner, it stays its owner's. The default one is nobody's.
    const std::string owner = co_await context.get(context.key(KeySpace::Owners));
    if (equals_ignoring_case(name, kDefaultLearner) && !may(context.call.principal, Act::Manage))
      co_await conflict("The name \"default\" is for the learner that everyone shares.");
    context.put(key_of(KeySpace::Owners, {to_lower(name)}), owner);
  }
  co_await move_learner(context, name);
}

Task<> remove_learner(LearnerContext& context) {
  Transaction stored(context.call.host.store);
  if (!co_await learner_exists(stored, context.learner.name))
    co_await fail("not_found", "There is no learner " + in_quotes(context.learner.name) + ".");
  co_await move_learner(context, "");
}

}  // namespace rookery
