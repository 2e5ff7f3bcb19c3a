#include "base/json.hpp"

#include <vector>

#include <fmt/core.h>

#include "base/limits.hpp"
#include "base/text.hpp"

namespace rookery {
namespace {

// An ordered object finds a key by scanning, so building a huge one would take quadratic time.
constexpr std::size_t kMostKeys = 1000;

Result<> check_shape(std::string_view text, std::size_t most_items, std::size_t most_values) {
  struct Container {
    bool is_array;
    std::size_t commas = 0;
  };
  std::vector<Container> open;
  std::size_t values = 1;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (in_string) {
      in_string = c != '"';
      if (c == '\\') ++at;
    } else if (c == '"') {
      in_string = true;
    } else if (c == '{' || c == '[') {
      ++values;
      open.push_back({c == '['});
      if (open.size() > limits::kJsonDepth) {
        return bad_request(fmt::format("JSON nests at most {} deep.", limits::kJsonDepth));
      }
    } else if ((c == '}' || c == ']') && !open.empty()) {
      open.pop_back();
    } else if (c == ',' && !open.empty()) {
      auto& [is_array, commas] = open.back();
      if (++commas == (is_array ? most_items : kMostKeys)) {
        return bad_request(is_array ? fmt::format("A JSON array has at most {} items.", most_items)
                                    : fmt::format("A JSON object has at most {} keys.", kMostKeys));
      }
      if (++values > most_values)
        return bad_request(fmt::format("JSON has at most {} values.", most_values));
    }
  }
  return {};
}

/// Finds where text stops being JSON, which the library otherwise tells only by an exception.
struct FaultFinder {
  static bool null() { return true; }
  static bool boolean(auto&&...) { return true; }
  static bool number_integer(auto&&...) { return true; }
  static bool number_unsigned(auto&&...) { return true; }
  static bool number_float(auto&&...) { return true; }
  static bool string(auto&&...) { return true; }
  static bool binary(auto&&...) { return true; }
  static bool start_object(auto&&...) { return true; }
  static bool key(auto&&...) { return true; }
  static bool end_object() { return true; }
  static bool start_array(auto&&...) { return true; }
  static bool end_array() { return true; }
  bool parse_error(std::size_t at, const std::string& /*token*/, const Json::exception& error) {
    constexpr int kNumberOverflow = 406;
    byte = at;
    is_overflow = error.id == kNumberOverflow;
    return false;
  }

  std::size_t byte = 0;
  bool is_overflow = false;
};

Result<Json> parse_within(std::string_view text, std::size_t most_items, std::size_t most_values) {
  if (const auto shape = check_shape(text, most_items, most_values); !shape)
    return fail(shape.error());
  Json value = Json::parse(text, nullptr, /*allow_exceptions=*/false);
  if (!value.is_discarded()) return value;
  FaultFinder finder;
  Json::sax_parse(text, &finder);
  if (finder.is_overflow) return bad_request("Invalid JSON: a number is too large.");
  return bad_request(fmt::format("Invalid JSON at byte {} of \"{}\".",
                                 std::min(finder.byte, text.size()), excerpt(text)));
}

}  // namespace

Result<Json> parse_json(std::string_view text) {
  return parse_within(text, text.size() + 1, text.size() + 1);
}

Result<Json> parse_request_json(std::string_view text) {
  return parse_within(text, limits::kJsonArrayItems, limits::kJsonValues);
}

std::string to_text(const Json& value) {
  std::string text = value.dump(-1, ' ', false, Json::error_handler_t::replace);
  // JSON lets U+0080 to U+009F stand as they are, and some terminals obey them.
  std::string escaped;
  std::size_t copied = 0;
  for (std::size_t at = 0; (at = text.find('\xc2', at)) != std::string::npos; at += 2) {
    const unsigned code = static_cast<unsigned char>(text[at + 1]);
    if (code >= 0xa0) continue;
    escaped.append(text, copied, at - copied).append(fmt::format("\\u{:04x}", code));
    copied = at + 2;
  }
  if (copied > 0) text.replace(0, copied, escaped);
  return text;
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
