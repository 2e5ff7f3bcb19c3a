#pragma once

#include <array>
#include <functional>
#include <string>
#include <vector>

#include "base/json_fwd.hpp"
#include "base/pending.hpp"
#include "base/result.hpp"

namespace rookery {

enum class Shelf : std::uint8_t { Analyses, Surveys, Jobs, JobInputs, JobResults };
constexpr std::array<std::string_view, 5> names_of(Shelf /*tag*/) {
  return {"analyses", "surveys", "jobs", "job-inputs", "job-results"};
}

/// The port where searches and jobs last, as texts under keys. Calls take effect in their order,
/// even if their `Pending` is dropped, and never call back before they have returned.
class Archive {
 public:
  virtual ~Archive() = default;

  /// The empty text removes the key. A host keeps only the latest analyses and surveys.
  virtual Pending put(Shelf shelf, const std::string& key, std::string text,
                      std::function<void(Result<>)> done) = 0;
  /// The text under `key`, if there is one; for the empty key, all on the shelf.
  virtual Pending get(Shelf shelf, const std::string& key,
                      std::function<void(Result<std::vector<std::string>>)> done) = 0;
};

/// Every stored object names this in its `format`.
inline constexpr int kArchiveFormat = 1;

/// A short key that always comes from the same text. It is no proof against forgery, so what is
/// stored under one repeats the text.
[[nodiscard]] std::string key_for(char initial, std::string_view text);

/// The first of `texts` as an object, or null unless it is one in a format that we know.
[[nodiscard]] Json read_archived(const Result<std::vector<std::string>>& texts);

}  // namespace rookery
