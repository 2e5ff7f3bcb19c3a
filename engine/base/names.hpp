#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace rookery {

// An enum gets its public spellings by declaring `names_of(Enum)` beside itself, which returns
// them in the order of its values.

template <class Enum>
concept NamedEnum = requires(Enum value) {
  names_of(value);
};

template <NamedEnum Enum>
[[nodiscard]] constexpr std::string_view name_of(Enum value) {
  return names_of(value)[std::size_t(value)];
}

template <NamedEnum Enum>
[[nodiscard]] constexpr std::optional<Enum> from_name(std::string_view name) {
  const auto names = names_of(Enum{});
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (names[index] == name) return Enum(index);
  }
  return std::nullopt;
}

}  // namespace rookery
