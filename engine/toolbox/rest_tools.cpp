// What a relay's routes do, where no play tool does it. The relay decides who may reach them.

#include <fmt/core.h>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "play/game/game_pgn.hpp"
#include "play/player_spec.hpp"
#include "table/registry.hpp"
#include "toolbox/game_arguments.hpp"
#include "toolbox/game_json.hpp"
#include "toolbox/next_game.hpp"
#include "toolbox/seating.hpp"
#include "toolbox/turn.hpp"

namespace rookery {
namespace {

using Live = std::shared_ptr<LiveGame>;

void with_game(const CallPtr& call, const std::function<void(const Live&)>& use) {
  call->services.table.open(call->arguments.text("game_id"), Call::then(call, use));
}

Json game_for(const Call& call, const LiveGame& live) {
  Registry& registry = *call.services.ports.registry;
  const Audience audience = Audience::with_keys(
      live.game(), {registry.key_of(call.caller.seat_token), registry.key_of(call.caller.identity)},
      call.caller.has_key);
  return call.arguments.flag("frames").value_or(false) ? snapshot_of(live, audience)
                                                       : game_json(live, audience);
}

void change_named_game(const CallPtr& call, const LiveGame::Change& change) {
  with_game(call, [call, change](const Live& live) {
    live->change(change, Call::then(call, [call, live](const GameState& /*game*/) {
                   call->reply(game_for(*call, *live));
                 }));
  });
}

void list(const CallPtr& call) {
  const Arguments& arguments = call->arguments;
  Registry& registry = *call->services.ports.registry;
  auto games = registry.summaries(
      {arguments.choice<GameStatus>("status"), arguments.integer("limit").value_or(50),
       arguments.integer("offset").value_or(0), registry.key_of(call->caller.identity)});
  if (!games) return call->refuse(games.error());
  call->reply({{"games", std::move(*games)}});
}

Result<Seat> seat_of(const Arguments& game, Color side) {
  const Arguments& player = *game.object(name_of(side));
  const PlayerKind kind = *player.choice<PlayerKind>("kind");
  if (kind == PlayerKind::Engine && !player.has("level"))
    return bad_request(fmt::format("{}.level is missing.", name_of(side)));
  const Assistance usual = game.choice<Assistance>("assistance").value_or(Seat{}.assistance);
  Seat seat{kind, on_one_line(player.text("name")), player.number("level").value_or(Seat{}.level),
            player.choice<Assistance>("assistance").value_or(usual)};
  if (kind != PlayerKind::Llm) return seat;
  return model_player(player.text("model"), player.text("effort")).map([&](ExternalPlayer model) {
    seat.external = std::move(model);
    return seat;
  });
}

void create(const CallPtr& call) {
  const Arguments& arguments = call->arguments;
  ByColor<Seat> seats;
  for (const Color side : kColors) {
    const auto seat = seat_of(arguments, side);
    if (!seat) return call->refuse(seat.error());
    seats[side] = *seat;
  }
  Json tokens = Json::object();
  Audience audience;
  for (const std::string& name : arguments.texts("claim")) {
    Seat& seat = seats[*from_name<Color>(name)];
    if (seat.is_automated())
      return call->refuse(bad_request("claim names " + name + ", which the table plays itself."));
    tokens[name] = reserve(*call, seat);
    audience.assistance = std::min(audience.assistance, seat.assistance);
  }
  const Arguments* clock = arguments.object("timeControl");
  create_game(call, clock != nullptr ? *clock : arguments, std::move(seats),
              [call, tokens, audience](const Live& live) {
                call->reply({{"game", game_json(*live, audience)}, {"tokens", tokens}});
              });
}

void get_game(const CallPtr& call) {
  with_game(call, [call](const Live& live) { call->reply(game_for(*call, *live)); });
}

void claim(const CallPtr& call) {
  with_game(call, [call](const Live& live) {
    claim_seat(call, live, [call, live](Color side, const std::string& token) {
      call->reply({{"game", game_json(*live, {live->game().seat(side).assistance})},
                   {"side", name_of(side)},
                   {"token", token}});
    });
  });
}

void get_side(const CallPtr& call) {
  const Caller& caller = call->caller;
  const bool has_secret = !caller.seat_token.empty() || !caller.identity.empty();
  visit_game(call, has_secret ? Visit::Watch : Visit::Attend, [call](const Visit& visit) {
    Json sides = Json::array();
    for (const Color side : kColors) {
      if (visit.holds(side)) sides.push_back(name_of(side));
    }
    call->reply({{"side", or_null(visit.side)}, {"sides", sides}});
  });
}

void await_turn(const CallPtr& call, Milliseconds timeout) {
  visit_game(call, call->caller.seat_token.empty() ? Visit::Watch : Visit::Attend,
             [timeout](const Visit& visit) { reply_on_turn(visit, timeout); });
}

void get_turn(const CallPtr& call) {
  await_turn(call, 0);
}

void wait(const CallPtr& call) {
  await_turn(call, call->arguments.integer("timeoutMs").value_or(55'000));
}

void act(const CallPtr& call) {
  visit_game(call, Visit::Act, [call](const Visit& visit) {
    const auto apply = [call, side = *visit.side](Game& game, Milliseconds now) {
      return apply_action(game, side, call->arguments, now);
    };
    visit.act(apply, [visit] { reply_with_game(visit, {}); });
  });
}

/// Asking a model again costs the operator money, so it is not for spectators.
Result<> require_right_to_retry(const Call& call, const Game& game) {
  if (call.caller.has_key) return {};
  if (call.arguments.has("tokenCap"))
    return fail("unauthorized", "Raising the cap needs the relay's API key.");
  Registry& registry = *call.services.ports.registry;
  for (const std::string& secret : {call.caller.seat_token, call.caller.identity}) {
    for (const Seat& seat : game.record().seats) {
      if (seat.opens_to(registry.key_of(secret))) return {};
    }
  }
  return fail("unauthorized", "This needs a seat in the game, or the relay's API key.");
}

void retry(const CallPtr& call) {
  with_game(call, [call](const Live& live) {
    const auto prepare = [call](Game& game, Milliseconds /*now*/) {
      return require_right_to_retry(*call, game).map([&] {
        if (const auto cap = token_cap_argument(call->arguments, "tokenCap"))
          game.set_token_cap(*cap);
      });
    };
    live->change(prepare, Call::then(call, [call, live](const GameState& /*game*/) {
                   live->retry();
                   if (token_cap_argument(call->arguments, "tokenCap") > live->token_cap())
                     call->warn("CHESS_LLM_GAME_TOKENS allows no cap as high as that.");
                   call->reply(game_for(*call, *live));
                 }));
  });
}

void leave(const CallPtr& call) {
  visit_game(call, Visit::Act, [](const Visit& visit) {
    visit.act([side = *visit.side](Game& game, Milliseconds /*now*/) { return game.leave(side); },
              [visit] { reply_with_game(visit, {}); });
  });
}

void rematch(const CallPtr& call) {
  const bool declines = call->arguments.text("action") == "decline";
  visit_game(call, Visit::Attend, declines ? decline_rematch : take_rematch_seat);
}

void reopen(const CallPtr& call) {
  change_named_game(call, [side = *call->arguments.choice<Color>("side")](
                              Game& game, Milliseconds /*now*/) { return game.reopen(side); });
}

Result<> call_off_game(Game& game, Milliseconds now) {
  return game.call_off(now);
}

void call_off(const CallPtr& call) {
  change_named_game(call, call_off_game);
}

void remove(const CallPtr& call) {
  const std::string& id = call->arguments.text("game_id");
  const auto erase = [call, id] {
    call->services.ports.registry->remove(id, [call, id](const Result<>& removed) {
      if (!removed) return call->refuse(removed.error());
      call->services.table.forget(id);
      call->reply(Json::object());
    });
  };
  // Ending the game first releases all who wait on it. One that is damaged can go as it is.
  call->services.table.open(id, [call, erase](const Result<Live>& live) {
    if (!live) return live.error().code == "unreadable" ? erase() : call->refuse(live.error());
    if ((*live)->game().is_over()) return erase();
    (*live)->change(call_off_game,
                    Call::then(call, [erase](const GameState& /*game*/) { erase(); }));
  });
}

void get_picture(const CallPtr& call) {
  with_game(call, [call](const Live& live) {
    const Arguments& arguments = call->arguments;
    const int plies = live->game().plies();
    const std::unique_ptr<Board> board = live->game().board().clone();
    board->rewind_to(std::size_t(std::min<double>(arguments.number("ply").value_or(plies), plies)));
    call->reply({}, {}, board->scene(arguments.choice<Color>("orientation").value_or(White)));
  });
}

void get_preview_picture(const CallPtr& call) {
  visit_game(call, Visit::Watch, [call](const Visit& visit) {
    const auto tried = preview_for(visit);
    if (!tried) return call->refuse(tried.error());
    call->reply({}, {}, ChessScene::at_end_of(tried->line, visit.side.value_or(White)));
  });
}

void get_pgn_file(const CallPtr& call) {
  with_game(call, [call](const Live& live) {
    const auto pgn = game_to_pgn(live->game(), call->arguments.flag("annotations").value_or(false),
                                 call->services.ports.openings);
    pgn ? call->reply({}, *pgn) : call->refuse(pgn.error());
  });
}

std::vector<Parameter> creation_parameters() {
  using namespace parameter;
  const Parameter assistance = choice<Assistance>("assistance", "");
  const std::vector<Parameter> player = {choice<PlayerKind>("kind", "").required(),
                                         text("name", limits::kNameCharacters, ""),
                                         level_parameter("level"),
                                         text("model", kLongestModelId, ""),
                                         choice("effort", {kEfforts.begin(), kEfforts.end()}, ""),
                                         assistance};
  return with_rule_parameters(
      {object("white", player).required(), object("black", player).required(),
       object("timeControl", {minutes_parameter("initialMinutes").required(),
                              increment_parameter("incrementSeconds")}),
       list_of(side("claim"), 2), token_cap_parameter("tokenCap"), assistance});
}

}  // namespace

void add_rest_tools(std::vector<Tool>& tools) {
  using namespace parameter;
  const ControlAdder add{tools, ToolSet::Rest};
  const Parameter id = game_id_parameter().required();
  const Parameter seat = side("side").required();

  add("rest_list",
      {choice<GameStatus>("status", ""), integer("limit", 1, 200, ""),
       integer("offset", 0, 1e9, "")},
      list);
  add("rest_create", creation_parameters(), create);
  add("rest_game", {id, flag("frames", "")}, get_game);
  add("rest_claim", {id, seat, text("name", limits::kNameCharacters, "")}, claim);
  add("rest_side", {id}, get_side);
  add("rest_turn", {id, seat, briefing_parameter()}, get_turn);
  add("rest_wait", {id, seat, briefing_parameter(), integer("timeoutMs", 0, 300'000, "")}, wait);
  add("rest_act",
      with_visit_parameters({choice<Action>("action", "").required(), move("move", "")}), act);
  add("rest_retry", {id, seat, token_cap_parameter("tokenCap")}, retry);
  add("rest_leave", {id, seat}, leave);
  add("rest_rematch", with_visit_parameters({choice("action", {"offer", "accept", "decline"}, "")}),
      rematch);
  add("rest_reopen", {id, seat}, reopen);
  add("rest_call_off", {id}, call_off);
  add("rest_remove", {id}, remove);
  add("rest_picture", {id, side("orientation"), integer("ply", 0, 1e15, "")}, get_picture);
  add("rest_preview_picture", {id, side("side"), moves(20, "")}, get_preview_picture);
  add("rest_pgn", {id, flag("annotations", "")}, get_pgn_file);
}

}  // namespace rookery
