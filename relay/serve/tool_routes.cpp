#include "serve/tool_routes.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace rookery {
namespace {

/// A tab that is forgotten loses only settings, such as the strength for `purpose: play`.
constexpr std::size_t kMostTabs = 1000;

std::string_view name_in(const http::Request& request) {
  return http::value_in(request.named_parts, "name");
}

}  // namespace

void ToolRoutes::add_to(std::vector<HttpRoute>& routes) {
  using http::ExchangePtr;
  routes.push_back({"GET", "/api/tools", Act::Watch, [](const ExchangePtr& exchange) {
                      exchange->respond(http::json_response(catalogue().describe()));
                    }});
  routes.push_back({"POST", "/api/tools/:name", Act::CallTools,
                    [this](const ExchangePtr& exchange) {
                      respond_with(exchange, response_to(call_tool(exchange->request)));
                    },
                    [](const http::Request& request) {
                      const auto tool = catalogue().find_tool(name_in(request));
                      return tool && (*tool)->takes_document();
                    }});
  routes.push_back(
      {"POST", "/api/controls/:name", Act::CallTools, [this](const ExchangePtr& exchange) {
         respond_with(exchange, response_to(call_control(exchange->request)));
       }});
}

Task<Reply> ToolRoutes::call_tool(http::Request& request) {
  const Tool& tool = *co_await catalogue().find_tool(name_in(request));
  Json arguments = co_await gateway_.json().read(std::move(request.body), http::json_in);
  Caller caller = gateway_.caller_of(request);
  const std::string game_id(request.header("x-game-id"));
  if (!tool.needs_tab() && game_id.empty())
    co_return co_await gateway_.call_tool(std::move(caller), tool.name, std::move(arguments));

  if (caller.principal.seat_key().empty())
    co_return fail(
        "missing_token",
        "The board tools need to know whose board it is: send X-Player-Id or X-Seat-Token.");
  const RemoteTab remote = find_tab(caller.principal.seat_key(), request.header("x-tab-id"));
  caller.tab = remote.tab;
  if (!game_id.empty())
    OpenGame::of(*remote.tab).follow(co_await gateway_.core().play.table().open(game_id));
  Reply reply = co_await gateway_.call_tool(std::move(caller), tool.name, std::move(arguments));
  Json events = std::exchange(*remote.events, Json::array());
  if (!request.header("x-tab-id").empty()) reply.data["tabEvents"] = std::move(events);
  co_return reply;
}

Task<Reply> ToolRoutes::call_control(http::Request& request) {
  const Control& control = *co_await catalogue().find_control(name_in(request));
  if (!control.is_remote)
    co_return fail("not_found", "That control is only for a page's own games.");
  co_return co_await control.run(gateway_.core().host, gateway_.caller_of(request),
                                 co_await http::json_in(request.body));
}

Task<http::Response> ToolRoutes::response_to(Task<Reply> call) {
  Result<Reply> answered = co_await attempt(std::move(call));
  Reply reply = answered ? std::move(*answered) : Reply::of(answered.error());
  const int status =
      reply.is_error() ? http::status_of(reply.data["error"].get<std::string>()) : 200;
  co_return http::response_of("application/json",
                              co_await gateway_.json().write(std::move(reply.data)), status);
}

ToolRoutes::RemoteTab ToolRoutes::find_tab(const std::string& key, std::string_view tab_id) {
  const std::string name = key + excerpt(tab_id);
  const auto known = std::find_if(tabs_.begin(), tabs_.end(),
                                  [&](const RemoteTab& tab) { return tab.name == name; });
  if (known != tabs_.end()) {
    tabs_.splice(tabs_.begin(), tabs_, known);
    return tabs_.front();
  }
  if (tabs_.size() == kMostTabs) tabs_.pop_back();
  const auto events = std::make_shared<Json>(Json::array());
  const auto keep = [events](std::string_view type, Slot content) {
    events->push_back(event_json(type, content));
  };
  return tabs_.emplace_front(RemoteTab{name, events, std::make_shared<Tab>(keep, key)});
}

}  // namespace rookery
