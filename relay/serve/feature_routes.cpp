#include "serve/feature_routes.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "fields/loose_values.hpp"

namespace rookery {
namespace {

/// A query has only text. What does not read as the field's type is left for the validator.
Json typed(const std::string& text, Shape::Kind kind) {
  if (kind == Shape::List) return split_words(replace_all(replace_all(text, ",", " "), ";", " "));
  if (kind == Shape::Flag) return text != "0" && text != "false";
  const auto number = parse_integer<std::int64_t>(text);
  return kind == Shape::Integer && number ? Json(*number) : Json(text);
}

Json arguments_in_query(const http::Request& request, const Route& route) {
  Json arguments = Json::object();
  route.run.arguments([&](Slot sample) {
    const std::vector<Field> fields = Fields::of(sample);
    for (const auto& [name, value] : request.query) {
      // An address ends up in logs and histories, so it carries no secret.
      if (const Field* field = field_named(fields, name);
          field != nullptr && field->name != "seat_token")
        arguments[field->name] = typed(value, field->slot.filled().kind());
    }
  });
  return arguments;
}

Result<Json> arguments_of(const http::Request& request, const Route& route) {
  auto arguments =
      request.method == "POST" ? http::json_in(request.body) : arguments_in_query(request, route);
  if (!arguments) return arguments;
  if (!arguments->is_null() && !arguments->is_object())
    return bad_request("The body must be a JSON object.");
  if (arguments->contains("token")) {
    Json token = (*arguments)["token"];
    arguments->erase("token");
    if (token.is_string() && request.header("x-seat-token").empty())
      arguments->emplace("seat_token", std::move(token));
  }
  for (const auto& [name, value] : request.named_parts) (*arguments)[name] = value;
  return arguments;
}

Task<http::Response> response_to(Gateway& gateway, const Route& route, Task<Reply> call) {
  Reply reply = co_await std::move(call);
  if (reply.is_error()) {
    reply.data.erase("isError");
    co_return http::json_response(reply.data,
                                  http::status_of(reply.data["error"].get<std::string>()));
  }
  if (route.status == 204) co_return http::Response{204};
  const auto& [media_type, file_name] = reply.download;
  if (media_type.empty()) co_return http::json_response(reply.data, route.status);
  if (reply.picture.draw) reply.text = co_await gateway.draw_png(reply.picture);
  http::Response response = http::response_of(media_type, std::move(reply.text));
  if (!file_name.empty())
    response.headers.emplace_back("Content-Disposition",
                                  fmt::format("attachment; filename=\"{}\"", file_name));
  co_return response;
}

void answer(Gateway& gateway, const Route& route, const http::ExchangePtr& exchange) {
  auto arguments = arguments_of(exchange->request, route);
  if (!arguments) return exchange->respond(http::refusal(arguments.error()));
  Task<Reply> call =
      route.run(gateway.core().host, gateway.caller_of(exchange->request), std::move(*arguments));
  respond_with(exchange, response_to(gateway, route, std::move(call)));
}

}  // namespace

void add_feature_routes(std::vector<HttpRoute>& routes, Gateway& gateway) {
  for (const Route& route : catalogue().routes) {
    routes.push_back(
        {route.method, route.pattern, route.act,
         [&](const http::ExchangePtr& exchange) { answer(gateway, route, exchange); }});
    if (route.read_cost == nullptr) continue;
    routes.back().read_cost = [&](const http::Request& request) {
      return route.read_cost(gateway.core().host, gateway.caller_of(request).principal,
                             *arguments_of(request, route));
    };
  }
}

}  // namespace rookery
