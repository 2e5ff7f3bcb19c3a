#include "client/relay_client.hpp"

#include <fmt/format.h>

#include "base/json.hpp"
#include "host/user_folders.hpp"
#include "http/url.hpp"
#include "serve/config.hpp"
#include "serve/operator_key.hpp"

namespace rookery {
namespace {

Failure failure_in(const http::Response& response, const std::string& url) {
  const Json body = parse_json(*response.body).value_or(Json());
  if (body.contains("error") && body["error"].is_string() && body.contains("message"))
    return {body["error"], body["message"], body.value("legalMoves", std::vector<std::string>())};
  // A proxy answers with these when the relay is down.
  const bool is_gateway = response.status >= 502 && response.status <= 504;
  return {std::string(is_gateway ? http::kDisconnected : "internal"),
          fmt::format("{} answered with the status {}, and not as a relay does.", url,
                      response.status)};
}

}  // namespace

Result<RelayClient> RelayClient::configure(Environment& environment) {
  environment.overlook_file();
  RelayClient client;
  client.url_ =
      environment.url("CHESS_SERVER_URL").value_or(fmt::format("http://localhost:{}", kUsualPort));
  client.api_key_ = environment.secret("CHESS_API_KEY");
  client.home_ = absolute(home_folder(environment));
  return environment.verdict().map([&] { return client; });
}

RelayClient RelayClient::as_operator(Environment& environment) const {
  std::optional<std::string> key = environment.secret("CHESS_OPERATOR_KEY");
  const auto origin = http::parse_origin(url_);
  for (const Path& database : {database_path(environment), home_ / "chess.db"}) {
    if (!key && origin && origin->authority.is_loopback()) key = read_operator_key(database);
  }
  RelayClient client = *this;
  if (key) client.api_key_ = key;
  return client;
}

bool RelayClient::is_outage(const Failure& failure) {
  return failure.code == http::kUnreachable || failure.code == http::kDisconnected ||
         failure.code == "shutting_down";
}

Result<http::Response> RelayClient::send(http::Outbound request,
                                         const std::atomic<bool>& cancelled) const {
  request.url.insert(0, url_);
  if (api_key_) request.headers.emplace_back("Authorization", "Bearer " + *api_key_);
  if (!request.body.empty()) request.headers.emplace_back("Content-Type", "application/json");
  auto response = http::fetch(request, cancelled);
  if (!response) {
    const auto& [code, reason, moves, candidates] = response.error();
    return fail(
        code, code == http::kUnreachable
                  ? fmt::format("No relay answers at {} ({}). Start one with rookery serve.", url_,
                                reason)
                  : fmt::format("The connection to the relay at {} was lost ({}).", url_, reason));
  }
  if (response->status >= 300) return fail(failure_in(*response, url_));
  return response;
}

Result<Json> RelayClient::get(const std::string& path, const std::string& seat_token,
                              Milliseconds timeout) const {
  return json_in(send({"GET", path, {{"X-Seat-Token", seat_token}}, "", timeout}));
}

Result<Json> RelayClient::post(const std::string& path, const Json& body,
                               const std::string& seat_token) const {
  return json_in(send({"POST", path, {{"X-Seat-Token", seat_token}}, to_text(body)}));
}

Result<Json> RelayClient::json_in(const Result<http::Response>& response) const {
  if (!response) return fail(response.error());
  return parse_json(*response->body).map_error([&](const Failure& /*syntax*/) {
    return failure_in(*response, url_);
  });
}

}  // namespace rookery
