#include "http/connection.hpp"

#include <boost/asio/write.hpp>
#include <boost/beast/http/read.hpp>
#include <fmt/format.h>

#include "base/text.hpp"
#include "host/log.hpp"

namespace rookery::http {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using std::chrono::seconds;
using Socket = asio::ip::tcp::socket;

constexpr seconds kLongestIdle{75};
constexpr seconds kHeadDeadline{10};
constexpr seconds kLingerTime{2};
constexpr seconds kPingInterval{25};
constexpr std::uint32_t kLongestHead = 16 << 10;
constexpr std::size_t kLargeBody = 256 << 10;
constexpr std::size_t kMostLargeUploads = 4;
constexpr std::size_t kMostQueuedEvents = 16;

/// Enough to send or receive a body over a slow connection.
seconds deadline_for(std::size_t bytes) {
  constexpr std::size_t kBytesPerSecond = 64 << 10;
  return seconds(20 + bytes / kBytesPerSecond);
}

Response too_large(std::size_t limit) {
  const std::string size =
      limit < (1 << 20) ? fmt::format("{} KiB", limit >> 10) : fmt::format("{} MiB", limit >> 20);
  return refusal({"bad_request", "The request body has at most " + size + "."}, 413);
}

bool is_malformed(boost::system::error_code error) {
  using HttpError = beast::http::error;
  return error.category() == make_error_code(HttpError::bad_method).category() &&
         error != HttpError::end_of_stream && error != HttpError::partial_message;
}

Response malformed(boost::system::error_code error) {
  return refusal({"bad_request", "That is not valid HTTP: " + error.message() + "."},
                 error == beast::http::error::header_limit ? 431 : 400);
}

}  // namespace

/// A connection ends its exchange before it is destroyed, so the reference is valid until then.
class Connection::ConnectionExchange : public Exchange {
 public:
  explicit ConnectionExchange(Connection& connection) : connection_(connection) {}

  void respond(const Response& response) override {
    if (!has_ended()) connection_.respond(response);
  }
  void open_stream() override {
    if (!has_ended()) connection_.open_stream();
  }
  void send_event(Text event) override {
    if (!has_ended()) connection_.send_event(std::move(event));
  }
  void close_stream() override {
    if (!has_ended()) connection_.close_stream();
  }

 private:
  Connection& connection_;
};

Connection::Connection(Socket socket, std::shared_ptr<ServerState> server)
    : socket_(std::move(socket)), timer_(socket_.get_executor()), server_(std::move(server)) {
  Error ignored;
  socket_.set_option(asio::ip::tcp::no_delay(true), ignored);
  socket_.non_blocking(true, ignored);
  server_->connections.insert(this);
}

Connection::~Connection() {
  end_exchange();
  server_->connections.erase(this);
}

void Connection::await_request() {
  if (buffer_.size() > 0) return read_head();
  // A new connection gets less time than one that is idle between requests.
  set_timer(keeps_alive_ ? kLongestIdle : kHeadDeadline, &Connection::close);
  socket_.async_wait(Socket::wait_read, [self = shared_from_this()](Error error) {
    error ? self->close() : self->read_head();
  });
}

void Connection::read_head() {
  set_timer(kHeadDeadline, &Connection::close);
  buffer_.reserve(1024);
  parser_.emplace();
  parser_->header_limit(kLongestHead);
  parser_->body_limit(std::numeric_limits<std::uint64_t>::max());  // Until the route is known.
  beast::http::async_read_header(
      socket_, buffer_, *parser_,
      [self = shared_from_this()](Error error, std::size_t /*bytes*/) { self->on_head(error); });
}

