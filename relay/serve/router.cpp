#include "serve/router.hpp"

#include <fmt/format.h>

namespace rookery {
namespace {

std::string_view take_part(std::string_view& path) {
  const std::string_view part = path.substr(0, path.find('/', 1));
  path.remove_prefix(part.size());
  return part;
}

std::optional<http::Fields> match(std::string_view pattern, std::string_view path) {
  http::Fields named;
  if (pattern == "*") return named;
  while (!pattern.empty()) {
    const std::string_view wanted = take_part(pattern);
    const std::string_view part = take_part(path);
    if (wanted.starts_with("/:") && part.size() > 1) {
      named.emplace_back(wanted.substr(2), http::percent_decoded(part.substr(1)));
    } else if (part != wanted) {
      return std::nullopt;
    }
  }
  return path.empty() || path == "/" ? std::optional(named) : std::nullopt;
}

}  // namespace

Result<http::Plan, http::Response> Router::plan(http::Request& request) {
  const auto admitted =
      guard_.check_addressing(request).and_then([&] { return guard_.check_rate(request); });
  if (!admitted) return fail(admitted.error());
  const std::string_view method =
      request.method == "HEAD" ? "GET" : std::string_view(request.method);
  for (const HttpRoute& route : routes_) {
    auto named = route.method == method ? match(route.pattern, request.path) : std::nullopt;
    if (!named) continue;
    request.route = route.pattern;
    request.named_parts = std::move(*named);
    const auto allowed = guard_.check_access(request, route.act).and_then([&] {
      return guard_.check_read_rate(request, route.read_cost ? route.read_cost(request) : 0);
    });
    return allowed.map([&] {
      const bool is_large = route.takes_document && route.takes_document(request);
      return http::Plan{is_large ? kLongestDocumentBody : kLongestBody, std::cref(route.handle)};
    });
  }
  return fail(no_such_route(request));
}

http::Response no_such_route(const http::Request& request) {
  return http::refusal({"not_found", fmt::format("There is no route {} {}.",
                                                 excerpt(request.method), excerpt(request.path))});
}

}  // namespace rookery
