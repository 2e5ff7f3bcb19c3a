#pragma once

#include <list>
#include <memory>
#include <string>
#include <vector>

#include "serve/gateway.hpp"
#include "serve/router.hpp"

namespace rookery {

/// /api/tools: any tool by its name. The board tools act in a tab that is kept for their caller,
/// which is how a page's agent plays a relay's game. /api/controls has what a page may do here.
class ToolRoutes {
 public:
  explicit ToolRoutes(Gateway& gateway) : gateway_(gateway) {}

  void add_to(std::vector<HttpRoute>& routes);

 private:
  struct RemoteTab {
    std::string name;
    /// What the page has to be told with the next answer.
    std::shared_ptr<Json> events;
    std::shared_ptr<Tab> tab;
  };

  Task<Reply> call_tool(http::Request& request);
  Task<Reply> call_control(http::Request& request, Tab::Listener stream = {});
  /// Sends the control's events as they come, and then its reply.
  void stream_control(const http::ExchangePtr& exchange);
  /// With the request's game open in it.
  Task<RemoteTab> tab_of(const http::Request& request, std::string seat_key);
  Task<http::Response> response_to(Task<Reply> call);
  RemoteTab find_tab(const std::string& key, std::string_view tab_id);

  Gateway& gateway_;
  /// The latest first.
  std::list<RemoteTab> tabs_;
};

}  // namespace rookery
