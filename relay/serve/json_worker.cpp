#include "serve/json_worker.hpp"

#include <algorithm>

namespace rookery {
namespace {

constexpr std::size_t kLargeJsonBytes = 256 << 10;
constexpr std::size_t kBytesPerValue = 16;

/// Adds the rough length of the value's text to `bytes`, and stops once that is large.
bool is_large_json(const Json& value, std::size_t& bytes) {
  bytes += kBytesPerValue + (value.is_string() ? value.get_ref<const std::string&>().size() : 0);
  const auto makes_it_large = [&](const Json& item) { return is_large_json(item, bytes); };
  return bytes > kLargeJsonBytes ||
         (value.is_structured() && std::any_of(value.begin(), value.end(), makes_it_large));
}

}  // namespace

Task<Json> JsonWorker::read(std::string text, Reader reader) {
  if (text.size() <= kLargeJsonBytes) co_return reader(text);
  co_return co_await offload(&pool_, [given = std::move(text), reader]() mutable {
    return reader(std::exchange(given, {}));
  });
}

Task<std::string> JsonWorker::write(Json value) {
  if (std::size_t bytes = 0; !is_large_json(value, bytes)) co_return to_text(value);
  // The thread also frees the value, which takes as long as writing it.
  co_return co_await offload(&pool_, [given = std::move(value)]() mutable {
    return to_text(std::exchange(given, nullptr));
  });
}

}  // namespace rookery
