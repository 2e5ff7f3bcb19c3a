#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <variant>

/// One JSON object a line, on standard error.
namespace rookery::log {

enum class Level : std::uint8_t { Trace, Debug, Info, Warn, Error, Fatal, Silent };
constexpr std::array<std::string_view, 7> names_of(Level /*tag*/) {
  return {"trace", "debug", "info", "warn", "error", "fatal", "silent"};
}

struct Field {
  std::string_view name;
  std::variant<std::string_view, std::int64_t> value;
};

/// Until this is called, nothing is logged. Lines are written by a thread of their own, and the
/// oldest are dropped if nobody reads them.
void start(Level level);
/// Waits a moment for the last lines to get out.
void finish();

[[nodiscard]] bool is_on(Level level);
void write(Level level, std::string_view message, std::initializer_list<Field> fields = {});

}  // namespace rookery::log
