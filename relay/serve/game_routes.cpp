#include "serve/game_routes.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "picture/drawing.hpp"

namespace rookery {
namespace {

using http::ExchangePtr;
/// Turns a tool's success into the route's answer.
using Finish = std::function<void(const ExchangePtr&, Reply)>;

/// A query has only text. What does not read as the parameter's type is left for the validator.
Json typed(std::string text, const Parameter& parameter) {
  if (parameter.type == Parameter::TextList) {
    std::replace_if(
        text.begin(), text.end(), [](char c) { return c == ',' || c == ';'; }, ' ');
    return split_words(text);
  }
  if (parameter.type == Parameter::Boolean) return text != "0" && text != "false";
  const auto number = parse_integer<std::int64_t>(text);
  return parameter.type == Parameter::Integer && number ? Json(*number) : Json(text);
}

Json arguments_in_query(const http::Request& request, const std::vector<Parameter>& parameters) {
  Json arguments = Json::object();
  for (const auto& [name, value] : request.query) {
    for (const Parameter& parameter : parameters) {
      // An address ends up in logs and histories, so it carries no secret.
      if (Arguments::is_same_name(name, parameter.name) && parameter.name != "seat_token")
        arguments[std::string(parameter.name)] = typed(value, parameter);
    }
  }
  return arguments;
}

Result<Json> arguments_of(const http::Request& request, const Tool& tool, Caller& caller) {
  auto arguments = request.method == "POST" ? http::json_in(request.body)
                                            : arguments_in_query(request, tool.parameters);
  if (!arguments) return arguments;
  if (!arguments->is_null() && !arguments->is_object())
    return bad_request("The body must be a JSON object.");
  if (arguments->contains("token")) {
    const Json& token = (*arguments)["token"];
    if (token.is_string() && caller.seat_token.empty()) caller.seat_token = token;
    arguments->erase("token");
  }
  for (const auto& [name, value] : request.named_parts) (*arguments)[name] = value;
  return arguments;
}

/// `fixed` holds the arguments that the route itself decides.
auto calling(Workshop& workshop, std::string_view name, Finish finish,
             Json fixed = Json::object()) {
  return [&workshop, &tool = *find_tool(relay_catalogue(), name), finish = std::move(finish),
          fixed = std::move(fixed)](const ExchangePtr& exchange) {
    Caller caller = workshop.caller_of(exchange->request);
    auto arguments = arguments_of(exchange->request, tool, caller);
    if (!arguments) return exchange->respond(http::refusal(arguments.error()));
    arguments->update(fixed);
    workshop.call(*exchange, tool.name, *arguments, std::move(caller),
                  [exchange, &finish](Reply reply) {
                    if (!reply.is_error()) return finish(exchange, std::move(reply));
                    reply.data.erase("isError");
                    const std::string code = reply.data["error"];
                    exchange->respond(http::json_response(reply.data, http::status_of(code)));
                  });
  };
}

Finish data_with_status(int status) {
  return [status](const ExchangePtr& exchange, const Reply& reply) {
    exchange->respond(http::json_response(reply.data, status));
  };
}

void send_list(const ExchangePtr& exchange, const Reply& reply) {
  exchange->respond(http::json_response(reply.data["games"]));
}

void send_pgn(const ExchangePtr& exchange, Reply reply) {
  const http::Request& request = exchange->request;
  http::Response response =
      http::response_of("application/x-chess-pgn; charset=utf-8", std::move(reply.text));
  const auto is_download = [](const auto& field) { return field.first == "download"; };
  if (std::any_of(request.query.begin(), request.query.end(), is_download)) {
    response.headers.emplace_back("Content-Disposition",
                                  fmt::format("attachment; filename=\"chess-{}.pgn\"",
                                              http::value_in(request.named_parts, "game_id")));
  }
  exchange->respond(response);
}

/// Refuses the request if its `size` is out of range.
std::optional<int> picture_size(http::Exchange& exchange) {
  const std::vector parameters = {
      parameter::integer("size", kSmallestPicture, kLargestPicture, "")};
  const auto arguments =
      Arguments::read(arguments_in_query(exchange.request, parameters), parameters);
  if (arguments) return arguments->integer("size").value_or(kUsualPicture);
  exchange.respond(http::refusal(arguments.error()));
  return std::nullopt;
}

void send_svg(const ExchangePtr& exchange, const Reply& reply) {
  if (const auto size = picture_size(*exchange))
    exchange->respond(http::response_of("image/svg+xml", draw_svg(*reply.picture, *size)));
}

Finish png_from(Workshop& workshop) {
  return [&workshop](const ExchangePtr& exchange, const Reply& reply) {
    const auto size = picture_size(*exchange);
    if (!size) return;
    const std::string_view id = http::value_in(exchange->request.named_parts, "game_id");
    const std::string_view player_of = workshop.is_from_player(exchange->request, id) ? id : "";
    workshop.draw_png(*exchange, *reply.picture, *size, player_of,
                      [exchange](Result<std::string> png) {
                        if (!png) return exchange->respond(http::refusal(png.error()));
                        exchange->respond(http::response_of("image/png", std::move(*png)));
                      });
  };
}

/// A large picture counts by its area. A player's own ordinary reads are free.
int read_cost(Workshop& workshop, const http::Request& request) {
  const int size = std::clamp(parse_integer<int>(http::value_in(request.query, "size")).value_or(0),
                              kUsualPicture, kLargestPicture);
  if (size > kUsualPicture) return 1 + size * size / (kUsualPicture * kUsualPicture);
  return workshop.is_from_player(request, http::value_in(request.named_parts, "game_id")) ? 0 : 1;
}

}  // namespace

void add_game_routes(std::vector<Route>& routes, Workshop& workshop, GameFeeds& feeds) {
  using enum Access;
  const Finish data = data_with_status(200);
  const Finish png = png_from(workshop);
  const Finish gone = [&feeds](const ExchangePtr& exchange, const Reply& /*reply*/) {
    feeds.close(std::string(http::value_in(exchange->request.named_parts, "game_id")));
    exchange->respond({204});
  };
  const auto add = [&](std::string_view method, std::string_view pattern, Access access,
                       std::string_view tool, const Finish& finish,
                       const Json& fixed = Json::object()) {
    routes.push_back({method, pattern, access, calling(workshop, tool, finish, fixed)});
  };

  add("GET", "/api/games", Anyone, "rest_list", send_list);
  add("POST", "/api/games", Member, "rest_create", data_with_status(201));
  add("GET", "/api/games/:game_id", Anyone, "rest_game", data);
  add("DELETE", "/api/games/:game_id", Member, "rest_remove", gone);
  add("POST", "/api/games/:game_id/admin/abort", Member, "rest_call_off", data);
  add("POST", "/api/games/:game_id/seats/:side/claim", Member, "rest_claim", data);
  add("POST", "/api/games/:game_id/seats/:side/reopen", Operator, "rest_reopen", data);
  add("POST", "/api/games/:game_id/seats/:side/retry", Anyone, "rest_retry", data);
  add("POST", "/api/games/:game_id/seats/:side/leave", Anyone, "rest_leave", data);
  add("POST", "/api/games/:game_id/rematch", Member, "rest_rematch", data);
  add("GET", "/api/games/:game_id/side", Anyone, "rest_side", data);
  add("GET", "/api/games/:game_id/turn", Anyone, "rest_turn", data);
  add("GET", "/api/games/:game_id/wait", Anyone, "rest_wait", data);
  add("POST", "/api/games/:game_id/move", Anyone, "rest_move", data);
  add("POST", "/api/games/:game_id/draw", Anyone, "offer_draw", data);
  add("POST", "/api/games/:game_id/takeback", Anyone, "takeback", data);
  add("POST", "/api/games/:game_id/resign", Anyone, "resign", data);
  add("POST", "/api/games/:game_id/abort", Anyone, "rest_act", data, {{"action", "abort"}});
  add("POST", "/api/games/:game_id/action", Anyone, "rest_act", data);
  const std::size_t first_costly = routes.size();
  add("GET", "/api/games/:game_id/preview", Anyone, "preview_line", data);
  add("GET", "/api/games/:game_id/preview.png", Anyone, "rest_preview_picture", png);
  add("GET", "/api/games/:game_id/board.png", Anyone, "rest_picture", png);
  add("GET", "/api/games/:game_id/board.svg", Anyone, "rest_picture", send_svg);
  add("GET", "/api/games/:game_id/pgn", Anyone, "rest_pgn", send_pgn);
  routes.push_back({"GET", "/api/games/:game_id/events", Anyone,
                    [&feeds](const ExchangePtr& exchange) { feeds.follow(exchange); }});
  for (std::size_t route = first_costly; route < routes.size(); ++route)
    routes[route].read_cost = std::bind_front(read_cost, std::ref(workshop));
}

}  // namespace rookery
