#include "review/archive.hpp"

#include <fmt/core.h>

#include "base/json.hpp"
#include "base/random.hpp"

namespace rookery {

std::string key_for(char initial, std::string_view text) {
  std::uint64_t hash = 0;
  for (const char c : text) hash = Random(hash ^ static_cast<unsigned char>(c)).next();
  return fmt::format("{}{:016x}", initial, hash);
}

Json read_archived(const Result<std::vector<std::string>>& texts) {
  if (!texts || texts->empty()) return nullptr;
  Json stored = parse_json(texts->front()).value_or(Json());
  return stored.is_object() && stored["format"] == kArchiveFormat ? std::move(stored) : Json();
}

}  // namespace rookery
