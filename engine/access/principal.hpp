#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace rookery {

/// What a caller's key makes them. Each includes those before it.
enum class Clearance : std::uint8_t {
  Anyone,
  /// Has the API key, or calls a relay that has none.
  Member,
  /// Has the operator's key, or is on their own machine.
  Operator,
};

/// The owner of what an operator makes with no identity. No key is like it.
inline constexpr std::string_view kOperatorOwner = "operator";

/// Who is calling. Their secrets are here as keys: the digests that records hold of them.
struct Principal {
  Clearance clearance = Clearance::Operator;
  /// Of the seat token that came with the call.
  std::string token_key;
  /// Of the secret by which they are known from call to call: a player id, or a session's id.
  std::string identity_key;
  /// Whether the identity is a player's own id, which lasts. A browser has one.
  bool has_player_id = false;
  bool gave_wrong_key = false;
  /// The person at a page, whom the limits on their agent do not bind.
  bool is_person = false;

  /// The key that stands for the caller in a game.
  [[nodiscard]] const std::string& seat_key() const {
    return token_key.empty() ? identity_key : token_key;
  }
  /// The owner of what they make to keep, such as a learner. A session is too short-lived for that.
  [[nodiscard]] std::string lasting_owner() const { return has_player_id ? identity_key : ""; }
};

/// What a seat may be told; each level includes those before it.
enum class Assistance : std::uint8_t {
  /// The position and its history.
  None,
  Legal,
  /// The safety report and previews.
  Facts,
  /// Analysis.
  Engine,
};
constexpr std::array<std::string_view, 4> names_of(Assistance /*tag*/) {
  return {"none", "legal", "facts", "engine"};
}

/// The port of a host that strangers share.
class Secrets {
 public:
  virtual ~Secrets() = default;

  [[nodiscard]] virtual std::string new_token() = 0;
  /// What is kept of a secret. The empty secret has the empty key, which opens nothing.
  [[nodiscard]] virtual std::string key_of(std::string_view secret) = 0;
  /// The secret that invites to `place`, the same every time. Empty where anyone may play.
  [[nodiscard]] virtual std::string invitation_to(std::string_view place) = 0;
};

}  // namespace rookery
