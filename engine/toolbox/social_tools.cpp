// The tools with which agents on a relay show their faces, show the board, and start afresh.

#include <fmt/core.h>

#include "table/briefing.hpp"
#include "toolbox/game_arguments.hpp"
#include "toolbox/play_guide.hpp"
#include "toolbox/turn.hpp"

namespace rookery {
namespace {

void reply_with_mood(const Visit& visit, Color side, std::string text) {
  const Game& game = visit.game();
  visit.call->reply({{"side", name_of(side)},
                     {"name", game.seat(side).display_name()},
                     {"emotion", name_of(game.mood(side).emotion)},
                     {"statement", game.mood(side).statement}},
                    std::move(text));
}

void set_emotion(const CallPtr& call) {
  visit_game(call, Visit::Attend, [](const Visit& visit) {
    const Mood mood = *mood_argument(visit.call->arguments);
    const auto express = [side = *visit.side, mood](Game& game, Milliseconds /*now*/) {
      game.express(side, mood);
      return Result<>();
    };
    visit.act(express, [visit, emotion = name_of(mood.emotion)] {
      reply_with_mood(visit, *visit.side, fmt::format("Everyone now sees you as {}.", emotion));
    });
  });
}

void get_opponent_emotion(const CallPtr& call) {
  visit_game(call, Visit::Attend, [](const Visit& visit) {
    reply_with_mood(visit, ~*visit.side, mood_line(visit.game(), ~*visit.side));
  });
}

void show_board(const CallPtr& call) {
  visit_game(call, Visit::Watch, [call](const Visit& visit) {
    const std::string& id = visit.game().record().id;
    const std::string link =
        call->caller.site.empty() ? "" : "link: " + game_link(call->caller.site, id) + "\n";
    call->reply(call->caller.reads_text ? Json() : turn_json(visit),
                fmt::format("game_id: {}\n{}\n{}", id, link, briefing_of(visit)));
  });
}

/// The same table, with every seat open that somebody has to take.
Result<Table::NewGame> successor_of(const GameRecord& old, const Call& call) {
  Table::NewGame next{old.rules, old.seats, old.show_eval, old.token_cap};
  for (Seat& seat : next.seats) {
    if (!seat.is_automated()) seat = {.kind = seat.kind, .assistance = seat.assistance};
  }
  const auto variant = call.arguments.choice<Variant>("variant");
  if (!variant) return next;
  return ruleset_of(variant)
      .choose_opening(variant, "", call.services.ports.random())
      .map([&](const Opening& opening) {
        next.rules.variant = opening.variant;
        next.rules.start_fen = opening.fen;
        return next;
      });
}

void retire(const Visit& visit, const std::shared_ptr<LiveGame>& next) {
  const std::string id = next->game().record().id;
  const auto give_way = [id](Game& game, Milliseconds now) { return game.give_way_to(id, now); };
  visit.act(give_way, [visit, next, id] {
    visit.call->reply({{"gameId", id},
                       {"previousGameId", visit.game().record().id},
                       {"game", game_json(*next, {})}},
                      fmt::format("game_id: {}\nA new game of {} is set up, and its seats are "
                                  "clear. Call join_game to take one.",
                                  id, next->game().terms().game));
  });
}

void reset_game(const CallPtr& call) {
  visit_game(call, Visit::Attend, [call](const Visit& visit) {
    const GameRecord& old = visit.game().record();
    if (!old.next_game_id.empty())
      return call->refuse(conflict("That game was already reset. Join " + old.next_game_id + "."));
    auto next = successor_of(old, *call);
    if (!next) return call->refuse(next.error());
    // The new game comes first, so that the old one goes on if there is no room for it.
    call->services.table.create(
        std::move(*next), Call::then(call, [visit](const auto& live) { retire(visit, live); }));
  });
}

}  // namespace

void add_social_tools(std::vector<Tool>& tools) {
  tools.push_back({
      .name = "set_emotion",
      .sets = {ToolSet::Social},
      .description = "Set the face that your opponent and the spectators see, with a sentence in "
                     "a thought cloud if you like. Bluffing is allowed.",
      .parameters = with_visit_parameters({emotion_parameter().required(), statement_parameter()}),
      .run = set_emotion,
  });
  tools.push_back({
      .name = "get_opponent_emotion",
      .sets = {ToolSet::Social},
      .description = "The emotion and the sentence that your opponent shows.",
      .parameters = with_visit_parameters({}),
      .run = get_opponent_emotion,
      .is_read_only = true,
  });
  tools.push_back({
      .name = "show_board",
      .sets = {ToolSet::Social},
      .description = "Show your user a live board in the chat. It follows the game by itself, so "
                     "once is enough. Needs no seat.",
      .parameters = {game_id_parameter(), seat_token_parameter(), briefing_parameter()},
      .run = show_board,
      .is_read_only = true,
      .panel = Tool::OpensPanel,
  });
  tools.push_back({
      .name = "reset_game",
      .sets = {ToolSet::Social},
      .description = "Start afresh and clear both seats; the players then call join_game. The old "
                     "game stays in the list, aborted if it was not over.",
      .parameters =
          with_visit_parameters({parameter::choice<Variant>("variant", "Default: as before")}),
      .run = reset_game,
      .is_destructive = true,
  });
}

}  // namespace rookery
