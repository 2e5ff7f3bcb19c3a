#pragma once

#include "http/server.hpp"
#include "serve/guard.hpp"

namespace rookery {

inline constexpr std::size_t kLongestBody = 256 << 10;
/// A document at its limit, with room for what JSON adds to it.
inline constexpr std::size_t kLongestDocumentBody = std::size_t{24} << 20;

struct HttpRoute {
  std::string_view method;
  /// A part that starts with a colon matches any, and names it. "*" matches every path.
  std::string_view pattern;
  /// Whoever may never do this is refused before their request is read.
  Act act;
  std::function<void(const http::ExchangePtr&)> handle;
  /// Whether this request may be as large as a file.
  std::function<bool(const http::Request&)> takes_document;
  /// For a read that takes long: how much of its caller's allowance it uses.
  std::function<int(const http::Request&)> read_cost;
};

/// Takes a request past the guard to the first route that matches.
class Router {
 public:
  Router(Guard& guard, std::vector<HttpRoute> routes) : guard_(guard), routes_(std::move(routes)) {}

  [[nodiscard]] Result<http::Plan, http::Response> plan(http::Request& request);

 private:
  Guard& guard_;
  std::vector<HttpRoute> routes_;
};

[[nodiscard]] http::Response no_such_route(const http::Request& request);

}  // namespace rookery
