#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace rookery {

/// How much an answer says.
enum class Detail : std::uint8_t { Brief, Full };
constexpr std::array<std::string_view, 2> names_of(Detail /*tag*/) {
  return {"brief", "full"};
}

}  // namespace rookery
