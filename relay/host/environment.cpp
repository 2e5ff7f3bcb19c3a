#include "host/environment.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include "host/encoding.hpp"
#include "host/toml_file.hpp"
#include "host/user_folders.hpp"
#include "http/url.hpp"
#include "system/system.hpp"

namespace rookery {
namespace {

bool is_name(std::string_view text) {
  return !text.empty() && std::all_of(text.begin(), text.end(), [](char c) {
    return is_letter(c) || is_digit(c) || c == '_' || c == '.' || c == '-';
  });
}

/// A heading may be skipped, but not a mistyped setting such as "CHESS_API_KEY: x" or "PORT 80".
bool is_title(std::string_view line) {
  const std::string_view first_word = line.substr(0, line.find_first_of(" \t:"));
  return first_word.find('_') == std::string_view::npos &&
         !index_among(to_lower(first_word), "port host export");
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

/// Takes the value that starts `text`, and the rest of its last line. Quotes may span lines.
std::optional<std::string> take_value(std::string_view& text) {
  const std::string_view start = text.substr(std::min(text.find_first_not_of(" \t"), text.size()));
  if (start.starts_with('"') || start.starts_with('\'')) {
    const std::size_t end = start.find(start[0], 1);
    text = end == std::string_view::npos ? start : start.substr(end);
    take_line(text);
    if (end == std::string_view::npos) return std::nullopt;
    return std::string(start.substr(1, end - 1));
  }
  const std::string_view line = take_line(text);
  return std::string(trim_any_space(line.substr(0, std::min(line.find(" #"), line.find("\t#")))));
}

std::string key_for_variable(std::string_view name) {
  constexpr std::string_view kPrefix = "chess_";
  const std::string key = to_lower(name);
  return key.substr(key.starts_with(kPrefix) ? kPrefix.size() : 0);
}

}  // namespace

Environment::Environment(const Path& file) {
  // Python's virtual environments are often a folder of this name.
  if (std::error_code error; !is_regular_file(file, error)) return;
  if (const auto bytes = read_file(file)) {
    read_lines(to_utf8(*bytes), file);
  } else {
    problems_.push_back(bytes.error().message);
  }
}

void Environment::read_lines(std::string_view content, const Path& file) {
  for (std::string_view rest = content; !rest.empty();) {
    const auto number = 1 + std::count(content.begin(), rest.begin(), '\n');
    const std::string place = fmt::format("{}, line {}", file.string(), number);
    const std::size_t end = std::min(rest.find_first_of("=#\n"), rest.size());
    std::string_view name = trim_any_space(rest.substr(0, end));
    if (name.starts_with("export ")) name = trim(name.substr(name.find(' ')));
    if (!is_name(name) || !rest.substr(end).starts_with('=')) {
      if (!name.empty() && !(file_.empty() && is_title(name)))
        problems_.push_back(place + " is not NAME=VALUE.");
      take_line(rest);
      continue;
    }
    rest.remove_prefix(end + 1);
    const auto value = take_value(rest);
    if (value && !value->starts_with("“") && !value->starts_with("‘")) {
      file_[to_lower(name)] = {*value, fmt::format("{} ({})", name, place)};
    } else {
      problems_.push_back(
          fmt::format("{} ({}) has a quote that is curly or never closed.", name, place));
    }
  }
}

void Environment::set_from_flag(const std::string& name, std::string_view flag, std::string value) {
  flags_[name] = {std::move(value), std::string(flag)};
}

Result<> Environment::read_config_file() {
  const auto named = path("CHESS_CONFIG");
  const Path file = named.value_or(usual_config_file(*this));
  if (std::error_code error; !named && !exists(file, error)) return {};
  const auto bytes = read_file(file);
  if (!bytes) return fail(bytes.error());
  const auto settings = read_toml(to_utf8(*bytes));
  if (!settings) return bad_request(fmt::format("{}, {}", file.string(), settings.error().message));
  for (const auto& [key, values, line] : *settings) {
    config_[key_for_variable(key)] = {
        join(values, key.ends_with("path") ? kFolderSeparator : ","),
        fmt::format("{} ({}, line {})", excerpt(key), file.string(), line)};
  }
  return {};
}

std::vector<std::string> Environment::unused_keys() const {
  std::vector<std::string> places;
  for (const auto& [key, setting] : config_) {
    if (!setting.is_used) places.push_back(setting.origin);
  }
  return places;
}

std::optional<Environment::Setting> Environment::find(const std::string& name) const {
  const auto configured = config_.find(key_for_variable(name));
  if (configured != config_.end()) configured->second.is_used = true;
  if (const auto flag = flags_.find(name); flag != flags_.end()) return flag->second;
  if (const char* value = std::getenv(name.c_str())) return Setting{value, name};
  if (const auto line = file_.find(to_lower(name)); line != file_.end()) return line->second;
  return configured != config_.end() ? std::optional(configured->second) : std::nullopt;
}

std::optional<std::string> Environment::text(const std::string& name) const {
  const auto setting = find(name);
  if (!setting || trim(setting->value).empty()) return std::nullopt;
  return std::string(trim(setting->value));
}

std::optional<Path> Environment::path(const std::string& name) const {
  const auto given = text(name);
  return given ? std::optional(expanded(*given)) : std::nullopt;
}

Path Environment::expanded(std::string_view path) const {
  if (!path.starts_with("~/")) return path;
  const Path home = text(kIsWindows ? "USERPROFILE" : "HOME").value_or(".");
  return (home / path.substr(2)).make_preferred();
}

std::optional<double> Environment::number(const std::string& name, double least, double most) {
  const auto given = text(name);
  if (!given) return std::nullopt;
  char* end = nullptr;
  const double value = std::strtod(given->c_str(), &end);
  if (*end == '\0' && value >= least && value <= most) return value;
  reject(name, fmt::format("a number from {} to {}", least, most));
  return std::nullopt;
}

std::optional<int> Environment::integer(const std::string& name, int least, int most) {
  const auto given = text(name);
  if (!given) return std::nullopt;
  const auto value = parse_integer<int>(*given);
  if (value && *value >= least && *value <= most) return value;
  reject(name, fmt::format("a whole number from {} to {}", least, most));
  return std::nullopt;
}

std::optional<bool> Environment::flag(const std::string& name) {
  const auto given = text(name);
  if (!given) return std::nullopt;
  const std::string word = to_lower(*given);
  if (word == "true" || word == "1" || word == "yes" || word == "on") return true;
  if (word == "false" || word == "0" || word == "no" || word == "off") return false;
  reject(name, "true or false");
  return std::nullopt;
}

std::optional<std::string> Environment::url(const std::string& name) {
  auto given = text(name);
  if (!given) return std::nullopt;
  if (!http::parse_origin(*given)) {
    reject(name, "an address such as https://chess.example.com");
    return std::nullopt;
  }
  given->erase(given->find_last_not_of('/') + 1);
  return given;
}

std::optional<std::string> Environment::secret(const std::string& name) {
  auto given = text(name);
  if (!given ||
      std::all_of(given->begin(), given->end(), [](char c) { return c >= ' ' && c <= '~'; }))
    return given;
  problems_.push_back(find(name)->origin + " must be printable ASCII.");
  return std::nullopt;
}

void Environment::reject(const std::string& name, std::string_view wanted) {
  const Setting setting = *find(name);
  problems_.push_back(
      fmt::format("{} must be {}, not \"{}\".", setting.origin, wanted, excerpt(setting.value)));
}

Result<> Environment::verdict() const {
  if (problems_.empty()) return {};
  return bad_request(join(problems_, " "));
}

}  // namespace rookery
