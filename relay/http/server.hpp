#pragma once

#include <chrono>
#include <functional>

#include "host/event_loop.hpp"
#include "host/scope.hpp"
#include "http/message.hpp"

namespace rookery::http {

inline constexpr std::string_view kShuttingDown = "The relay is shutting down. Games are kept.";

[[nodiscard]] std::string host_name();

/// One request and its answer. As a scope it ends with that answer, or when the client leaves;
/// after that every call is harmless.
class Exchange : public Scope {
 public:
  virtual ~Exchange() = default;

  virtual void respond(const Response& response) = 0;
  /// Answers with server-sent events instead.
  virtual void open_stream() = 0;
  /// A client that falls behind loses the oldest events that it has not been sent.
  virtual void send_event(Text event) = 0;
  virtual void close_stream() = 0;

  Request request;
  /// The last event of its stream, should the server shut down.
  std::function<void()> farewell;
};

using ExchangePtr = std::shared_ptr<Exchange>;

/// What to do with a request, decided before its body is read.
struct Plan {
  std::size_t longest_body;
  std::function<void(const ExchangePtr&)> handle;
};

struct Service {
  std::function<Result<Plan, Response>(Request& request)> plan;
  std::function<void(const Request& request, int status, std::chrono::microseconds)> on_answered;
  /// Sent with every response.
  Fields common_headers;
};

/// HTTP/1.1 on the loop's thread. Every read and write has a deadline, and every queue a bound.
class Server {
 public:
  /// Connections queue up until `start`.
  [[nodiscard]] static Result<std::unique_ptr<Server>> listen(EventLoop& loop,
                                                              const std::string& host, int port);
  virtual ~Server() = default;

  virtual void start(Service service, std::size_t most_connections) = 0;
  /// Accepts no more, answers each open exchange, and then closes its connection.
  virtual void shut_down() = 0;

  [[nodiscard]] virtual int port() const = 0;
  [[nodiscard]] virtual std::size_t connections() const = 0;
  /// Requests not yet answered in full: mostly long polls and streams.
  [[nodiscard]] virtual std::size_t open_exchanges() const = 0;
};

}  // namespace rookery::http
