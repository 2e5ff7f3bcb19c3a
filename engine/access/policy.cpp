#include "access/policy.hpp"

#include <optional>

#include <fmt/format.h>

#include "base/names.hpp"

namespace rookery {
namespace {

struct Permission {
  std::string_view name;
  /// The clearance with which a caller may do it to anything.
  std::optional<Clearance> clearance;
  /// Any one of these lets others do it too. An owner still needs the API key.
  Ties ties;
};

constexpr Ties kSeatOrOwner{.holds_seat = true, .owns = true};

/// In the order of `Act`.
constexpr std::array<Permission, 11> kPermissions = {{
    {"watch", Clearance::Anyone},
    {"take a seat", Clearance::Member, {.is_invited = true}},
    // Even an operator moves only with the seat's secret, so that no call moves for the wrong side.
    {"act for a seat", std::nullopt, {.holds_seat = true}},
    {"start a game", Clearance::Member},
    {"call tools", Clearance::Member},
    {"read problems", Clearance::Member},
    {"invite", Clearance::Operator, kSeatOrOwner},
    {"retry a model", Clearance::Operator, kSeatOrOwner},
    {"manage", Clearance::Operator, {.owns = true}},
    {"reopen a seat", Clearance::Operator},
    {"run arenas", Clearance::Operator},
}};

bool may_by_tie(const Principal& who, const Permission& permission, Ties ties) {
  const Ties& asked = permission.ties;
  return (asked.is_invited && ties.is_invited) || (asked.holds_seat && ties.holds_seat) ||
         (asked.owns && ties.owns && who.clearance >= Clearance::Member);
}

}  // namespace

bool may(const Principal& who, Act act, Ties ties) {
  const Permission& permission = kPermissions[std::size_t(act)];
  return (permission.clearance && who.clearance >= *permission.clearance) ||
         may_by_tie(who, permission, ties);
}

Result<> require(const Principal& who, Act act, Ties ties, std::string_view subject) {
  if (may(who, act, ties)) return {};
  const Permission& permission = kPermissions[std::size_t(act)];
  if (act == Act::ActForSeat) {
    if (!who.token_key.empty())
      return fail("forbidden", "That seat token is not valid for this game.");
    return fail("missing_token",
                "This needs a seat: give its seat_token (the header X-Seat-Token in REST), or join "
                "the game first.");
  }
  const std::string_view key = permission.ties.owns || permission.clearance == Clearance::Member
                                   ? "API key"
                                   : "operator's key";
  if (who.clearance == Clearance::Anyone) {
    if (who.gave_wrong_key)
      return fail("unauthorized", fmt::format("That is not the relay's {}.", key));
    return fail("unauthorized",
                fmt::format("This needs {}the relay's {}, as Authorization: Bearer KEY.",
                            permission.ties.is_invited   ? "the seat's invitation link, or "
                            : permission.ties.holds_seat ? "a seat in the game, or "
                                                         : "",
                            key));
  }
  if (!permission.ties.owns)
    return fail("forbidden", "This needs the relay's operator's key, CHESS_OPERATOR_KEY.");
  return fail("forbidden",
              fmt::format("Only the owner of {}, or the relay's operator, may do this.", subject));
}

Result<> authorize(const OperatorLog& log, const Principal& who, Act act, Ties ties,
                   std::string_view subject) {
  return require(who, act, ties, subject).map([&] {
    const Permission& permission = kPermissions[std::size_t(act)];
    if (log && permission.clearance == Clearance::Operator && !may_by_tie(who, permission, ties))
      log(permission.name, subject);
  });
}

Sight sight_of(const Principal& who, Ties ties, Assistance assistance, bool game_shows_evaluation) {
  return {assistance, assistance == Assistance::Engine && game_shows_evaluation,
          may(who, Act::ReadProblems), may(who, Act::Invite, ties)};
}

Result<> require_evaluation(bool game_shows_evaluation) {
  if (game_shows_evaluation) return {};
  return fail("forbidden", "This game hides the evaluation until it ends.");
}

Result<> require_assistance(const Principal& who, Assistance had, Assistance needed,
                            std::string_view game) {
  if (had >= needed || who.is_person) return {};
  return fail("forbidden",
              fmt::format("This needs the assistance \"{}\", and in {} you have \"{}\".",
                          name_of(needed), game, name_of(had)));
}

}  // namespace rookery
