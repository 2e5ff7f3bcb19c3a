#pragma once

#include "client/on_demand_relay.hpp"
#include "mcp/offer.hpp"

namespace rookery::mcp {

/// Puts a stdio client's requests to a relay, as modern requests of one player.
class RelayedRequests {
 public:
  RelayedRequests(OnDemandRelay& relay, std::string path);

  /// Blocks, on any thread.
  [[nodiscard]] Answer ask(const Message& request, bool shows_panel,
                           const std::atomic<bool>& cancelled) const;

 private:
  [[nodiscard]] Result<http::Response> send(const Message& request, bool shows_panel,
                                            const std::atomic<bool>& cancelled) const;
  [[nodiscard]] bool is_safe_to_repeat(const Message& request) const;

  OnDemandRelay& relay_;
  std::string path_;
  /// By this the relay remembers the client's seats.
  std::string identity_;
};

}  // namespace rookery::mcp
