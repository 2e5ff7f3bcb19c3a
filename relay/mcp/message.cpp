#include "mcp/message.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/version.hpp"

namespace rookery::mcp {
namespace {

auto invalid(std::string message) {
  return fail(Fault{Fault::InvalidRequest, std::move(message)});
}

void add_cache_hints(const std::string& method, Json& result) {
  constexpr int kHour = 3'600'000;
  const bool is_live = method == "resources/list" || method == "resources/read";
  if (!is_live && !method.ends_with("/list") && method != "server/discover") return;
  result["ttlMs"] = is_live ? 0 : kHour;
  result["cacheScope"] = is_live ? "private" : "public";
}

}  // namespace

Result<Message, Fault> Message::read(Json json) {
  if (!json.is_object() || json["jsonrpc"] != "2.0")
    return invalid("That is not a JSON-RPC 2.0 message.");
  if (!json.contains("method") && (json.contains("result") || json.contains("error")))
    return Message{nullptr, "", Json::object()};
  if (!json["method"].is_string()) return invalid("method must be a string.");
  if (json.contains("id") && id_in(json).is_null())
    return invalid("id must be a string or an integer.");
  Message message{id_in(json), json["method"]};
  message.params = json["params"].is_null() ? Json::object() : std::move(json["params"]);
  if (!message.params.is_object())
    return fail(Fault{Fault::InvalidParams, "params must be an object."});
  // The model APIs write a call's arguments as a string, and some clients pass that on.
  if (const auto given = message.params.find("arguments");
      given != message.params.end() && given->is_string()) {
    const auto& text = given->get_ref<const std::string&>();
    auto arguments = parse_request_json(trim(text).empty() ? "{}" : text);
    if (arguments && arguments->is_object()) *given = std::move(*arguments);
  }
  return message;
}

Json Message::meta(const char* key) const {
  return params.contains("_meta") && params["_meta"].contains(key) ? params["_meta"][key] : Json();
}

std::string Message::text(const char* name) const {
  return params.contains(name) && params[name].is_string() ? params[name].get<std::string>() : "";
}

std::optional<std::string> Message::subject() const {
  if (method == "tools/call" || method == "prompts/get") return text("name");
  if (method == "resources/read") return text("uri");
  return std::nullopt;
}

std::optional<std::string> Message::cancelled_request() const {
  if (method != "notifications/cancelled" || !params.contains("requestId")) return std::nullopt;
  return to_text(params["requestId"]);
}

Era era_of(const Json& json) {
  const bool names_version = json.contains("params") && json["params"].contains("_meta") &&
                             json["params"]["_meta"].contains(kVersionKey);
  return names_version ? Era::Modern : Era::Legacy;
}

bool is_legacy_version(std::string_view version) {
  return std::count(kLegacyVersions.begin(), kLegacyVersions.end(), version) > 0;
}

Result<void, Fault> check_envelope(const Message& message) {
  if (message.meta(kVersionKey).is_string() && message.meta(kCapabilitiesKey).is_object())
    return {};
  return fail(Fault{Fault::InvalidParams, std::string("params._meta needs ") + kVersionKey +
                                              " and " + kCapabilitiesKey + "."});
}

Result<void, Fault> check_version(const Message& message) {
  const std::string requested = message.meta(kVersionKey);
  if (requested == kModernVersion) return {};
  return fail(
      Fault{Fault::UnsupportedVersion,
            "That protocol version is not supported.",
            {{"supported", Json::array({kModernVersion})}, {"requested", excerpt(requested)}}});
}

Json server_info() {
  return {{"name", "rookery"}, {"title", "Rookery"}, {"version", kVersion}};
}

Json id_in(const Json& json) {
  const bool has_id =
      json.contains("id") && (json["id"].is_string() || json["id"].is_number_integer());
  return has_id ? json["id"] : Json();
}

Json error_response(const Json& id, const Fault& fault) {
  Json error = {{"code", fault.code}, {"message", fault.message}};
  if (!fault.data.is_null()) error["data"] = fault.data;
  return {{"jsonrpc", "2.0"}, {"id", id}, {"error", std::move(error)}};
}

Json response_to(const Message& message, Answer answer, Era era) {
  if (!answer) {
    if (era == Era::Modern && answer.error().code == Fault::ResourceNotFound)
      answer.error().code = Fault::InvalidParams;
    return error_response(message.id, answer.error());
  }
  if (era == Era::Modern) {
    (*answer)["resultType"] = "complete";
    add_cache_hints(message.method, *answer);
    (*answer)["_meta"]["io.modelcontextprotocol/serverInfo"] = server_info();
  }
  Json response = object_with_room(3);
  response["jsonrpc"] = "2.0";
  response["id"] = message.id;
  response["result"] = std::move(*answer);
  return response;
}

}  // namespace rookery::mcp
