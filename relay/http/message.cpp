#include "http/message.hpp"

#include <map>

#include "base/json.hpp"
#include "base/text.hpp"
#include "host/encoding.hpp"

namespace rookery::http {

std::string_view value_in(const Fields& fields, std::string_view name) {
  for (const auto& [key, value] : fields) {
    if (equals_ignoring_case(key, name)) return value;
  }
  return {};
}

void Request::set_target(std::string_view target) {
  path = target.substr(0, target.find('?'));
  if (path.size() < target.size()) query = parse_query(target.substr(path.size() + 1));
}

void Request::add_header(std::string_view name, std::string_view value) {
  for (auto& [known, joined] : headers) {
    if (!equals_ignoring_case(known, name)) continue;
    joined.append(", ").append(value);
    return;
  }
  headers.emplace_back(name, value);
}

Result<Json> json_in(std::string_view body) {
  if (trim(body).empty()) return Json();
  auto plain = parse_request_json(body);
  return plain ? std::move(plain) : parse_request_json(to_utf8(body));
}

Response response_of(std::string_view media_type, std::string body, int status) {
  return {status,
          {{"Content-Type", std::string(media_type)}, {"Cache-Control", "no-store"}},
          std::make_shared<const std::string>(std::move(body))};
}

Response json_response(const Json& body, int status) {
  return response_of("application/json", to_text(body), status);
}

Response written_json_response(Result<std::string> text, int status) {
  if (!text) return refusal(text.error());
  return response_of("application/json", std::move(*text), status);
}

int status_of(std::string_view error_code) {
  static const std::map<std::string_view, int> kStatuses = {
      {"bad_request", 400},   {"illegal_move", 400},     {"unauthorized", 401},
      {"missing_token", 401}, {"forbidden", 403},        {"no_seat", 403},
      {"not_found", 404},     {"unknown_session", 404},  {"conflict", 409},
      {"offer_pending", 409}, {"position_changed", 409}, {"stale", 409},
      {"superseded", 409},    {"chess_only", 409},       {"capacity", 503},
      {"storage", 503},       {"shutting_down", 503},    {"unavailable", 503},
      {"bad_image", 400},     {"no_board", 400},         {"too_large", 413}};
  const auto known = kStatuses.find(error_code);
  return known == kStatuses.end() ? 500 : known->second;
}

Response refusal(const Failure& failure, int status) {
  return json_response({{"error", failure.code}, {"message", failure.message}},
                       status != 0 ? status : status_of(failure.code));
}

}  // namespace rookery::http
