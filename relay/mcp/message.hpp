#pragma once

#include <array>
#include <functional>

#include "base/json.hpp"

/// JSON-RPC as the two eras of MCP use it.
namespace rookery::mcp {

/// With a handshake and sessions, or with requests that each describe themselves.
enum class Era : std::uint8_t { Legacy, Modern };

inline constexpr std::string_view kModernVersion = "2026-07-28";
/// The newest first.
inline constexpr std::array<std::string_view, 4> kLegacyVersions = {"2025-11-25", "2025-06-18",
                                                                    "2025-03-26", "2024-11-05"};
inline constexpr const char* kVersionKey = "io.modelcontextprotocol/protocolVersion";
inline constexpr const char* kCapabilitiesKey = "io.modelcontextprotocol/clientCapabilities";

struct Fault {
  enum Code : int {
    ParseError = -32700,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InvalidParams = -32602,
    Internal = -32603,
    ResourceNotFound = -32002,
    HeaderMismatch = -32020,
    UnsupportedVersion = -32022,
  };

  int code;
  std::string message;
  Json data;
};

using Answer = Result<Json, Fault>;
using Answered = std::function<void(Answer)>;

struct Message {
  /// Null unless an answer is due.
  Json id;
  /// Empty in a response, of which we expect none.
  std::string method;
  /// Always an object.
  Json params;

  [[nodiscard]] static Result<Message, Fault> read(Json json);

  [[nodiscard]] bool is_request() const { return !id.is_null(); }
  /// A member of `params._meta`, or null.
  [[nodiscard]] Json meta(const char* key) const;
  /// Empty unless the parameter is a string.
  [[nodiscard]] std::string text(const char* name) const;
  /// The tool, prompt or resource that it is about, where its method has one.
  [[nodiscard]] std::optional<std::string> subject() const;
  /// The id of the request that this withdraws, as text.
  [[nodiscard]] std::optional<std::string> cancelled_request() const;
};

/// By what a message says of itself.
[[nodiscard]] Era era_of(const Json& json);
[[nodiscard]] bool is_legacy_version(std::string_view version);
/// That a modern request says what it must about itself.
[[nodiscard]] Result<void, Fault> check_envelope(const Message& message);
[[nodiscard]] Result<void, Fault> check_version(const Message& message);

[[nodiscard]] Json server_info();
/// The id to answer an unreadable message with.
[[nodiscard]] Json id_in(const Json& json);
[[nodiscard]] Json error_response(const Json& id, const Fault& fault);
[[nodiscard]] Json response_to(const Message& message, Answer answer, Era era);

}  // namespace rookery::mcp
