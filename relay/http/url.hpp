#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace rookery::http {

using Fields = std::vector<std::pair<std::string, std::string>>;

/// A Host header, or what follows the scheme in an address.
struct Authority {
  /// In lower case, and without an IPv6 address's brackets.
  std::string host;
  std::optional<int> port;

  [[nodiscard]] bool is_ip_address() const;
  [[nodiscard]] bool is_loopback() const;
  bool operator==(const Authority&) const = default;
};

struct Origin {
  bool is_secure;
  /// Its port is always set.
  Authority authority;
  bool operator==(const Origin&) const = default;
};

[[nodiscard]] std::optional<Authority> parse_authority(std::string_view text);
/// Takes an http or https URL, which may have a path but no query.
[[nodiscard]] std::optional<Origin> parse_origin(std::string_view url);
/// Decodes what follows the "?". A plus is a space, and unescaped characters stand for themselves.
[[nodiscard]] Fields parse_query(std::string_view query);
/// Starts with "?".
[[nodiscard]] std::string to_query(const Fields& fields);

[[nodiscard]] std::string percent_encoded(std::string_view text);
/// A stray percent sign stands for itself.
[[nodiscard]] std::string percent_decoded(std::string_view text);

}  // namespace rookery::http
