#pragma once

#include "base/json.hpp"
#include "http/client.hpp"
#include "models/move_source.hpp"
#include "models/settings.hpp"

namespace rookery {

struct ApiCall {
  /// For messages, such as "The Claude API".
  std::string_view name;
  const ModelSettings::Endpoint& endpoint;
  std::string_view path;
  http::Fields headers;
  Milliseconds timeout;
};

/// Posts JSON with the endpoint's key. Whatever comes back, the key is not in it.
[[nodiscard]] Result<Json, Setback> post_json(const ApiCall& call, const Json& body,
                                              const std::atomic<bool>& cancelled);

// An API's answer may lack any field, or hold null for it.
[[nodiscard]] const Json& member(const Json& object, const char* name);
[[nodiscard]] std::string text_in(const Json& object, const char* name);
[[nodiscard]] std::int64_t count_in(const Json& object, const char* name);

}  // namespace rookery
