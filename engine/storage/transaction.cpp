#include "storage/transaction.hpp"

#include <algorithm>
#include <iterator>

namespace rookery {
namespace {

/// Bounds both the ranges of one read and the entries of each.
constexpr std::size_t kPartSize = 1000;

template <class Item>
void move_to_end(std::vector<Item>& all, std::vector<Item> more) {
  if (all.empty()) return all.swap(more);
  std::move(more.begin(), more.end(), std::back_inserter(all));
}

}  // namespace

Task<> Transaction::fetch(Texts keys) {
  for (auto key = keys.begin(); key != keys.end();) {
    std::vector<KeyRange> ranges;
    std::vector<Known*> asked;
    for (; key != keys.end() && asked.size() < kPartSize; ++key) {
      const auto [known, is_new] = known_.try_emplace(*key);
      if (!is_new) continue;
      ranges.push_back(KeyRange::only(*key));
      asked.push_back(&known->second);
    }
    Store::Pages pages = co_await read(std::move(ranges));
    for (std::size_t index = 0; index < pages.size(); ++index)
      asked[index]->stored = pages[index].empty() ? "" : std::move(pages[index][0].value);
  }
}

const std::string& Transaction::text(const std::string& key) const {
  static const std::string kNone;
  const auto known = known_.find(key);
  if (known == known_.end()) return kNone;
  return known->second.changed ? *known->second.changed : *known->second.stored;
}

Task<std::string> Transaction::get(std::string key) {
  co_await fetch({key});
  co_return text(key);
}

Task<Store::Pages> Transaction::read(std::vector<KeyRange> ranges) const {
  Store::Pages pages;
  while (pages.size() < ranges.size()) {
    const auto first = ranges.begin() + std::ptrdiff_t(pages.size());
    std::vector part(first, first + std::min(ranges.end() - first, std::ptrdiff_t{kPartSize}));
    for (KeyRange& range : part) range.limit = std::min(range.limit, kPartSize);
    move_to_end(pages, co_await store_->read(std::move(part)));
  }
  for (std::size_t index = 0; index < pages.size(); ++index) {
    if (pages[index].size() == kPartSize) pages[index] = co_await store_->scan(ranges[index]);
  }
  co_return pages;
}

void Transaction::put(const std::string& key, std::string text) {
  known_[key].changed = std::move(text);
}

void Transaction::add(Batch batch) {
  move_to_end(batch_.writes, std::move(batch.writes));
  move_to_end(batch_.removals, std::move(batch.removals));
}

Task<> Transaction::commit() {
  for (auto& [key, known] : std::exchange(known_, {})) {
    if (known.changed && known.changed != known.stored)
      batch_.writes.push_back({key, std::move(*known.changed), std::move(known.stored)});
  }
  if (!batch_.writes.empty() || !batch_.removals.empty())
    co_await store_->write(std::exchange(batch_, {}));
}

}  // namespace rookery
