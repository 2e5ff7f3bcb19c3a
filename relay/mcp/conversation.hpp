#pragma once

#include <map>

#include "host/scope.hpp"
#include "mcp/offer.hpp"

namespace rookery::mcp {

/// What both transports do with a message, or a batch of them: answer, report progress meanwhile,
/// and stop when the client withdraws a request.
class Conversation {
 public:
  /// The way back to a client, and on to the table.
  struct Channel {
    Offer offer;
    Era era;
    /// Tells this client's requests from those of others that have the same ids.
    std::string client;
    std::function<void(const ScopePtr&, const Message&, const Answered&)> ask_core;
    /// The client should hear something now, although there is no answer yet. It is said before any
    /// notification.
    std::function<void()> on_delay;
    std::function<void(const Json&)> notify;
    /// Comes once, with null if there is nothing to say.
    std::function<void(Json)> on_end;
  };

  explicit Conversation(Clock& clock) : clock_(clock) {}

  /// Dropping the result abandons whatever is still open.
  Pending receive(Json body, Channel channel);
  void withdraw_all(const std::string& client);

 private:
  struct Round;

  void take(const std::shared_ptr<Round>& round, std::size_t place, Json json);
  void forward(const std::shared_ptr<Round>& round, std::size_t place, const Message& request);
  void report_progress(const std::shared_ptr<Round>& round, const ScopePtr& scope,
                       const Json& token, int seconds);

  Clock& clock_;
  /// By client and id, what withdraws each open request.
  std::map<std::pair<std::string, std::string>, std::function<void()>> open_;
};

}  // namespace rookery::mcp
