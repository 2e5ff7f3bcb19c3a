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

void JsonWorker::read(Scope& scope, std::string text, Reader reader,
                      std::function<void(Result<Json>)> done) {
  if (text.size() <= kLargeJsonBytes) return done(reader(text));
  const auto given = std::make_shared<std::string>(std::move(text));
  const auto value = std::make_shared<Result<Json>>();
  scope.hold(pool_.run([given, value, reader] { *value = reader(std::exchange(*given, {})); },
                       [value, done = std::move(done)](const Result<>& ran) {
                         done(ran.and_then([&] { return std::move(*value); }));
                       }));
}

void JsonWorker::write(Scope& scope, Json value, std::function<void(Result<std::string>)> done) {
  if (std::size_t bytes = 0; !is_large_json(value, bytes)) return done(to_text(value));
  const auto given = std::make_shared<Json>(std::move(value));
  const auto text = std::make_shared<std::string>();
  // The thread also frees the value, which takes as long as writing it.
  scope.hold(pool_.run([given, text] { *text = to_text(std::exchange(*given, nullptr)); },
                       [text, done = std::move(done)](const Result<>& ran) {
                         done(ran.map([&] { return std::move(*text); }));
                       }));
}

}  // namespace rookery
