#include "mcp/endpoint.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "host/secrets.hpp"
#include "mcp/core_requests.hpp"
#include "mcp/panel.hpp"

namespace rookery::mcp {
namespace {

using http::ExchangePtr;

/// A legacy client says what it can do only once, so its session's id remembers.
constexpr std::string_view kPanelSuffix = ".ui";

Result<Offer> offer_of(const http::Request& request) {
  return Offer::read(http::value_in(request.query, "tools"),
                     http::value_in(request.query, "detail"),
                     http::value_in(request.query, "images"));
}

bool takes_document(const http::Request& request) {
  const auto offer = offer_of(request);
  const auto tools = offer ? offer->tools() : std::vector<const Tool*>();
  return std::any_of(tools.begin(), tools.end(),
                     [](const Tool* tool) { return tool->takes_document(); });
}

bool has_modern_header(const http::Request& request) {
  const std::string_view version = request.header("mcp-protocol-version");
  return !version.empty() && !is_legacy_version(version);
}

std::optional<std::string> decoded_header(std::string_view value) {
  constexpr std::string_view kOpen = "=?base64?";
  if (!value.starts_with(kOpen) || !value.substr(kOpen.size()).ends_with("?="))
    return std::string(value);
  return from_base64(value.substr(kOpen.size(), value.size() - kOpen.size() - 2));
}

/// A modern request repeats itself in its headers, for the proxies on its way.
Result<void, Fault> check_headers(const http::Request& request, const Json& body) {
  const auto message = Message::read(body);
  if (!message) return fail(message.error());
  if (!message->is_request()) return {};
  const auto mismatch = [](const std::string& header) {
    return fail(Fault{Fault::HeaderMismatch,
                      "The header " + header + " is missing, or differs from the body."});
  };
  if (auto described = check_envelope(*message); !described) return described;
  if (message->meta(kVersionKey) != request.header("mcp-protocol-version"))
    return mismatch("MCP-Protocol-Version");
  if (auto supported = check_version(*message); !supported) return supported;
  if (message->method != request.header("mcp-method")) return mismatch("Mcp-Method");
  const auto subject = message->subject();
  if (subject && subject != decoded_header(request.header("mcp-name"))) return mismatch("Mcp-Name");
  return {};
}

int status_of(const Json& response, Era era) {
  const int code = response.contains("error") ? response["error"]["code"].get<int>() : 0;
  if (code == Fault::InvalidRequest) return 400;
  return code == Fault::MethodNotFound && era == Era::Modern ? 404 : 200;
}

void refuse_method(const ExchangePtr& exchange) {
  http::Response response = http::refusal({"bad_request", "Send MCP messages with POST."}, 405);
  response.headers.emplace_back("Allow", "POST, DELETE");
  exchange->respond(response);
}

/// Answers in one piece where it can, and as a stream once the conversation says so.
class Outlet : public std::enable_shared_from_this<Outlet> {
 public:
  Outlet(ExchangePtr exchange, JsonWorker& json, Era era, std::string session)
      : exchange_(std::move(exchange)), json_(json), era_(era), session_(std::move(session)) {}

  void open_stream() {
    if (exchange_->request.header("accept").find("text/event-stream") == std::string_view::npos)
      return;
    is_streaming_ = true;
    exchange_->open_stream();
  }

  void send_event(std::string_view message) const {
    if (is_streaming_)
      exchange_->send_event(std::make_shared<const std::string>(
          fmt::format("event: message\ndata: {}\n\n", message)));
  }

  void finish(Json response) const {
    if (response.is_null()) return send({202});
    const int status = status_of(response, era_);
    const auto answer = [self = shared_from_this(), status](Result<std::string> text) {
      self->send(text ? http::response_of("application/json", std::move(*text), status)
                      : http::refusal(text.error()));
    };
    exchange_->hold(start(json_.write(std::move(response)), answer));
  }

 private:
  void send(http::Response answer) const {
    if (is_streaming_) {
      if (answer.body) send_event(*answer.body);
      return exchange_->close_stream();
    }
    if (!session_.empty()) answer.headers.emplace_back("Mcp-Session-Id", session_);
    exchange_->respond(answer);
  }

