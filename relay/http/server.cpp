#include "http/server.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/host_name.hpp>
#include <fmt/format.h>

#include "host/files.hpp"
#include "host/log.hpp"
#include "http/connection.hpp"
#include "system/system.hpp"

namespace rookery::http {
namespace {

using boost::asio::ip::tcp;
using Error = boost::system::error_code;

class Listener : public Server {
 public:
  Listener(EventLoop& loop, tcp::acceptor acceptor)
      : loop_(loop), acceptor_(std::move(acceptor)), port_(acceptor_.local_endpoint().port()) {}
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;
  ~Listener() override { for_each_connection(&Connection::close); }

  void start(Service service, std::size_t most_connections) override {
    server_->service = std::move(service);
    most_connections_ = most_connections;
    accept();
  }

  void shut_down() override {
    Error ignored;
    acceptor_.close(ignored);
    accept_timer_ = {};
    for_each_connection(&Connection::shut_down);
  }

  [[nodiscard]] int port() const override { return port_; }
  [[nodiscard]] std::size_t connections() const override { return server_->connections.size(); }
  [[nodiscard]] std::size_t open_exchanges() const override { return server_->open_exchanges; }

 private:
  void accept() {
    if (connections() >= most_connections_) return accept_later();
    acceptor_.async_accept([this](Error error, tcp::socket socket) {
      if (error == boost::asio::error::operation_aborted || !acceptor_.is_open()) return;
      if (error) {
        log::write(log::Level::Warn, "accept failed", {{"error", error.message()}});
        return accept_later();
      }
      std::make_shared<Connection>(std::move(socket), server_)->await_request();
      accept();
    });
  }

  void accept_later() {
    accept_timer_ = loop_.after(100, [this] { accept(); });
  }

  void for_each_connection(void (Connection::*action)()) {
    std::vector<std::shared_ptr<Connection>> all;
    all.reserve(connections());
    for (Connection* connection : server_->connections)
      all.push_back(connection->shared_from_this());
    for (const auto& connection : all) (*connection.*action)();
  }

  EventLoop& loop_;
  tcp::acceptor acceptor_;
  int port_;
  std::shared_ptr<ServerState> server_ = std::make_shared<ServerState>();
  std::size_t most_connections_ = 0;
  Pending accept_timer_;
};

}  // namespace

std::string host_name() {
  Error ignored;
  return boost::asio::ip::host_name(ignored);
}

Result<std::unique_ptr<Server>> Server::listen(EventLoop& loop, const std::string& host, int port) {
  try {
    // Clients that are given "localhost" try both of its addresses.
    const tcp::endpoint endpoint = *tcp::resolver(loop.context())
                                        .resolve(host == "localhost" ? "127.0.0.1" : host,
                                                 std::to_string(port), tcp::resolver::passive)
                                        .begin();
    // On Windows, reusing an address would share the port with a relay that still runs.
    return std::make_unique<Listener>(
        loop, tcp::acceptor(loop.context(), endpoint, /*reuse_addr=*/!kIsWindows));
  } catch (const boost::system::system_error& error) {
    const bool is_taken = error.code() == boost::asio::error::address_in_use;
    return conflict(fmt::format("Cannot listen on HOST {} and PORT {}: {}.{}", host, port,
                                cause_of(error.code()),
                                is_taken ? " Choose another with --port." : ""));
  }
}

}  // namespace rookery::http
