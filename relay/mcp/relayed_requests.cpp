#include "mcp/relayed_requests.hpp"

#include "fields/arguments.hpp"
#include "host/secrets.hpp"
#include "mcp/panel.hpp"
#include "serve/core.hpp"

namespace rookery::mcp {
namespace {

constexpr Milliseconds kLongestCall = 330'000;

Answer answer_in(const Json& response, const Message& request) {
  if (!response.contains("result")) {
    const Json& error = response.at("error");
    Fault fault{error.at("code"), error.at("message"), error.value("data", Json())};
    if (request.method == "resources/read" && fault.code == Fault::InvalidParams)
      fault.code = Fault::ResourceNotFound;
    return fail(std::move(fault));
  }
  // They come back if the client is of the modern era too.
  Json result = response["result"];
  for (const char* key : {"resultType", "ttlMs", "cacheScope", "_meta"}) result.erase(key);
  return result;
}

}  // namespace

RelayedRequests::RelayedRequests(OnDemandRelay& relay, std::string path)
    : relay_(relay), path_(std::move(path)), identity_(new_secret()) {}

Answer RelayedRequests::ask(const Message& request, bool shows_panel,
                            const std::atomic<bool>& cancelled) const {
  auto response = send(request, shows_panel, cancelled);
  if (!response && RelayClient::is_outage(response.error())) {
    if (response.error().code == http::kUnreachable || is_safe_to_repeat(request)) {
      response = relay_.require(request.subject() == "new_game", cancelled).and_then([&] {
        return send(request, shows_panel, cancelled);
      });
    } else {
      response.error().message +=
          " The call may have been carried out: look with get_board before you repeat it.";
    }
  }
  const auto body =
      response.and_then([](const http::Response& answer) { return parse_json(*answer.body); });
  if (body) return answer_in(*body, request);
  if (request.method == "tools/call") return text_result(body.error().message, true);
  return fail(Fault{Fault::Internal, body.error().message});
}

Result<http::Response> RelayedRequests::send(const Message& request, bool shows_panel,
                                             const std::atomic<bool>& cancelled) const {
  Json body = {
      {"jsonrpc", "2.0"}, {"id", 1}, {"method", request.method}, {"params", request.params}};
  body["params"]["_meta"] = {{kVersionKey, kModernVersion}, {kCapabilitiesKey, Json::object()}};
  if (shows_panel)
    body["params"]["_meta"][kCapabilitiesKey]["extensions"][kAppsExtension] = Json::object();
  const http::Fields headers = {
      {"Accept", "application/json"},
      {"MCP-Protocol-Version", std::string(kModernVersion)},
      {"Mcp-Method", request.method},
      {"Mcp-Name", "=?base64?" + to_base64(request.subject().value_or("")) + "?="},
      {"X-Process-Id", identity_}};
  return relay_.client().send({"POST", path_, headers, to_text(body), kLongestCall}, cancelled);
}

bool RelayedRequests::is_safe_to_repeat(const Message& request) const {
  if (request.method != "tools/call") return true;
  const Tool& tool = **catalogue().find_tool(request.text("name"));
  bool is_safe = tool.effect == Tool::Reads;
  tool.run.arguments([&](Slot arguments) {
    const auto names = read_arguments(request.params.value("arguments", Json()), arguments);
    is_safe = is_safe || !names ||
              std::count(names->given.begin(), names->given.end(), "expected_ply") > 0;
  });
  return is_safe;
}

}  // namespace rookery::mcp
