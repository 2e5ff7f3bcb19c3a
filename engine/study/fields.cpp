#include "study/fields.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "base/json.hpp"
#include "base/text.hpp"

namespace rookery {
namespace {

constexpr std::size_t kUsualFields = 12;
constexpr double kLargestExactInteger = 9e15;

/// As a spreadsheet writes a large count, with either decimal mark.
std::optional<double> scientific_number_in(std::string text) {
  std::replace(text.begin(), text.end(), ',', '.');
  const auto number = parse_json(text);
  return number && number->is_number() ? std::optional(number->get<double>()) : std::nullopt;
}

/// Takes "1500.0", "1500,0", "1,500", "1.500", "1 500" and "1.5E+03" for 1500.
std::optional<double> number_in(std::string_view cell) {
  const std::string text = with_plain_punctuation(trim(cell));
  if (text.find_first_of("eE") != std::string::npos) return scientific_number_in(text);
  std::string digits;
  double scale = 1;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (std::string_view(".,' ").find(text[at]) == std::string_view::npos) {
      digits += text[at];
      continue;
    }
    const std::size_t run = std::min(text.find_first_of(".,' ", at + 1), text.size()) - at - 1;
    if (run == 3) continue;
    if (at + run + 1 != text.size()) return std::nullopt;
    scale = std::pow(10, run);
  }
  const auto whole = parse_integer<std::int64_t>(digits);
  return whole ? std::optional(double(*whole) / scale) : std::nullopt;
}

std::string text_of(const Json& value) {
  return value.is_string() ? value.get<std::string>() : to_text(value);
}

}  // namespace

Json Fields::write(const Listing& listing) {
  Json json = object_with_room(kUsualFields);
  Fields fields(nullptr, &json);
  listing(fields);
  return json;
}

std::string Fields::write_text(const Listing& listing) {
  return to_text(write(listing));
}

Result<> Fields::read(const Json& json, const Listing& listing) {
  Fields fields(&json, nullptr);
  listing(fields);
  if (!fields.fault_.empty()) return bad_request(fields.fault_);
  return {};
}

Result<> Fields::read_text(std::string_view text, const Listing& listing) {
  const auto json = parse_json(text);
  return json ? read(*json, listing) : fail(json.error());
}

void Fields::type(const char* name) {
  if (target_ != nullptr) (*target_)["type"] = name;
}

void Fields::operator()(const char* name, std::string& value) {
  if (target_ != nullptr) (*target_)[name] = value;
  const Json* json = given(name);
  if (json == nullptr) return;
  if (json->is_object()) return complain(name, "text");
  if (!json->is_array()) return void(value = text_of(*json));
  std::vector<std::string> words;
  (*this)(name, words);
  value = join(words, " ");
}

void Fields::operator()(const char* name, std::vector<std::string>& value) {
  if (target_ != nullptr) (*target_)[name] = value;
  const Json* json = given(name);
  if (json == nullptr) return;
  if (json->is_object()) return complain(name, "a list");
  value.clear();
  if (json->is_array()) {
    for (const Json& item : *json) value.push_back(text_of(item));
    return;
  }
  std::string cell = text_of(*json);
  std::replace(cell.begin(), cell.end(), '|', '\n');
  for (const std::string_view item : split(cell, '\n')) {
    if (!trim(item).empty()) value.emplace_back(trim(item));
  }
}

void Fields::operator()(const char* name, bool& value) {
  if (target_ != nullptr) (*target_)[name] = value;
  const Json* json = given(name);
  if (json == nullptr) return;
  const auto word = index_among(to_lower(text_of(*json)), "false true");
  if (!word) return complain(name, "true or false");
  value = word == 1;
}

void Fields::operator()(const char* name, double& value, double least, double most) {
  if (target_ != nullptr) (*target_)[name] = number_json(value);
  const Json* json = given(name);
  if (json == nullptr) return;
  const auto number = json->is_number() ? json->get<double>() : number_in(text_of(*json));
  if (!number || *number < least || *number > most)
    return complain(name, fmt::format("a number from {} to {}", least, most));
  value = *number;
}

void Fields::operator()(const char* name, int& value, int least, int most) {
  double number = value;
  (*this)(name, number, least, most);
  value = int(std::lround(number));
}

void Fields::operator()(const char* name, std::int64_t& value) {
  auto number = double(value);
  (*this)(name, number, 0, kLargestExactInteger);
  value = std::int64_t(number);
}

const Json* Fields::given(const char* name) const {
  if (source_ == nullptr) return nullptr;
  const auto found = source_->find(name);
  return found == source_->end() || found->is_null() ? nullptr : &*found;
}

std::size_t Fields::choose(const char* name, const std::string_view* names, std::size_t count,
                           std::size_t chosen) {
  std::string text(names[chosen]);
  (*this)(name, text);
  for (std::size_t index = 0; index < count; ++index) {
    if (equals_ignoring_case(names[index], text)) return index;
  }
  complain(name, "one of " + join({names, names + count}, ", "));
  return chosen;
}

void Fields::complain(const char* name, std::string_view wanted) {
  if (fault_.empty())
    fault_ =
        fmt::format("{} must be {}, not \"{}\".", name, wanted, excerpt(text_of(*given(name))));
}

}  // namespace rookery
