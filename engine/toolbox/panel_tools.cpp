// What the board inside a chat calls. It shares its connection with the model, so it knows the
// same secrets, and a host may show these tools to the model too.

#include "base/limits.hpp"
#include "toolbox/visit.hpp"

namespace rookery {
namespace {

struct Place {
  Color side;
  std::string key;
};

/// Where the person in the chat sits: across from their agent if that seat is for a person and
/// nobody else's, and otherwise in the seat that the connection holds.
std::optional<Place> place_of(const Visit& visit) {
  if (!visit.side) return std::nullopt;
  const Seat& held = visit.game().seat(*visit.side);
  const Seat& across = visit.game().seat(~*visit.side);
  // This is no digest, so no token opens the seat, and the agent's own tools never act for it.
  const std::string key = "across from " + held.keys[0];
  if (held.kind == PlayerKind::Agent && across.kind == PlayerKind::Human &&
      (across.is_open() || across.opens_to(key)))
    return Place{~*visit.side, key};
  return Place{*visit.side, visit.key};
}

void reply_with_view(const Visit& visit) {
  const Game& game = visit.game();
  const std::optional<Place> place = place_of(visit);
  // An agent's limits do not bind its opponent, whose moves tell it nothing of its own.
  const Assistance assistance = !place || !game.is_turn_of(place->side) ? Assistance::None
                                : place->side == visit.side ? visit.audience().assistance
                                                            : Assistance::Legal;
  Json snapshot = snapshot_of(*visit.live, {.assistance = assistance, .sees_problems = true});
  snapshot["premoves"] = Json::object();
  visit.call->reply({{"revision", game.record().revision},
                     {"now", visit.call->services.ports.clock.now()},
                     {"side", place ? Json(name_of(place->side)) : Json()},
                     {"game", std::move(snapshot)}});
}

void panel_view(const CallPtr& call) {
  visit_game(call, Visit::Watch, [call](const Visit& visit) {
    const int revision = visit.game().record().revision;
    if (call->arguments.integer("revision") != revision) return reply_with_view(visit);
    call->reply({{"revision", revision}});
  });
}

using Deed = std::function<Result<>(Game& game, Color side, Milliseconds now)>;

// As a visit that watches, a connection with both seats stands for the side to move.
void act_for_person_in_chat(const CallPtr& call, const Deed& deed) {
  visit_game(call, Visit::Watch, [call, deed](const Visit& visit) {
    const std::optional<Place> place = place_of(visit);
    if (!place) return call->refuse(fail("no_seat", "This needs a seat, and you are watching."));
    const auto act = [place = *place, deed](Game& game, Milliseconds now) {
      const bool is_seated = game.seat(place.side).opens_to(place.key);
      return (is_seated ? Result<>() : game.claim(place.side, place.key, "")).and_then([&] {
        return deed(game, place.side, now);
      });
    };
    visit.act(act, [visit] { reply_with_view(visit); });
  });
}

void panel_move(const CallPtr& call) {
  const MoveRequest request{call->arguments.text("move"), "",
                            call->arguments.integer("expected_ply")};
  act_for_person_in_chat(call, [request](Game& game, Color side, Milliseconds now) {
    return game.move(side, request, now);
  });
}

void panel_act(const CallPtr& call) {
  const Action action = *call->arguments.choice<Action>("action");
  act_for_person_in_chat(call, [action](Game& game, Color side, Milliseconds now) {
    return game.act(side, action, now);
  });
}

}  // namespace

void add_panel_tools(std::vector<Tool>& tools) {
  using namespace parameter;
  tools.push_back({
      .name = "panel_view",
      .sets = {ToolSet::Social},
      .description = "For the board in the chat: the game as it is shown there.",
      .parameters = {game_id_parameter(), seat_token_parameter(),
                     integer("revision", 0, 1e9,
                             "The last one seen; nothing else comes if it holds")},
      .run = panel_view,
      .is_read_only = true,
      .panel = Tool::ServesPanel,
  });
  tools.push_back({
      .name = "panel_move",
      .sets = {ToolSet::Social},
      .description = "For the board in the chat: the move that the person clicked.",
      .parameters = {move("move", "").required(),
                     integer("expected_ply", 1, limits::kGamePlies, ""), game_id_parameter(),
                     seat_token_parameter()},
      .run = panel_move,
      .panel = Tool::ServesPanel,
  });
  tools.push_back({
      .name = "panel_act",
      .sets = {ToolSet::Social},
      .description = "For the board in the chat: the button that the person pressed.",
      .parameters = {choice("action",
                            {"resign", "offer_draw", "accept_draw", "decline_draw", "claim_draw",
                             "takeback", "decline_takeback"},
                            "")
                         .required(),
                     game_id_parameter(), seat_token_parameter()},
      .run = panel_act,
      .panel = Tool::ServesPanel,
  });
}

}  // namespace rookery
