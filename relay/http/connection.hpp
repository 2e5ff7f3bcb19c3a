#pragma once

#include <list>
#include <optional>
#include <unordered_set>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>

#include "http/server.hpp"

namespace rookery::http {

class Connection;

/// Shared by all connections of one server.
struct ServerState {
  Service service;
  std::unordered_set<Connection*> connections;
  std::size_t open_exchanges = 0;
  std::size_t large_uploads = 0;
};

/// One client's socket, serving one request after another. Its pending operations keep it alive.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(boost::asio::ip::tcp::socket socket, std::shared_ptr<ServerState> server);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection();

  void await_request();
  void shut_down();
  void close();

 private:
  class ConnectionExchange;
  using Error = boost::system::error_code;
  using Seconds = std::chrono::seconds;

  struct Outgoing {
    std::string head;
    Text body;
    std::string_view tail;
    bool is_event = false;
  };

  void read_head();
  void on_head(Error error);
  void read_body(const Plan& plan);
  void refuse_unread(const Response& response);
  void dispatch(const Plan& plan);
  void watch_for_disconnect();

  void respond(const Response& response);
  void open_stream();
  void send_event(Text event);
  void close_stream();
  [[nodiscard]] std::string head_of(int status, const Fields& headers);
  void end_exchange();

  void send(Outgoing outgoing);
  void write_next();
  void on_all_written();
  void linger();
  void set_timer(Seconds delay, void (Connection::*action)());
  void ping();

  boost::asio::ip::tcp::socket socket_;
  boost::asio::steady_timer timer_;
  std::shared_ptr<ServerState> server_;
  boost::beast::flat_buffer buffer_;
  std::optional<boost::beast::http::request_parser<boost::beast::http::string_body>> parser_;
  std::shared_ptr<Exchange> exchange_;
  std::chrono::steady_clock::time_point started_;
  std::list<Outgoing> outbox_;
  Pending upload_slot_;
  bool keeps_alive_ = false;
  bool is_chunked_ = false;
  bool is_streaming_ = false;
  bool has_unread_input_ = false;
};

}  // namespace rookery::http
