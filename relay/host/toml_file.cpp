#include "host/toml_file.hpp"

#include <sstream>

#include <fmt/format.h>
#include <toml++/toml.h>

#include "base/json.hpp"

namespace rookery {
namespace {

std::string text_of(const toml::node& node) {
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* number = node.as_integer()) return std::to_string(number->get());
  std::ostringstream written;
  node.visit([&](const auto& value) { written << value; });
  return written.str();
}

void add_settings(const toml::table& table, std::vector<TomlSetting>& settings) {
  for (const auto& [key, node] : table) {
    if (node.is_table()) {
      add_settings(*node.as_table(), settings);
      continue;
    }
    TomlSetting setting{std::string(key.str()), {}, node.source().begin.line};
    if (const auto* items = node.as_array()) {
      for (const toml::node& item : *items) setting.values.push_back(text_of(item));
    } else {
      setting.values.push_back(text_of(node));
    }
    settings.push_back(std::move(setting));
  }
}

Result<toml::table> parse_toml(std::string_view text) try {
  return toml::parse(text);
} catch (const toml::parse_error& error) {
  return bad_request(fmt::format("line {}: {}.", error.source().begin.line, error.description()));
}

}  // namespace

Result<Json> toml_as_json(std::string_view text) {
  return parse_toml(text).and_then([](const toml::table& table) {
    std::ostringstream written;
    written << toml::json_formatter(table);
    return parse_json(written.str());
  });
}

Result<std::vector<TomlSetting>> read_toml(std::string_view text) {
  return parse_toml(text).map([](const toml::table& table) {
    std::vector<TomlSetting> settings;
    add_settings(table, settings);
    return settings;
  });
}

}  // namespace rookery
