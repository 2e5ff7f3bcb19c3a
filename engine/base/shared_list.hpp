#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <memory>
#include <vector>

namespace rookery {

/// A list whose copies share their pages until one of them changes a page. So a long list is cheap
/// to copy, to extend, and to compare with a recent copy.
template <class Item>
class SharedList {
 public:
  static constexpr std::size_t kPageSize = 16;
  using Page = std::vector<Item>;

  struct Iterator {
    const SharedList* list;
    std::size_t index;

    const Item& operator*() const { return (*list)[index]; }
    void operator++() { ++index; }
    bool operator==(const Iterator&) const = default;
  };

  [[nodiscard]] std::size_t size() const {
    return empty() ? 0 : (pages_.size() - 1) * kPageSize + pages_.back()->size();
  }
  [[nodiscard]] bool empty() const { return pages_.empty(); }
  const Item& operator[](std::size_t index) const {
    return page(index / kPageSize)[index % kPageSize];
  }
  [[nodiscard]] const Item& back() const { return pages_.back()->back(); }
  [[nodiscard]] Iterator begin() const { return {this, 0}; }
  [[nodiscard]] Iterator end() const { return {this, size()}; }

  [[nodiscard]] std::size_t page_count() const { return pages_.size(); }
  [[nodiscard]] const Page& page(std::size_t number) const { return *pages_[number]; }
  [[nodiscard]] bool has_same_page(std::size_t number, const SharedList& other) const {
    return number < std::min(page_count(), other.page_count()) &&
           (pages_[number] == other.pages_[number] || page(number) == other.page(number));
  }
  bool operator==(const SharedList& other) const {
    std::size_t same = 0;
    while (has_same_page(same, other)) ++same;
    return same == page_count() && same == other.page_count();
  }

  void push_back(Item item) {
    if (size() % kPageSize == 0) pages_.push_back(std::make_shared<Page>());
    own_page(pages_.size() - 1).push_back(std::move(item));
  }
  void set(std::size_t index, Item item) {
    while (size() <= index) push_back({});
    own_page(index / kPageSize)[index % kPageSize] = std::move(item);
  }
  /// Keeps at most `count` items.
  void truncate(std::size_t count) {
    if (count >= size()) return;
    pages_.resize((count + kPageSize - 1) / kPageSize);
    if (count % kPageSize != 0) own_page(pages_.size() - 1).resize(count % kPageSize);
  }

 private:
  Page& own_page(std::size_t number) {
    if (pages_[number].use_count() > 1) pages_[number] = std::make_shared<Page>(page(number));
    return *pages_[number];
  }

  std::vector<std::shared_ptr<Page>> pages_;
};

}  // namespace rookery
