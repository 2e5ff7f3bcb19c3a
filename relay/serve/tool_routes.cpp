#include "serve/tool_routes.hpp"

#include <algorithm>

namespace rookery {
namespace {

/// A guest who is forgotten loses only settings, such as the strength for `purpose: play`.
constexpr std::size_t kMostGuests = 1000;

Result<const Tool*> named_tool(const http::Request& request) {
  const std::string_view name = http::value_in(request.named_parts, "name");
  const Tool* tool = find_tool(relay_catalogue(), name);
  // With these two, the page shows a person the exercise that an agent has set here.
  const bool is_for_page = name == "desk_exercise" || name == "desk_answer";
  if (tool == nullptr || !(tool->is_offered() || is_for_page))
    return fail(unknown_tool(relay_catalogue(), name));
  return tool;
}

}  // namespace

void ToolRoutes::add_to(std::vector<Route>& routes) {
  routes.push_back({"GET", "/api/tools", Access::Anyone, [](const http::ExchangePtr& exchange) {
                      exchange->respond(http::json_response(describe(relay_catalogue())));
                    }});
  routes.push_back({"POST", "/api/tools/:name", Access::Member,
                    [this](const http::ExchangePtr& exchange) { handle(exchange); },
                    [](const http::Request& request) {
                      const auto tool = named_tool(request);
                      return tool && (*tool)->takes_document();
                    }});
}

void ToolRoutes::handle(const http::ExchangePtr& exchange) {
  const auto tool = named_tool(exchange->request);
  if (!tool) return send(exchange, to_reply(tool.error()));
  workshop_.json().read(*exchange, std::move(exchange->request.body), http::json_in,
                        [this, exchange, tool = *tool](const Result<Json>& arguments) {
                          if (!arguments) return send(exchange, to_reply(arguments.error()));
                          call(exchange, *tool, *arguments);
                        });
}

void ToolRoutes::call(const http::ExchangePtr& exchange, const Tool& tool, const Json& arguments) {
  const http::Request& request = exchange->request;
  if (tool.needs_desk() || !request.header("x-game-id").empty())
    return call_at_desk(exchange, tool, arguments, workshop_.caller_of(request));
  workshop_.call(*exchange, tool.name, arguments, workshop_.caller_of(request),
                 [this, exchange](Reply reply) { send(exchange, std::move(reply)); });
}

void ToolRoutes::send(const http::ExchangePtr& exchange, Reply reply) {
  const int status =
      reply.is_error() ? http::status_of(reply.data["error"].get<std::string>()) : 200;
  workshop_.json().write(*exchange, std::move(reply.data),
                         [exchange, status](Result<std::string> text) {
                           exchange->respond(http::written_json_response(std::move(text), status));
                         });
}

void ToolRoutes::call_at_desk(const http::ExchangePtr& exchange, const Tool& tool,
                              const Json& arguments, Caller caller) {
  const http::Request& request = exchange->request;
  const std::string key =
      workshop_.registry().key_of(caller.seat_token.empty() ? caller.identity : caller.seat_token);
  if (key.empty()) {
    return send(exchange, to_reply({"missing_token",
                                    "The board tools need to know whose board it "
                                    "is: send X-Player-Id or X-Seat-Token."}));
  }
  const Guest guest = find_guest(key, request.header("x-tab-id"));
  caller.desk = guest.desk;
  const auto answer = [this, exchange, events = guest.events](Reply reply) {
    Json told = std::exchange(*events, Json::array());
    if (!exchange->request.header("x-tab-id").empty()) reply.data["deskEvents"] = std::move(told);
    send(exchange, std::move(reply));
  };
  const std::string game_id(request.header("x-game-id"));
  if (game_id.empty()) return workshop_.call(*exchange, tool.name, arguments, caller, answer);
  workshop_.table().open(game_id, [this, exchange, &tool, arguments, caller, guest,
                                   answer](const Result<std::shared_ptr<LiveGame>>& live) {
    if (!live) return answer(to_reply(live.error()));
    if (guest.desk->live() != *live) guest.desk->open(*live);
    guest.events->clear();
    workshop_.call(*exchange, tool.name, arguments, caller, answer);
  });
}

ToolRoutes::Guest ToolRoutes::find_guest(const std::string& key, std::string_view tab) {
  const std::string name = key + excerpt(tab);
  const auto known = std::find_if(guests_.begin(), guests_.end(),
                                  [&](const Guest& guest) { return guest.name == name; });
  if (known != guests_.end()) {
    guests_.splice(guests_.begin(), guests_, known);
    return guests_.front();
  }
  if (guests_.size() == kMostGuests) guests_.pop_back();
  const auto events = std::make_shared<Json>(Json::array());
  const auto tell = [events](Json event) { events->push_back(std::move(event)); };
  return guests_.emplace_front(Guest{name, events, std::make_shared<Desk>(tell, key)});
}

}  // namespace rookery
