#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/pending.hpp"
#include "base/result.hpp"

namespace rookery {

struct Note {
  std::string key;
  std::string text;
};

/// The port where study material and learners' histories last, as texts in the order of their
/// keys. Calls never call back before they have returned.
class Notebook {
 public:
  /// From `from` up to but not including `to`.
  struct Range {
    std::string from;
    std::string to;
    std::size_t limit;
  };
  /// The empty text stands for no note.
  struct Change {
    std::string key;
    std::string before;
    std::string after;
  };
  using Pages = std::vector<std::vector<Note>>;

  virtual ~Notebook() = default;
  virtual Pending read(const std::vector<Range>& ranges,
                       std::function<void(Result<Pages>)> done) = 0;
  /// All or nothing: false, and nothing changes, unless every `before` still holds. Other tabs and
  /// processes write here too.
  virtual Pending write(const std::vector<Change>& changes,
                        std::function<void(Result<bool>)> done) = 0;
};

}  // namespace rookery
