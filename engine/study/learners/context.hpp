#pragma once

#include "base/random.hpp"
#include "base/text.hpp"
#include "storage/transaction.hpp"
#include "study/starter/starter_material.hpp"
#include "tools/call.hpp"

namespace rookery {

/// One transaction on one learner's records. Nothing is stored unless it is committed.
struct LearnerContext : Transaction {
  LearnerContext(const Call& made_in, const StarterMaterial& material)
      : Transaction(made_in.host.store), call(made_in), starter(material) {}

  const Call& call;
  const StarterMaterial& starter;
  Milliseconds now = call.host.clock.now();
  Random random{call.host.random()};
  Learner learner;

  /// Checks no permission. A name that is new gets the usual profile.
  Task<> load_learner(std::string name);
  void save_learner();

  [[nodiscard]] Day today() const { return day_of(now, learner.profile.utc_offset_minutes); }
  /// The learner's key in that space, or the prefix of their keys there.
  [[nodiscard]] std::string key(KeySpace space) const {
    return key_of(space, {to_lower(learner.name)});
  }
  [[nodiscard]] std::string key(KeySpace space, std::string_view item) const {
    return key_of(space, {to_lower(learner.name), item});
  }
  [[nodiscard]] KeyRange range(KeySpace space) const { return KeyRange::under(key(space)); }

  /// Reads ranges that may be large, and gives what `work` makes of their `Store::Pages`. It may
  /// run on a pool, so it has to own all that it touches.
  template <class Work>
  auto summarize(std::vector<KeyRange> ranges, Work work) const
      -> Task<decltype(work(Store::Pages()))> {
    Store::Pages pages = co_await read(std::move(ranges));
    Pool* pool = pool_for(pages);
    co_return co_await offload(pool, [all = std::move(pages), use = std::move(work)]() mutable {
      return use(std::exchange(all, {}));
    });
  }

 private:
  /// Null if there are so few entries that it is quicker to work on them at once.
  [[nodiscard]] Pool* pool_for(const Store::Pages& pages) const;
};

}  // namespace rookery
