#pragma once

#include <memory>

#include "search/search_types.hpp"

namespace rookery {

class TranspositionTable;
class TreeSearch;

/// Deepens a search step by step until its budget is spent. It keeps what it learns for the next
/// search, and given one thread, the same past and a budget without time it always answers the
/// same.
class Searcher {
 public:
  static constexpr std::size_t kDefaultHashMegabytes = 16;

  explicit Searcher(std::size_t hash_megabytes = kDefaultHashMegabytes, std::size_t threads = 1);
  Searcher(Searcher&& other) noexcept;
  Searcher& operator=(Searcher&& other) noexcept;
  ~Searcher();

  /// The first iteration always finishes, so there is a true score however small the budget.
  SearchReport search(const SearchRequest& request, SearchHost& host);
  void forget();

 private:
  std::unique_ptr<TranspositionTable> table_;
  /// The first finds the answer. The others help by what they leave in the table.
  std::vector<std::unique_ptr<TreeSearch>> trees_;
  bool is_blank_ = true;
};

}  // namespace rookery
