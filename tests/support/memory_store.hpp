#pragma once

#include <map>
#include <string>

#include "base/clock.hpp"
#include "storage/store.hpp"

namespace rookery {

/// Keeps entries for as long as the process lasts, and can be slow or broken.
class MemoryStore : public Store {
 public:
  using Store::read;
  using Store::write;

  explicit MemoryStore(Clock& clock) : clock_(clock) {}

  Pending read(std::vector<KeyRange> ranges, std::function<void(Result<Pages>)> done) override {
    Pages pages;
    for (const KeyRange& range : ranges) {
      std::vector<StoreEntry>& page = pages.emplace_back();
      for (auto at = entries.lower_bound(range.from); at != entries.end() && at->first < range.to;
           ++at)
        page.push_back({at->first, at->second});
      if (range.is_reversed) std::reverse(page.begin(), page.end());
      page.resize(std::min(page.size(), range.limit));
    }
    return clock_.after(0, [done, pages] { done(pages); });
  }

  Pending write(Batch batch, std::function<void(Result<>)> done) override {
    for (const Write& write : batch.writes) bytes_written += write.key.size() + write.value.size();
    return clock_.after(write_time, [done, written = apply(batch)] { done(written); });
  }

  std::map<std::string, std::string> entries;
  std::size_t bytes_written = 0;
  Milliseconds write_time = 0;
  bool is_full = false;

 private:
  Result<> apply(const Batch& batch) {
    if (is_full) return fail(std::string(kFailed), "The disk is full.");
    for (const auto& [key, value, expected] : batch.writes) {
      if (expected && *expected != (entries.count(key) > 0 ? entries[key] : ""))
        return fail(std::string(kStale), "That was changed elsewhere.");
    }
    for (const Write& write : batch.writes) {
      entries[write.key] = write.value;
      if (write.value.empty()) entries.erase(write.key);
    }
    for (const KeyRange& range : batch.removals)
      entries.erase(entries.lower_bound(range.from), entries.lower_bound(range.to));
    return {};
  }

  Clock& clock_;
};

}  // namespace rookery
