#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "access/principal.hpp"
#include "base/result.hpp"

/// Who may see and do what. Services say how a caller is tied to a thing, and this decides.
namespace rookery {

enum class Act : std::uint8_t {
  Watch,
  TakeSeat,
  ActForSeat,
  StartGame,
  CallTools,
  /// Read why a model has stopped. Its provider's words may name the operator's account.
  ReadProblems,
  /// Read the links to a game's open seats.
  Invite,
  /// Ask a stopped model again, which costs money.
  RetryModel,
  /// Abort, delete or fund a game; use a learner or a job.
  Manage,
  ReopenSeat,
  RunArenas,
};

/// How a caller is tied to the thing in question.
struct Ties {
  bool is_invited = false;
  bool holds_seat = false;
  bool owns = false;

  static const Ties kAll;

  /// What has no owner is everyone's.
  [[nodiscard]] static Ties to_owner(const Principal& who, std::string_view owner) {
    return {.owns = owner.empty() || owner == who.identity_key};
  }
};
inline constexpr Ties Ties::kAll{true, true, true};

[[nodiscard]] bool may(const Principal& who, Act act, Ties ties = {});
/// The same, with the reason for a refusal. `subject` is such as "the game x".
[[nodiscard]] Result<> require(const Principal& who, Act act, Ties ties = {},
                               std::string_view subject = "it");

/// Hears of each act that only an operator could have done.
using OperatorLog = std::function<void(std::string_view act, std::string_view subject)>;

/// `require`, for an act that is about to be done.
[[nodiscard]] Result<> authorize(const OperatorLog& log, const Principal& who, Act act, Ties ties,
                                 std::string_view subject);

/// What a reader of a game is told.
struct Sight {
  Assistance assistance = Assistance::Facts;
  bool evaluations = false;
  bool problems = false;
  bool invitations = false;

  auto operator<=>(const Sight&) const = default;
};

/// `assistance` is the least among the reader's seats in an unfinished game, or else `Engine`.
[[nodiscard]] Sight sight_of(const Principal& who, Ties ties, Assistance assistance,
                             bool game_shows_evaluation);

/// While a person plays, a game shows evaluations only if it was made to.
[[nodiscard]] Result<> require_evaluation(bool game_shows_evaluation);

/// For a tool that needs more help than a seat of the caller's allows. `game` names that seat's.
[[nodiscard]] Result<> require_assistance(const Principal& who, Assistance had, Assistance needed,
                                          std::string_view game = "this game");

}  // namespace rookery
