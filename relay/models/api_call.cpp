#include "models/api_call.hpp"

#include <algorithm>

#include <curl/curl.h>
#include <fmt/core.h>

#include "base/version.hpp"
#include "host/event_loop.hpp"
#include "host/log.hpp"

namespace rookery {
namespace {

constexpr int kMostRetries = 8;
/// A 429 that names no time may be a spending limit, which no wait clears.
constexpr int kFewRetries = 2;
constexpr std::size_t kLongestMessage = 300;
/// A request that fails after this long, as at a gateway's time-out, has kept the model busy.
constexpr Milliseconds kLongRequest = 20'000;

void redact(Json& value, const std::string& key) {
  if (value.is_structured()) {
    for (Json& inner : value) redact(inner, key);
  } else if (value.is_string()) {
    constexpr std::string_view kMask = "[key]";
    auto& text = value.get_ref<std::string&>();
    for (std::size_t at = 0; (at = text.find(key, at)) != std::string::npos; at += kMask.size())
      text.replace(at, key.size(), kMask);
  }
}

std::optional<Milliseconds> retry_after(const http::Fields& headers) {
  constexpr double kLongest = 24 * 3'600'000.0;
  for (const auto& [name, unit] :
       {std::pair("retry-after-ms", 1), std::pair("retry-after", 1000)}) {
    const Json amount = parse_json(http::value_in(headers, name)).value_or(Json());
    if (amount.is_number())
      return Milliseconds(std::clamp(amount.get<double>() * unit, 0.0, kLongest));
  }
  const std::time_t date =
      curl_getdate(std::string(http::value_in(headers, "retry-after")).c_str(), nullptr);
  if (date < 0) return std::nullopt;
  return Milliseconds(std::clamp(double(date) * 1000 - double(wall_time()), 0.0, kLongest));
}

int retries_for(const http::Response& response, bool names_time) {
  const std::string_view advice = http::value_in(response.headers, "x-should-retry");
  if (advice == "true" || advice == "false") return advice == "true" ? kMostRetries : 0;
  const int status = response.status;
  if (status == 429) return names_time ? kMostRetries : kFewRetries;
  return status == 408 || status == 409 || status >= 500 ? kMostRetries : 0;
}

Setback setback_of(const ApiCall& call, const http::Response& response, const Json& body) {
  const Json& error = member(body, "error");
  const std::string type = excerpt(text_in(error, "type"));
  const std::string detail =
      error.is_string() ? error.get<std::string>() : text_in(error, "message");
  Setback setback{
      .message = fmt::format(
          "{} answered {}{}{}", call.name, response.status, type.empty() ? "" : " " + type,
          detail.empty() ? "." : ": " + first_characters(on_one_line(detail), kLongestMessage)),
      .retry_after = retry_after(response.headers),
      .status = response.status};
  // A success that is not JSON, or holds an error, is a fault on the way.
  setback.most_retries =
      response.status == 200 ? kFewRetries : retries_for(response, setback.retry_after.has_value());
  return setback;
}

}  // namespace

Result<Json, Setback> post_json(const ApiCall& call, const Json& body,
                                const std::atomic<bool>& cancelled) {
  const std::optional<std::string>& key = call.endpoint.key;
  http::Fields headers = {{"Accept", "application/json"},
                          {"Content-Type", "application/json"},
                          {"User-Agent", fmt::format("rookery/{}", kVersion)},
                          {"Authorization", key ? "Bearer " + *key : ""}};
  headers.insert(headers.end(), call.headers.begin(), call.headers.end());
  const Milliseconds sent_at = steady_time();
  const auto response = http::fetch(
      {"POST", call.endpoint.url + std::string(call.path), headers, to_text(body), call.timeout},
      cancelled);
  const bool took_long = steady_time() - sent_at >= std::min(call.timeout * 9 / 10, kLongRequest);
  if (!response)
    return fail(Setback{
        .message = fmt::format("{} did not answer: {}.", call.name, response.error().message),
        .most_retries = kMostRetries,
        .is_unanswered = took_long && response.error().code == http::kDisconnected});
  Json answer = parse_json(*response->body).value_or(Json());
  // Local servers take any key, and a short one such as "x" would blot out ordinary words.
  constexpr std::size_t kShortestSecret = 6;
  if (key && key->size() >= kShortestSecret) redact(answer, *key);
  if (response->status == 200 && answer.is_object() && member(answer, "error").is_null())
    return answer;
  Setback setback = setback_of(call, *response, answer);
  setback.is_unanswered = took_long && setback.most_retries > 0;
  log::write(log::Level::Warn, "model request failed",
             {{"error", setback.message},
              {"request", excerpt(http::value_in(response->headers, "request-id"))}});
  return fail(std::move(setback));
}

const Json& member(const Json& object, const char* name) {
  static const Json kNull;
  return object.contains(name) ? object[name] : kNull;
}

std::string text_in(const Json& object, const char* name) {
  const Json& value = member(object, name);
  return value.is_string() ? value.get<std::string>() : "";
}

std::int64_t count_in(const Json& object, const char* name) {
  const Json& value = member(object, name);
  return value.is_number() ? std::int64_t(std::clamp(value.get<double>(), 0.0, 1e12)) : 0;
}

}  // namespace rookery