  ExchangePtr exchange_;
  JsonWorker& json_;
  Era era_;
  std::string session_;
  bool is_streaming_ = false;
};

}  // namespace

void Endpoint::add_to(std::vector<HttpRoute>& routes) {
  routes.push_back({"POST", "/mcp", Act::CallTools,
                    [this](const ExchangePtr& exchange) { post(exchange); }, takes_document});
  routes.push_back({"DELETE", "/mcp", Act::CallTools,
                    [this](const ExchangePtr& exchange) { end_session(exchange); }});
  routes.push_back({"GET", "/mcp", Act::CallTools, refuse_method});
}

void Endpoint::post(const ExchangePtr& exchange) {
  exchange->hold(
      start(gateway_.json().read(std::move(exchange->request.body), parse_request_json),
            [this, exchange](Result<Json> body) { receive(exchange, std::move(body)); }));
}

void Endpoint::receive(const ExchangePtr& exchange, Result<Json> body) {
  const http::Request& request = exchange->request;
  auto offer = offer_of(request);
  if (!offer) return exchange->respond(http::refusal(offer.error()));
  if (!body)
    return exchange->respond(http::json_response(
        error_response(nullptr, {Fault::ParseError, body.error().message}), 400));

  const Era era = has_modern_header(request) ? Era::Modern : era_of(*body);
  if (const auto checked =
          era == Era::Modern ? check_headers(request, *body) : Result<void, Fault>();
      !checked)
    return exchange->respond(
        http::json_response(error_response(id_in(*body), checked.error()), 400));
  const auto session = era == Era::Legacy ? session_of(request, *body) : std::string();
  if (!session) return exchange->respond(http::refusal(session.error()));

  offer->shows_panel = era == Era::Legacy ? session->ends_with(kPanelSuffix) : shows_panels(*body);
  Caller caller = gateway_.caller_of(request);
  if (caller.principal.identity_key.empty() && !session->empty())
    caller.principal.identity_key = digest_of(*session);
  const auto outlet = std::make_shared<Outlet>(exchange, gateway_.json(), era, *session);
  const auto ask = [this, offer = *offer, caller](const ScopePtr& scope, const Message& message,
                                                  const Answered& done) {
    // Each message of a batch gets a blank tab of its own.
    Caller own = caller;
    own.tab = std::make_shared<Tab>();
    scope->hold(ask_core(gateway_, message, offer, std::move(own), done));
  };
  exchange->farewell = [outlet, id = id_in(*body)] {
    outlet->send_event(
        to_text(error_response(id, {Fault::Internal, std::string(http::kShuttingDown)})));
  };
  exchange->hold(conversation_.receive(
      std::move(*body), {std::move(*offer), era, *session, ask, [outlet] { outlet->open_stream(); },
                         [outlet](const Json& message) { outlet->send_event(to_text(message)); },
                         [outlet](Json response) { outlet->finish(std::move(response)); }}));
}

void Endpoint::end_session(const ExchangePtr& exchange) {
  const std::string_view session = exchange->request.header("mcp-session-id");
  if (session.empty() || has_modern_header(exchange->request)) return refuse_method(exchange);
  const auto ended = sessions_.end(session);
  conversation_.withdraw_all(std::string(session));
  exchange->respond(ended ? http::Response{200} : http::refusal(ended.error()));
}

Result<std::string> Endpoint::session_of(const http::Request& request, const Json& body) {
  if (body.contains("method") && body["method"] == "initialize") {
    std::string session = new_secret() + std::string(shows_panels(body) ? kPanelSuffix : "");
    sessions_.open(session);
    return session;
  }
  std::string session(request.header("mcp-session-id"));
  if (session.empty())
    return bad_request(
        "Mcp-Session-Id is missing: send initialize first, or use the protocol version "
        "2026-07-28.");
  return sessions_.require(session).map([&] { return session; });
}

}  // namespace rookery::mcp
