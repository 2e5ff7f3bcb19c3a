#include "base/json.hpp"

#include <vector>

#include <fmt/format.h>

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

/// Builds a value from the parser's events. The library's own builder tells where text stops being
/// JSON only by an exception, which the WASM build has none of.
struct Builder {
  Json root;
  std::vector<Json*> open;
  Json* member = &root;
  /// Nothing for a number that is too large.
  std::optional<std::size_t> fault_at;

  Json& add(Json value) {
    if (!open.empty() && open.back()->is_array()) member = &open.back()->emplace_back();
    return *member = std::move(value);
  }
  bool begin(Json container) { return open.push_back(&add(std::move(container))), true; }

  bool null() { return add(nullptr), true; }
  bool boolean(bool value) { return add(value), true; }
  bool number_integer(std::int64_t value) { return add(value), true; }
  bool number_unsigned(std::uint64_t value) { return add(value), true; }
  bool number_float(double value, const std::string& /*text*/) { return add(value), true; }
  bool string(std::string& value) { return add(std::move(value)), true; }
  static bool binary(Json::binary_t& /*value*/) { return false; }
  bool start_object(std::size_t /*size*/) { return begin(Json::object()); }
  bool key(std::string& name) { return member = &(*open.back())[name], true; }
  bool end_object() { return open.pop_back(), true; }
  bool start_array(std::size_t /*size*/) { return begin(Json::array()); }
  bool end_array() { return open.pop_back(), true; }
  bool parse_error(std::size_t byte, const std::string& /*token*/, const Json::exception& error) {
    constexpr int kNumberOverflow = 406;
    fault_at = error.id == kNumberOverflow ? std::nullopt : std::optional(byte);
    return false;
  }
};

Result<Json> parse_within(std::string_view text, std::size_t most_items, std::size_t most_values) {
  if (const auto shape = check_shape(text, most_items, most_values); !shape)
    return fail(shape.error());
  Builder builder;
  if (Json::sax_parse(text, &builder)) return std::move(builder.root);
  if (!builder.fault_at) return bad_request("Invalid JSON: a number is too large.");
  return bad_request(fmt::format("Invalid JSON at byte {} of \"{}\".",
                                 std::min(*builder.fault_at, text.size()), excerpt(text)));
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

std::string number_text(double value) {
  return to_text(number_json(value));
}

std::string in_quotes(std::string_view text) {
  return to_text(Json(text));
}

}  // namespace rookery
