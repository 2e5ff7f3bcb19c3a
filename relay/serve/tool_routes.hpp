#pragma once

#include <list>

#include "serve/router.hpp"
#include "serve/workshop.hpp"

namespace rookery {

/// /api/tools: any tool by its name. The board tools act at a desk that is kept for their caller,
/// which is how a page's agent plays a relay's game.
class ToolRoutes {
 public:
  explicit ToolRoutes(Workshop& workshop) : workshop_(workshop) {}

  void add_to(std::vector<Route>& routes);

 private:
  struct Guest {
    std::string name;
    /// What the desk has told its page since the last answer.
    std::shared_ptr<Json> events;
    std::shared_ptr<Desk> desk;
  };

  void handle(const http::ExchangePtr& exchange);
  void call(const http::ExchangePtr& exchange, const Tool& tool, const Json& arguments);
  void send(const http::ExchangePtr& exchange, Reply reply);
  void call_at_desk(const http::ExchangePtr& exchange, const Tool& tool, const Json& arguments,
                    Caller caller);
  Guest find_guest(const std::string& key, std::string_view tab);

  Workshop& workshop_;
  /// The latest first.
  std::list<Guest> guests_;
};

}  // namespace rookery
