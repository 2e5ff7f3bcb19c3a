#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "host/files.hpp"

namespace rookery {

/// 192 random bits, as 32 characters of base64url.
[[nodiscard]] std::string new_secret();
[[nodiscard]] std::uint64_t random_bits();
/// SHA-256, in hexadecimal.
[[nodiscard]] std::string digest_of(std::string_view secret);
[[nodiscard]] Result<std::string> digest_of_file(const Path& path);
/// Compares in constant time.
[[nodiscard]] bool are_same_secret(std::string_view a, std::string_view b);

[[nodiscard]] std::string to_base64(std::string_view bytes);
[[nodiscard]] std::optional<std::string> from_base64(std::string_view text);

}  // namespace rookery