void Connection::on_head(Error error) {
  if (!socket_.is_open() || (error && !is_malformed(error))) return close();
  started_ = std::chrono::steady_clock::now();
  exchange_ = std::make_shared<ConnectionExchange>(*this);
  ++server_->open_exchanges;
  if (error) return refuse_unread(malformed(error));

  const auto& head = parser_->get();
  Request& request = exchange_->request;
  request.method = head.method_string();
  request.set_target(head.target());
  for (const auto& field : head) request.add_header(field.name_string(), field.value());
  request.peer = socket_.remote_endpoint(error).address().to_string();
  keeps_alive_ = head.keep_alive() && head.version() >= 11;
  is_chunked_ = head.version() >= 11;

  const auto plan = server_->service.plan(request);
  if (parser_->is_done()) return plan ? dispatch(*plan) : respond(plan.error());
  plan ? read_body(*plan) : refuse_unread(plan.error());
}

void Connection::read_body(const Plan& plan) {
  const std::size_t length = parser_->content_length().value_or(plan.longest_body);
  if (length > plan.longest_body) return refuse_unread(too_large(plan.longest_body));
  if (length > kLargeBody) {
    if (server_->large_uploads == kMostLargeUploads)
      return refuse_unread(refusal({"capacity", "Too many uploads at once. Try again soon."}));
    ++server_->large_uploads;
    upload_slot_ = Pending([server = server_] { --server->large_uploads; });
    buffer_.reserve(std::size_t{64} << 10);
  }
  if (equals_ignoring_case(exchange_->request.header("expect"), "100-continue")) {
    Error ignored;  // The send buffer is empty, so this cannot block.
    socket_.write_some(asio::buffer(std::string_view("HTTP/1.1 100 Continue\r\n\r\n")), ignored);
  }
  parser_->body_limit(plan.longest_body);
  set_timer(deadline_for(length), &Connection::close);
  beast::http::async_read(socket_, buffer_, *parser_,
                          [self = shared_from_this(), plan](Error error, std::size_t /*bytes*/) {
                            if (!self->exchange_) return;
                            if (error == beast::http::error::body_limit)
                              return self->refuse_unread(too_large(plan.longest_body));
                            if (error)
                              return is_malformed(error) ? self->refuse_unread(malformed(error))
                                                         : self->close();
                            self->dispatch(plan);
                          });
}

void Connection::refuse_unread(const Response& response) {
  keeps_alive_ = false;
  has_unread_input_ = true;
  respond(response);
}

void Connection::dispatch(const Plan& plan) {
  const ExchangePtr exchange = exchange_;
  exchange->request.body = std::move(parser_->get().body());
  parser_.reset();
  timer_.cancel();
  try {
    plan.handle(exchange);
  } catch (const std::exception& error) {
    log::write(log::Level::Error, "request failed", {{"error", error.what()}});
    exchange->respond(refusal({"internal", "The relay failed to answer that."}));
  }
  std::string().swap(exchange->request.body);
  buffer_.shrink_to_fit();
  if (!exchange->has_ended()) watch_for_disconnect();
}

void Connection::watch_for_disconnect() {
  socket_.async_wait(
      Socket::wait_read, [self = shared_from_this(), watched = exchange_](Error error) {
        if (watched->has_ended()) return;
        // A pipelined request is buffered, up to the size of a request's head.
        if (!error)
          self->buffer_.commit(self->socket_.read_some(self->buffer_.prepare(1024), error));
        const bool stays =
            (!error || error == asio::error::would_block) && self->buffer_.size() <= kLongestHead;
        stays ? self->watch_for_disconnect() : self->close();
      });
}

void Connection::respond(const Response& response) {
  if (is_streaming_) return close_stream();
  std::string head = head_of(response.status, response.headers);
  if (response.status != 204)
    head += fmt::format("Content-Length: {}\r\n", response.body ? response.body->size() : 0);
  send({head + "\r\n", exchange_->request.method == "HEAD" ? nullptr : response.body});
  end_exchange();
}

void Connection::open_stream() {
  const Fields headers = {{"Content-Type", "text/event-stream"},
                          {"Cache-Control", "no-cache, no-transform"},
                          {"X-Accel-Buffering", "no"}};
  if (exchange_->request.method == "HEAD") return respond({200, headers});
  if (std::exchange(is_streaming_, true)) return;
  send({head_of(200, headers) + (is_chunked_ ? "Transfer-Encoding: chunked\r\n\r\n" : "\r\n")});
}

