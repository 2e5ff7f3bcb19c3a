#pragma once

#include <string>
#include <string_view>

namespace rookery {

/// The likeliest encoding, by its name in capitals. Empty if there is none.
[[nodiscard]] std::string detect_encoding(std::string_view bytes);

}  // namespace rookery
