// What the board inside a chat calls. It shares its connection with the model, so it knows the
// same secrets, and a host may show these tools to the model too.

#include "play/shared/parts.hpp"
#include "play/shared/seat_access.hpp"

namespace rookery {
namespace {

/// The person in the chat sits across from their agent if that seat is for a person and nobody
/// else's, and otherwise in the seat that the connection holds.
std::optional<Player> person_in_chat(const SeatAccess& access) {
  if (!access.side) return std::nullopt;
  const Seat& held = access.game().seat(*access.side);
  const Seat& across = access.game().seat(~*access.side);
  // This is no digest, so no token opens the seat, and the agent's own tools never act for it.
  const std::string key = "across from " + held.keys[0];
  if (held.kind == PlayerKind::Agent && across.kind == PlayerKind::Human &&
      (across.is_open() || across.opens_to(key)))
    return Player{.live = access.live, .side = ~*access.side, .key = key, .takes_open_seat = true};
  return access.player();
}

struct PanelView {
  struct Shown {
    Milliseconds now;
    std::optional<Color> side;
    GameSnapshot game;

    ROOKERY_FIELDS(now, side, game)
  };

  int revision;
  Spread<std::optional<Shown>> shown;

  ROOKERY_FIELDS(revision, shown)
};

PanelView panel_view_of(const SeatAccess& access) {
  const std::optional<Player> person = person_in_chat(access);
  // An agent's limits do not bind its opponent, whose moves tell it nothing of its own.
  const Assistance assistance = !person || !access.game().is_turn_of(person->side)
                                    ? Assistance::None
                                : person->side == access.side ? access.sight().assistance
                                                              : Assistance::Legal;
  PanelView::Shown shown{
      access.call.host.clock.now(), person ? std::optional(person->side) : std::nullopt,
      snapshot_of(*access.live, {.assistance = assistance, .problems = access.sight().problems})};
  shown.game.premoves.clear();
  return {access.game().record().revision, {std::move(shown)}};
}

struct PanelQuery : GameArguments {
  std::optional<int> revision;

  void list(Fields& fields) {
    GameArguments::list(fields);
    fields("revision", revision,
           rule::between(0, 1e9, "The last one seen; nothing else comes if it holds"));
  }
};

// Watching, a connection with both seats stands for the side to move.
Task<SeatAccess> watch_panel(Play& play, Call& call, const GameArguments& given) {
  return SeatAccess::find(play, call, {given}, SeatAccess::Watch);
}

Task<PanelView> panel_view(Play& play, Call& call, const PanelQuery& given) {
  const SeatAccess access = co_await watch_panel(play, call, given);
  if (given.revision == access.game().record().revision) co_return {*given.revision};
  co_return panel_view_of(access);
}

Result<Player> require_person(const SeatAccess& access) {
  if (auto person = person_in_chat(access)) return *person;
  return fail("no_seat", "This needs a seat, and you are watching.");
}

struct PanelMove : GameArguments {
  MoveRequest request;

  void list(Fields& fields) {
    fields("move", request.move, rule::kMove.required());
    fields("expected_ply", request.expected_ply, rule::kPly);
    GameArguments::list(fields);
  }
};

Task<PanelView> panel_move(Play& play, Call& call, const PanelMove& given) {
  const SeatAccess access = co_await watch_panel(play, call, given);
  const Player person = co_await require_person(access);
  co_await person.move(given.request);
  co_return panel_view_of(access);
}

struct PanelAction : GameArguments {
  Action action;

  void list(Fields& fields) {
    fields("action", action,
           rule::one_of(
               "resign offer_draw accept_draw decline_draw claim_draw takeback decline_takeback")
               .required());
    GameArguments::list(fields);
  }
};

Task<PanelView> panel_act(Play& play, Call& call, const PanelAction& given) {
  const SeatAccess access = co_await watch_panel(play, call, given);
  const Player person = co_await require_person(access);
  co_await person.act(given.action);
  co_return panel_view_of(access);
}

}  // namespace

void add_panel_tools(Catalogue& catalogue) {
  catalogue.add_tool({"panel_view", "social",
                      "For the board in the chat: the game as it is shown there.", panel_view,
                      Tool::Reads, Needs(), Tool::ServesPanel});
  catalogue.add_tool({"panel_move", "social",
                      "For the board in the chat: the move that the person clicked.", panel_move,
                      Tool::Changes, Needs(), Tool::ServesPanel});
  catalogue.add_tool({"panel_act", "social",
                      "For the board in the chat: the button that the person pressed.", panel_act,
                      Tool::Changes, Needs(), Tool::ServesPanel});
}

}  // namespace rookery
