#include "storage/store.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace rookery {
namespace {

constexpr std::size_t kEntriesARead = 1000;
/// No key holds a character below the tab, so none lies between a key and itself with this added.
constexpr char kLeastCharacter = '\x01';

}  // namespace

KeyRange KeyRange::only(const std::string& key) {
  return {key, key + kLeastCharacter, 1};
}

KeyRange KeyRange::under(const std::string& prefix, std::size_t limit) {
  return {prefix, prefix.substr(0, prefix.size() - 1) + '\n', limit};
}

Task<Store::Pages> Store::read(std::vector<KeyRange> ranges) {
  co_return co_await answer_to<Pages>(
      [&](const auto& done) { return read(std::move(ranges), done); });
}

Task<> Store::write(Batch batch) {
  co_await answer_to<void>([&](const auto& done) { return write(std::move(batch), done); });
}

Task<std::string> Store::get(std::string key) {
  std::vector<StoreEntry> found = co_await scan(KeyRange::only(key));
  co_return found.empty() ? "" : std::move(found[0].value);
}

Task<std::vector<StoreEntry>> Store::scan(KeyRange range) {
  std::vector<StoreEntry> entries;
  for (const std::size_t wanted = range.limit;;) {
    range.limit = std::min(wanted - entries.size(), kEntriesARead);
    Pages pages = co_await read({range});
    for (StoreEntry& entry : pages[0]) entries.push_back(std::move(entry));
    if (pages[0].size() < kEntriesARead || entries.size() == wanted) co_return entries;
    if (range.is_reversed) {
      range.to = entries.back().key;
    } else {
      range.from = entries.back().key + kLeastCharacter;
    }
  }
}

std::string make_key(std::initializer_list<std::string_view> parts) {
  std::string key;
  for (const std::string_view part : parts) (key += on_one_line(part)) += '\t';
  return key;
}

std::string_view last_part(std::string_view key) {
  key.remove_suffix(1);
  return key.substr(key.rfind('\t') + 1);
}

std::string sortable(std::int64_t number) {
  return fmt::format("{:016}", number);
}

}  // namespace rookery
