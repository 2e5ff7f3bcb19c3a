#pragma once

#include "async/mutex.hpp"
#include "fields/fields.hpp"
#include "library/games/link.hpp"

namespace rookery {

struct SiteAnswer {
  int status = 0;
  std::string body;
  /// Whether the connection broke before the body's end.
  bool is_cut_off = false;

  ROOKERY_FIELDS(status, body, is_cut_off)
};

/// The port to the two sites' APIs. It takes no address, so nothing else can be reached through it.
/// It fails if no answer came at all.
using AskSite = std::function<Task<SiteAnswer>(ChessSite site, std::string path)>;

/// Asks as the sites want to be asked: one request at a time, and none for a minute after a 429.
class SiteClient {
 public:
  SiteClient(Clock& clock, AskSite ask) : clock_(clock), ask_(std::move(ask)) {}

  /// Fails unless the status is 200. `subject` is such as "the player x".
  Task<SiteAnswer> get(ChessSite site, std::string path, std::string subject);
  [[nodiscard]] bool is_pausing(ChessSite site) const {
    return queues_[std::size_t(site)].paused_until > clock_.now();
  }

 private:
  struct SiteQueue {
    Mutex mutex;
    Milliseconds paused_until = 0;
  };

  Clock& clock_;
  AskSite ask_;
  std::array<SiteQueue, names_of(ChessSite{}).size()> queues_;
};

[[nodiscard]] tl::unexpected<Failure> lost_connection(ChessSite site);

}  // namespace rookery
