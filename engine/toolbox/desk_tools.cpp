// The page's own controls. They act for the person, who owns the tab and every seat in it.

#include "base/limits.hpp"
#include "base/text.hpp"
#include "notation/fen.hpp"
#include "review/line_views.hpp"
#include "toolbox/desk.hpp"
#include "toolbox/game_arguments.hpp"
#include "toolbox/laboratory.hpp"
#include "toolbox/searching.hpp"

namespace rookery {
namespace {

auto acknowledge(const CallPtr& call) {
  return Call::then(call, [call](const GameState& game) {
    call->reply({{"id", game->record().id}, {"plies", game->plies()}});
  });
}

/// A click meant for a game that has since been replaced must not reach the new one.
std::shared_ptr<LiveGame> named_game(Call& call) {
  const auto& live = call.services.desk.live();
  if (live && live->game().record().id == call.arguments.text("gameId")) return live;
  call.refuse(conflict("That game is no longer open."));
  return nullptr;
}

void change_game(const CallPtr& call, LiveGame::Change change) {
  if (const auto live = named_game(*call)) live->change(std::move(change), acknowledge(call));
}

Result<> require_person_in(const Game& game, Color side) {
  if (game.seat(side).kind == PlayerKind::Human) return {};
  return conflict("It is not your turn: " + game.seat(side).display_name() + " plays that side.");
}

void create_for_person(const CallPtr& call) {
  const Arguments& arguments = call->arguments;
  const auto seat = [&](std::string_view kind, std::string_view level) {
    return Seat{
        .kind = *arguments.choice<PlayerKind>(kind),
        .name = on_one_line(arguments.text(std::string(kind) + "Name")),
        .level = arguments.number(level).value_or(Seat{}.level),
        .assistance = arguments.choice<Assistance>("assistance").value_or(Assistance::Engine)};
  };
  start_game(call, {seat("white", "whiteLevel"), seat("black", "blackLevel")}, [call] {
    call->reply({{"id", call->services.desk.game().record().id}});
  });
}

void host_game(const CallPtr& call, const std::shared_ptr<LiveGame>& live) {
  if (call->arguments.flag("host").value_or(false)) {
    const auto idle_since = call->arguments.number("idleSince");
    live->host(idle_since ? std::optional(Milliseconds(*idle_since)) : std::nullopt,
               [](const Result<GameState>& /*game*/) {});
  } else {
    live->stop_hosting();
  }
}

void open_game(const CallPtr& call) {
  call->services.table.open(call->arguments.text("gameId"),
                            Call::then(call, [call](const std::shared_ptr<LiveGame>& live) {
                              host_game(call, live);
                              live->reload(Call::then(call, [call, live](const GameState& game) {
                                call->services.desk.open(live);
                                call->reply({{"id", game->record().id}});
                              }));
                            }));
}

void sync_game(const CallPtr& call) {
  const auto live = named_game(*call);
  if (!live) return;
  if (call->arguments.has("host")) host_game(call, live);
  live->reload(acknowledge(call));
}

void play(const CallPtr& call) {
  const Arguments& arguments = call->arguments;
  const MoveRequest request{arguments.text("move"), arguments.text("comment"),
                            arguments.integer("expectedPly")};
  change_game(call, [request](Game& game, Milliseconds now) {
    return require_person_in(game, game.turn()).and_then([&] {
      return game.move(game.turn(), request, now);
    });
  });
}

void act_for_person(const CallPtr& call) {
  change_game(call, [call](Game& game, Milliseconds now) {
    const Color side = *call->arguments.color("side");
    const Action action = *call->arguments.choice<Action>("action");
    Result<> done =
        require_person_in(game, side).and_then([&] { return game.act(side, action, now); });
    // Over the board the person holds both seats, and need not ask.
    const bool asks = game.record().takeback_offer == side || game.record().draw_offer == side;
    return done && asks && game.seat(~side).kind == PlayerKind::Human ? game.act(~side, action, now)
                                                                      : done;
  });
}

void adjust(const CallPtr& call) {
  change_game(call, [call](Game& game, Milliseconds /*now*/) -> Result<> {
    const Arguments& arguments = call->arguments;
    if (const auto show = arguments.flag("showEval")) game.show_evaluation(*show);
    for (const Color side : kColors) {
      Seat seat = game.seat(side);
      seat.assistance = arguments.choice<Assistance>("assistance").value_or(seat.assistance);
      if (arguments.color("side") == side) {
        seat = {arguments.choice<PlayerKind>("kind").value_or(seat.kind), "",
                arguments.number("level").value_or(seat.level), seat.assistance};
      }
      if (auto seated = game.reseat(side, seat); !seated) return seated;
    }
    return {};
  });
}

void retry_engine(const CallPtr& call) {
  const auto live = named_game(*call);
  if (!live) return;
  live->retry();
  call->reply(Json::object());
}

Json bar_json(const Evaluation& evaluation, Json lines) {
  Json json = score_json(evaluation);
  json["chances"] = winning_chances(evaluation.for_side(White));
  json["lines"] = std::move(lines);
  return json;
}

void evaluate_line(const CallPtr& call, const Line& line, DrawRule draw_rule) {
  const Position position = line.position();
  if (const auto outcome = line.outcome(draw_rule)) {
    return call->reply(
        bar_json({outcome->winner ? mated_in(0) : kDraw, position.turn()}, Json::array()));
  }
  const AnalystKind analyst = *analyst_argument(*call);
  const SearchRequest request{
      line, budget_of(*call, *call->arguments.choice<Profile>("profile"), analyst),
      call->arguments.integer("lines").value_or(1)};
  search_for(call, analyst, request, [call, position](const SearchReport& report) {
    Json data =
        bar_json({report.lines[0].score, position.turn()}, lines_json(position, report.lines));
    data["depth"] = report.depth;
    call->reply(std::move(data));
  });
}

void evaluate(const CallPtr& call) {
  const auto live = named_game(*call);
  if (!live) return;
  const Game& game = live->game();
  if (const auto chess = game.require_chess(); !chess) return call->refuse(chess.error());
  if (!game.shows_evaluation())
    return call->refuse(fail("forbidden", "This game hides the evaluation until it ends."));
  evaluate_line(call, game.board().chess()->prefix(*call->arguments.integer("ply")),
                game.record().rules.draw_rule);
}

/// For the analysis board, or a game that lives on a relay.
void evaluate_position(const CallPtr& call) {
  const auto line = history_argument(*call, call->arguments);
  if (!line) return call->refuse(line.error());
  evaluate_line(call, *line, DrawRule::Claim);
}

void choose_analyst(const CallPtr& call) {
  Analysts& analysts = call->services.lab.analysts;
  const auto chosen = analysts.choose(call->arguments.choice<AnalystKind>("analyst"));
  if (!chosen) return call->refuse(chosen.error());
  analysts.usual = *chosen;
  call->reply(Json::object());
}

}  // namespace

void add_desk_tools(std::vector<Tool>& tools) {
  using namespace parameter;
  const ControlAdder add{tools, ToolSet::Desk};
  const auto kind = [](std::string_view name) {
    return choice(name, {"human", "agent", "engine"}, "");
  };
  const Parameter id = text("gameId", 64, "").required();
  const Parameter host = flag("host", "Whether this tab runs the clocks and engines");
  const Parameter idle_since = number("idleSince", 0, 1e15, "When the last host left");
  const Parameter assistance = choice<Assistance>("assistance", "");

  add("desk_create",
      with_rule_parameters({kind("white").required(), kind("black").required(),
                            level_parameter("whiteLevel"), level_parameter("blackLevel"),
                            text("whiteName", limits::kNameCharacters, ""),
                            text("blackName", limits::kNameCharacters, ""), assistance}),
      create_for_person);
  add("desk_open", {id, host, idle_since}, open_game);
  add("desk_sync", {id, host, idle_since}, sync_game);
  add("desk_move",
      {id, move("move", "").required(), text("comment", limits::kCommentCharacters, ""),
       integer("expectedPly", 1, limits::kGamePlies + 1, "")},
      play);
  add("desk_act", {id, color("side", "").required(), choice<Action>("action", "").required()},
      act_for_person);
  add("desk_adjust",
      {id, color("side", ""), kind("kind"), level_parameter("level"), assistance,
       flag("showEval", "")},
      adjust);
  add("desk_retry", {id}, retry_engine);
  add("desk_evaluate",
      {id, integer("ply", 0, limits::kGamePlies, "").required(), profile_parameter().required(),
       integer("lines", 1, 5, "")},
      evaluate);
  add("desk_evaluate_position",
      {fen("fen", "").required(), history_parameter(), chess_variant_parameter().required(),
       profile_parameter().required(), integer("lines", 1, 5, "")},
      evaluate_position);
  add("desk_choose_analyst", {choice<AnalystKind>("analyst", "").required()}, choose_analyst);
}

}  // namespace rookery
