#include "serve/guard.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "host/secrets.hpp"
#include "http/server.hpp"

namespace rookery {
namespace {

constexpr Milliseconds kRateWindow = 60'000;
constexpr std::size_t kMostAddresses = 100'000;

auto refuse(std::string code, std::string message) {
  return fail(http::refusal({std::move(code), std::move(message)}));
}

/// A client can write anything before the entry that our own proxy has added.
std::string_view last_entry(std::string_view list) {
  return trim(list.substr(list.rfind(',') + 1));
}

}  // namespace

Principal principal_of(const http::Request& request, const Config& config) {
  constexpr std::string_view kScheme = "Bearer ";
  const std::string_view given = request.header("authorization");
  const auto gives = [&](const std::optional<std::string>& key) {
    return key && equals_ignoring_case(given.substr(0, kScheme.size()), kScheme) &&
           are_same_secret(trim(given.substr(kScheme.size())), *key);
  };
  const auto key_in = [&](std::string_view header) {
    return request.header(header).empty() ? "" : digest_of(request.header(header));
  };
  const bool is_operator = !config.operator_key || gives(config.operator_key);
  const bool has_api_key = gives(config.api_key);
  const bool has_player_id = !request.header("x-player-id").empty();
  return {.clearance = is_operator                      ? Clearance::Operator
                       : has_api_key || !config.api_key ? Clearance::Member
                                                        : Clearance::Anyone,
          .token_key = key_in("x-seat-token"),
          .identity_key = key_in(has_player_id ? "x-player-id" : "x-process-id"),
          .has_player_id = has_player_id,
          .gave_wrong_key = !given.empty() && !is_operator && !has_api_key};
}

Guard::Guard(const Config& config, Clock& clock)
    : config_(config),
      clock_(clock),
      names_(config.allowed_hosts),
      machine_name_(to_lower(http::host_name())) {
  if (config.public_url) {
    public_origin_ = http::parse_origin(*config.public_url);
    names_.push_back(public_origin_->authority.host);
  }
}

bool Guard::is_own_name(const http::Authority& authority) const {
  const std::string& host = authority.host;
  if (authority.is_loopback() || std::count(names_.begin(), names_.end(), host) > 0) return true;
  // No stranger's site can be made to live at a bare address.
  return !config_.listens_on_loopback() &&
         (authority.is_ip_address() || host == config_.host || host == machine_name_);
}

bool Guard::is_own_origin(const http::Origin& origin, const http::Authority& asked) const {
  if (origin == public_origin_) return true;
  const http::Authority& from = origin.authority;
  return from.port == asked.port.value_or(origin.is_secure ? 443 : 80) &&
         (from.host == asked.host || (from.is_loopback() && asked.is_loopback()));
}

Guard::Verdict Guard::check_addressing(const http::Request& request) const {
  std::string_view host = request.header("host");
  if (const auto forwarded = request.header("x-forwarded-host");
      config_.trusts_proxy && !forwarded.empty())
    host = last_entry(forwarded);
  const auto asked = http::parse_authority(host);
  if (!asked || !is_own_name(*asked)) {
    return refuse("forbidden",
                  fmt::format("This relay does not answer to the Host \"{}\". Its "
                              "operator can set CHESS_PUBLIC_URL or CHESS_ALLOWED_HOSTS.",
                              excerpt(host)));
  }
  const std::string_view origin = request.header("origin");
  if (origin.empty()) return {};
  if (const auto from = http::parse_origin(origin); from && is_own_origin(*from, *asked)) return {};
  return refuse("forbidden",
                fmt::format("Pages of the Origin \"{}\" may not use this relay.", excerpt(origin)));
}

Guard::Counts& Guard::counts_of(const http::Request& request) {
  const Milliseconds now = clock_.now();
  if (std::abs(now - window_start_) >= kRateWindow || counts_in_window_.size() >= kMostAddresses) {
    window_start_ = now;
    counts_in_window_.clear();
  }
  return counts_in_window_[client_address(request)];
}

Guard::Verdict Guard::spend(int& count, int cost, std::string_view what) const {
  if (count < config_.rate_limit) {
    count += cost;
    return {};
  }
  const Milliseconds seconds = (window_start_ + kRateWindow - clock_.now() + 999) / 1000;
  http::Response response = http::refusal(
      {"bad_request", fmt::format("The rate limit is {} {} a minute. Try again in {} s.",
                                  config_.rate_limit, what, seconds)},
      429);
  response.headers.emplace_back("Retry-After", std::to_string(seconds));
  return fail(std::move(response));
}

Guard::Verdict Guard::check_rate(const http::Request& request) {
  if (config_.rate_limit == 0) return {};
  // Past the limit the right key is refused too, or the answers would still tell it from the wrong.
  if (config_.operator_key && !request.header("authorization").empty()) {
    auto allowed = spend(counts_of(request).wrong_keys,
                         int(principal_of(request, config_).gave_wrong_key), "wrong keys");
    if (!allowed) return allowed;
  }
  if (request.method == "GET" || request.method == "HEAD") return {};
  return spend(counts_of(request).writes, 1, "writes");
}

Guard::Verdict Guard::check_read_rate(const http::Request& request, int cost) {
  if (config_.rate_limit == 0 || cost == 0) return {};
  return spend(counts_of(request).costly_reads, cost, "pictures and other costly reads");
}

Guard::Verdict Guard::check_access(const http::Request& request, Act act) const {
  if (act == Act::Watch) return {};
  return require(principal_of(request, config_), act, Ties::kAll)
      .map_error([](const Failure& failure) {
        http::Response response = http::refusal(failure);
        if (response.status == 401) response.headers.emplace_back("WWW-Authenticate", "Bearer");
        return response;
      });
}

std::string Guard::client_address(const http::Request& request) const {
  const std::string_view forwarded = last_entry(request.header("x-forwarded-for"));
  return config_.trusts_proxy && !forwarded.empty() ? excerpt(forwarded) : request.peer;
}

http::Fields Guard::security_headers() const {
  // Workers take their policy from these headers, and one of them asks the models that a person
  // names. The page's own policy is stricter.
  http::Fields headers = {{"Content-Security-Policy",
                           "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; "
                           "connect-src 'self' blob: https: http:; "
                           "object-src 'none'; base-uri 'none'; frame-ancestors 'none'"},
                          {"X-Content-Type-Options", "nosniff"},
                          {"X-Frame-Options", "DENY"},
                          {"Referrer-Policy", "no-referrer"},
                          {"Cross-Origin-Opener-Policy", "same-origin"},
                          {"Cross-Origin-Embedder-Policy",
                           "require-corp"},  // With that one, it lets workers share memory.
                          {"Cross-Origin-Resource-Policy", "same-origin"}};
  if (public_origin_ && public_origin_->is_secure)
    headers.emplace_back("Strict-Transport-Security", "max-age=15552000");
  return headers;
}

}  // namespace rookery
