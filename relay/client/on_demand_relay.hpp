#pragma once

#include <mutex>

#include "client/relay_client.hpp"

namespace rookery {

/// Starts a relay on this machine when none answers. That one outlives us, so that other clients
/// can go on, and exits by itself once nobody has used it for a while.
class OnDemandRelay {
 public:
  /// The paths are absolute, because the relay runs in a folder of its own.
  struct Setup {
    bool may_start;
    /// 0 for none.
    Milliseconds idle_limit;
    Path database;
    /// Empty for none.
    Path config_file;
  };

  OnDemandRelay(RelayClient client, Setup setup)
      : client_(std::move(client)), setup_(std::move(setup)) {}

  [[nodiscard]] const RelayClient& client() const { return client_; }
  [[nodiscard]] Milliseconds idle_limit() const { return setup_.idle_limit; }
  /// Blocks, on any thread, until a relay answers. A manually started relay that has gone is
  /// replaced only for a new game: it has its own database, and may be restarting.
  [[nodiscard]] Result<> require(bool for_new_game, const std::atomic<bool>& cancelled);

 private:
  [[nodiscard]] Result<> wait_until_up(Milliseconds timeout, const std::atomic<bool>& cancelled);
  [[nodiscard]] Result<> start() const;

  const RelayClient client_;
  const Setup setup_;
  std::mutex mutex_;
  /// Describes the relay that answered last.
  bool was_started_manually_ = false;
};

}  // namespace rookery
