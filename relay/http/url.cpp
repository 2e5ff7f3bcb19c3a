#include "http/url.hpp"

#include <boost/url/encode.hpp>
#include <boost/url/grammar.hpp>
#include <boost/url/ipv4_address.hpp>
#include <boost/url/ipv6_address.hpp>
#include <boost/url/rfc/pchars.hpp>
#include <boost/url/url.hpp>

#include "base/text.hpp"

namespace rookery::http {
namespace {

namespace urls = boost::urls;
namespace grammar = urls::grammar;

constexpr grammar::lut_chars kNameChars = grammar::lut_chars(grammar::alnum_chars) + "-._";
constexpr grammar::lut_chars kIpv6Chars = grammar::lut_chars(grammar::hexdig_chars) + ":.";
constexpr grammar::lut_chars kPathChars = grammar::lut_chars(grammar::vchars) - "?#";

constexpr auto skip(char c) {
  return grammar::squelch(grammar::delim_rule(c));
}

// The RFC's rules allow more than a relay should answer to, and in Boost 1.81 they refuse names
// that start like an address, such as 192.168.1.5.nip.io.
constexpr auto kAuthorityRule = grammar::tuple_rule(
    grammar::variant_rule(
        grammar::token_rule(kNameChars),
        grammar::tuple_rule(skip('['), grammar::token_rule(kIpv6Chars), skip(']'))),
    grammar::optional_rule(
        grammar::tuple_rule(skip(':'), grammar::token_rule(grammar::digit_chars))));
constexpr auto kOriginRule = grammar::tuple_rule(
    grammar::token_rule(grammar::alpha_chars), grammar::squelch(grammar::literal_rule("://")),
    grammar::token_rule(kPathChars - '/'),
    grammar::squelch(grammar::optional_rule(grammar::token_rule(kPathChars))));

/// Escapes what clients send raw and Boost.URL would refuse, such as braces or a stray "%".
std::string with_valid_escapes(std::string_view text) {
  std::string valid;
  for (; !text.empty(); text.remove_prefix(1)) {
    const bool is_escape = text[0] == '%' && urls::make_pct_string_view(text.substr(0, 3));
    valid += is_escape ? "%" : urls::encode(text.substr(0, 1), urls::pchars);
  }
  return valid;
}

}  // namespace

bool Authority::is_ip_address() const {
  return urls::parse_ipv4_address(host) || urls::parse_ipv6_address(host);
}

bool Authority::is_loopback() const {
  return host == "localhost" || host == "::1" || (host.starts_with("127.") && is_ip_address());
}

std::optional<Authority> parse_authority(std::string_view text) {
  const auto parts = grammar::parse(text, kAuthorityRule);
  if (!parts) return std::nullopt;
  const auto& [host, port] = *parts;
  Authority authority{visit([](std::string_view name) { return to_lower(name); }, host)};
  if (port) authority.port = parse_integer<std::uint16_t>(*port);
  if (port && !authority.port) return std::nullopt;
  if (text.starts_with('[') && !urls::parse_ipv6_address(authority.host)) return std::nullopt;
  return authority;
}

std::optional<Origin> parse_origin(std::string_view url) {
  const auto parts = grammar::parse(url, kOriginRule);
  if (!parts) return std::nullopt;
  const std::string scheme = to_lower(std::get<0>(*parts));
  auto authority = parse_authority(std::get<1>(*parts));
  if (!authority || (scheme != "http" && scheme != "https")) return std::nullopt;
  if (!authority->port) authority->port = scheme == "https" ? 443 : 80;
  return Origin{scheme == "https", *authority};
}

Fields parse_query(std::string_view query) {
  const std::string valid = with_valid_escapes(query);
  Fields fields;
  for (const auto& field : urls::params_view(valid, urls::encoding_opts(/*space_as_plus=*/true))) {
    if (field.has_value || !field.key.empty()) fields.emplace_back(field.key, field.value);
  }
  return fields;
}

std::string to_query(const Fields& fields) {
  urls::url url;
  // Encoded first, so that the plus of "Qh5+" is not read as a space.
  for (const auto& [name, value] : fields)
    url.encoded_params().append({name, percent_encoded(value)});
  return url.buffer();
}

std::string percent_encoded(std::string_view text) {
  return urls::encode(text, kNameChars - '.');  // Unescaped, ".." would climb the path.
}

std::string percent_decoded(std::string_view text) {
  return urls::pct_string_view(with_valid_escapes(text)).decode();
}

}  // namespace rookery::http