void Connection::send_event(Text event) {
  // The first entry is being written, so the second is the oldest that can be dropped.
  if (outbox_.size() > kMostQueuedEvents && std::next(outbox_.begin())->is_event)
    outbox_.erase(std::next(outbox_.begin()));
  std::string size = is_chunked_ ? fmt::format("{:x}\r\n", event->size()) : "";
  send({std::move(size), std::move(event), is_chunked_ ? "\r\n" : "", true});
}

void Connection::close_stream() {
  send({is_chunked_ ? "0\r\n\r\n" : ""});
  end_exchange();
}

std::string Connection::head_of(int status, const Fields& headers) {
  server_->service.on_answered(exchange_->request, status,
                               std::chrono::duration_cast<std::chrono::microseconds>(
                                   std::chrono::steady_clock::now() - started_));
  const std::string_view reason = obsolete_reason(beast::http::status(status));
  std::string head = fmt::format("HTTP/1.1 {} {}\r\n", status, reason);
  for (const Fields* fields : {&headers, &std::as_const(server_->service.common_headers)}) {
    for (const auto& [name, value] : *fields)
      head.append(name).append(": ").append(value, 0, value.find_first_of("\r\n")).append("\r\n");
  }
  return keeps_alive_ ? head : head + "Connection: close\r\n";
}

void Connection::end_exchange() {
  if (!exchange_) return;
  --server_->open_exchanges;
  is_streaming_ = false;
  upload_slot_ = {};
  exchange_->farewell = nullptr;
  std::exchange(exchange_, nullptr)->end();
}

void Connection::send(Outgoing outgoing) {
  outbox_.push_back(std::move(outgoing));
  if (outbox_.size() == 1) write_next();  // An entry leaves only once it is written.
}

void Connection::write_next() {
  const Outgoing& next = outbox_.front();
  const std::string_view body = next.body ? std::string_view(*next.body) : "";
  set_timer(deadline_for(body.size()), &Connection::close);
  asio::async_write(
      socket_, std::array{asio::buffer(next.head), asio::buffer(body), asio::buffer(next.tail)},
      [self = shared_from_this()](Error error, std::size_t /*bytes*/) {
        if (error) return self->close();
        self->outbox_.pop_front();
        self->outbox_.empty() ? self->on_all_written() : self->write_next();
      });
}

void Connection::on_all_written() {
  if (is_streaming_) return set_timer(kPingInterval, &Connection::ping);
  if (keeps_alive_) return await_request();
  if (!has_unread_input_) return close();
  Error ignored;
  socket_.shutdown(Socket::shutdown_send, ignored);
  set_timer(kLingerTime, &Connection::close);
  linger();
}

// Closing on unread input would reset the connection, and the client might never see our answer.
void Connection::linger() {
  buffer_.clear();
  socket_.async_read_some(buffer_.prepare(std::size_t{64} << 10),
                          [self = shared_from_this()](Error error, std::size_t /*bytes*/) {
                            error ? self->close() : self->linger();
                          });
}

void Connection::set_timer(Seconds delay, void (Connection::*action)()) {
  timer_.expires_after(delay);
  timer_.async_wait([weak = weak_from_this(), action](Error error) {
    const auto self = weak.lock();
    // The timer may have been reset after it fired.
    if (!error && self && self->timer_.expiry() <= std::chrono::steady_clock::now())
      (*self.*action)();
  });
}

void Connection::ping() {
  static const Text kPing = std::make_shared<const std::string>(": ping\n\n");
  if (is_streaming_) send_event(kPing);
}

void Connection::shut_down() {
  keeps_alive_ = false;
  if (exchange_) {
    if (is_streaming_ && exchange_->farewell) exchange_->farewell();
    respond(refusal({"shutting_down", std::string(kShuttingDown)}));
  } else if (outbox_.empty()) {
    close();
  }
}

void Connection::close() {
  Error ignored;
  socket_.close(ignored);
  timer_.cancel();
  end_exchange();
}

}  // namespace rookery::http
