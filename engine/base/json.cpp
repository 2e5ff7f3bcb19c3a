#include "base/json.hpp"

#include <vector>

#include <fmt/core.h>

#include "base/limits.hpp"
#include "base/text.hpp"

namespace rookery {
namespace {

// An ordered object finds a key by scanning, so building a huge one would take quadratic time.
constexpr std::size_t kMostKeys = 1000;

Result<> check_shape(std::string_view text) {
  std::vector<std::size_t> open_key_counts;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (in_string) {
      in_string = c != '"';
      if (c == '\\') ++at;
    } else if (c == '"') {
      in_string = true;
    } else if (c == '{' || c == '[') {
      open_key_counts.push_back(0);
      if (open_key_counts.size() > limits::kJsonDepth) {
        return bad_request(fmt::format("JSON nests at most {} deep.", limits::kJsonDepth));
      }
    } else if ((c == '}' || c == ']') && !open_key_counts.empty()) {
      open_key_counts.pop_back();
    } else if (c == ':' && !open_key_counts.empty() && ++open_key_counts.back() > kMostKeys) {
      return bad_request(fmt::format("A JSON object has at most {} keys.", kMostKeys));
    }
  }
  return {};
}

}  // namespace

Result<Json> parse_json(std::string_view text) {
  if (const auto shape = check_shape(text); !shape) return fail(shape.error());
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& error) {
    const std::size_t near = std::min(error.byte, text.size());
    return bad_request(fmt::format("Invalid JSON at byte {} of \"{}\".", near, excerpt(text)));
  } catch (const Json::out_of_range&) {
    return bad_request("Invalid JSON: a number is too large.");
  }
}

std::string to_text(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json object_with_room(std::size_t keys) {
  Json object = Json::object();
  object.get_ref<Json::object_t&>().reserve(keys);
  return object;
}

Json number_json(double value) {
  const auto whole = std::int64_t(value);
  return double(whole) == value ? Json(whole) : Json(value);
}

std::string in_quotes(std::string_view text) {
  return to_text(Json(text));
}

}  // namespace rookery
