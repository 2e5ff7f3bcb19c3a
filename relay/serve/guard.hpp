#pragma once

#include <unordered_map>

#include "access/policy.hpp"
#include "http/message.hpp"
#include "http/url.hpp"
#include "serve/config.hpp"

namespace rookery {

/// By the request's key, its seat token, and the id of its player or of the stdio server that
/// passes it on.
[[nodiscard]] Principal principal_of(const http::Request& request, const Config& config);

/// Decides which requests get in at all.
class Guard {
 public:
  using Verdict = Result<void, http::Response>;

  Guard(const Config& config, Clock& clock);

  /// Keeps out other sites' pages: by their Origin, and by the Host that DNS rebinding leaves.
  [[nodiscard]] Verdict check_addressing(const http::Request& request) const;
  /// Counts writes, and requests that try a wrong key.
  [[nodiscard]] Verdict check_rate(const http::Request& request);
  /// Counts reads that take long. They have an allowance of their own, so they use up no moves.
  [[nodiscard]] Verdict check_read_rate(const http::Request& request, int cost);
  [[nodiscard]] Verdict check_access(const http::Request& request, Act act) const;

  [[nodiscard]] std::string client_address(const http::Request& request) const;
  [[nodiscard]] http::Fields security_headers() const;

 private:
  /// What one address has used of its allowances.
  struct Counts {
    int writes = 0;
    int wrong_keys = 0;
    int costly_reads = 0;
  };

  [[nodiscard]] Counts& counts_of(const http::Request& request);
  [[nodiscard]] Verdict spend(int& count, int cost, std::string_view what) const;
  [[nodiscard]] bool is_own_name(const http::Authority& authority) const;
  [[nodiscard]] bool is_own_origin(const http::Origin& origin, const http::Authority& asked) const;

  const Config& config_;
  Clock& clock_;
  std::optional<http::Origin> public_origin_;
  /// Those that the operator has chosen.
  std::vector<std::string> names_;
  std::string machine_name_;
  Milliseconds window_start_ = 0;
  std::unordered_map<std::string, Counts> counts_in_window_;
};

}  // namespace rookery
