#include "http/url.hpp"

#include <algorithm>
#include <array>

#include <arpa/inet.h>
#include <fmt/core.h>

#include "base/text.hpp"

namespace rookery::http {
namespace {

bool is_unreserved(char c) {
  return is_letter(c) || is_digit(c) || c == '-' || c == '.' || c == '_';
}

bool is_address(int family, const std::string& host) {
  std::array<unsigned char, sizeof(in6_addr)> bytes{};
  return inet_pton(family, host.c_str(), bytes.data()) == 1;
}

}  // namespace

bool Authority::is_ip_address() const {
  return is_address(AF_INET, host) || is_address(AF_INET6, host);
}

bool Authority::is_loopback() const {
  return host == "localhost" || host == "::1" || (host.starts_with("127.") && is_ip_address());
}

std::optional<Authority> parse_authority(std::string_view text) {
  Authority authority;
  const std::size_t colon = text.rfind(':');
  if (colon != std::string_view::npos && !text.ends_with(']')) {
    authority.port = parse_integer<std::uint16_t>(text.substr(colon + 1));
    if (!authority.port) return std::nullopt;
    text = text.substr(0, colon);
  }
  const bool bracketed = text.starts_with('[') && text.ends_with(']');
  authority.host = to_lower(bracketed ? text.substr(1, text.size() - 2) : text);
  const bool is_valid = bracketed
                            ? is_address(AF_INET6, authority.host)
                            : !text.empty() && std::all_of(text.begin(), text.end(), is_unreserved);
  return is_valid ? std::optional(authority) : std::nullopt;
}

std::optional<Origin> parse_origin(std::string_view url) {
  const std::size_t separator = url.find("://");
  const std::string scheme = to_lower(url.substr(0, separator));
  const auto is_misplaced = [](char c) { return !is_ascii(c) || c <= ' ' || c == '?' || c == '#'; };
  if (separator == std::string_view::npos || (scheme != "http" && scheme != "https") ||
      std::any_of(url.begin(), url.end(), is_misplaced))
    return std::nullopt;
  url.remove_prefix(separator + 3);
  auto authority = parse_authority(url.substr(0, url.find('/')));
  if (!authority) return std::nullopt;
  if (!authority->port) authority->port = scheme == "https" ? 443 : 80;
  return Origin{scheme == "https", *authority};
}

std::string percent_encoded(std::string_view text) {
  std::string encoded;
  for (const char c : text) {
    const bool is_plain = is_unreserved(c) && c != '.';  // Or ".." would climb the path.
    encoded += is_plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return encoded;
}

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  while (!text.empty()) {
    unsigned char byte = 0;
    const bool is_escape =
        text[0] == '%' && text.size() >= 3 &&
        std::from_chars(&text[1], text.data() + 3, byte, 16).ptr == text.data() + 3;
    decoded += is_escape ? char(byte) : text[0];
    text.remove_prefix(is_escape ? 3 : 1);
  }
  return decoded;
}

}  // namespace rookery::http
