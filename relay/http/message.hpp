#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "base/json_fwd.hpp"
#include "base/result.hpp"
#include "http/url.hpp"

namespace rookery::http {

/// Shared, because many clients may be sent the same.
using Text = std::shared_ptr<const std::string>;

/// The first value with that name, ignoring case. Empty if there is none.
[[nodiscard]] std::string_view value_in(const Fields& fields, std::string_view name);

struct Request {
  std::string method;
  /// Still percent-encoded.
  std::string path;
  Fields query;
  /// A repeated header comes once, with its values joined by commas.
  Fields headers;
  /// The route's pattern, and the values of its `:name` parts.
  std::string_view route;
  Fields named_parts;
  std::string body;
  /// The address at the other end of the socket.
  std::string peer;

  void set_target(std::string_view target);
  void add_header(std::string_view name, std::string_view value);
  [[nodiscard]] std::string_view header(std::string_view name) const {
    return value_in(headers, name);
  }
};

/// An empty body is null. It may be in any encoding that shells and editors write.
[[nodiscard]] Result<Json> json_in(std::string_view body);

struct Response {
  int status = 200;
  Fields headers;
  Text body;
  /// Only where an outbound request has asked to keep a part.
  bool is_cut_off = false;
};

[[nodiscard]] Response response_of(std::string_view media_type, std::string body, int status = 200);
[[nodiscard]] Response json_response(const Json& body, int status = 200);
[[nodiscard]] int status_of(std::string_view error_code);
/// `{error, message}`, with the status that the code stands for unless another is given.
[[nodiscard]] Response refusal(const Failure& failure, int status = 0);

}  // namespace rookery::http
