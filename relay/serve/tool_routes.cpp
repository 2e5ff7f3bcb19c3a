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
  routes.push_back({"POST", "/api/controls/:name", Act::CallTools,
                    [this](const ExchangePtr& exchange) {
                      if (exchange->request.header("accept") == "text/event-stream")
                        return stream_control(exchange);
                      respond_with(exchange, response_to(call_control(exchange->request)));
                    },
                    // A conversation with its tools' results may be long.
                    [](const http::Request& request) { return name_in(request) == "coach.step"; }});
}

Task<Reply> ToolRoutes::call_tool(http::Request& request) {
  const Tool& tool = *co_await catalogue().find_tool(name_in(request));
  Json arguments = co_await gateway_.json().read(std::move(request.body), http::json_in);
  Caller caller = gateway_.caller_of(request);
  if (!tool.needs_tab() && request.header("x-game-id").empty())
    co_return co_await gateway_.call_tool(std::move(caller), tool.name, std::move(arguments));

  const RemoteTab remote = co_await tab_of(request, caller.principal.seat_key());
  caller.tab = remote.tab;
  // Only a page names its tab, and its agent gets what it would in a game of the page's own.
  caller.is_concise = !request.header("x-tab-id").empty();
  Reply reply = co_await gateway_.call_tool(std::move(caller), tool.name, std::move(arguments));
  Json events = std::exchange(*remote.events, Json::array());
  if (!request.header("x-tab-id").empty()) reply.data["tabEvents"] = std::move(events);
  co_return reply;
}

Task<Reply> ToolRoutes::call_control(http::Request& request, Tab::Listener stream) {
  const Control& control = *co_await catalogue().find_control(name_in(request));
  if (!control.is_remote)
    co_return fail("not_found", "That control is only for a page's own games.");
  Json arguments = co_await gateway_.json().read(std::move(request.body), http::json_in);
  Caller caller = gateway_.caller_of(request);
  if (stream) {
    caller.tab = std::make_shared<Tab>(std::move(stream));
  } else if (!request.header("x-tab-id").empty()) {
    caller.tab = (co_await tab_of(request, caller.principal.seat_key())).tab;
  }
  co_return co_await control.run(gateway_.core().host, std::move(caller), std::move(arguments));
}

void ToolRoutes::stream_control(const http::ExchangePtr& exchange) {
  const auto send = [exchange](const Json& event) {
    exchange->send_event(std::make_shared<const std::string>("data: " + to_text(event) + "\n\n"));
  };
  const auto pass_on = [send](std::string_view type, Slot content) {
    send(event_json(type, content));
  };
  exchange->open_stream();
  exchange->hold(
      start(call_control(exchange->request, pass_on), [exchange, send](const Result<Reply>& reply) {
        send({{"type", "reply"}, {"reply", (reply ? *reply : Reply::of(reply.error())).data}});
        exchange->close_stream();
      }));
}

Task<ToolRoutes::RemoteTab> ToolRoutes::tab_of(const http::Request& request, std::string seat_key) {
  if (seat_key.empty())
    co_return fail(
        "missing_token",
        "The board tools need to know whose board it is: send X-Player-Id or X-Seat-Token.");
  const RemoteTab remote = find_tab(seat_key, request.header("x-tab-id"));
  if (const std::string game_id(request.header("x-game-id")); !game_id.empty())
    OpenGame::of(*remote.tab).follow(co_await gateway_.core().play.table().open(game_id));
  co_return remote;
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
