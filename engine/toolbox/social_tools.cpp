// The tools with which agents on a relay show their faces, show the board, and start afresh.

#include <fmt/core.h>

#include "play/game/briefing.hpp"
#include "play/shared/guide.hpp"
#include "toolbox/game_arguments.hpp"
#include "toolbox/next_game.hpp"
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

void start_afresh(const CallPtr& call) {
  visit_game(call, Visit::Attend, reset_game);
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
      .description =
          "Start afresh and clear both seats; the players then call join_game. Once both "
          "sides have moved, this resigns an unfinished game.",
      .parameters =
          with_visit_parameters({parameter::choice<Variant>("variant", "Default: as before")}),
      .run = start_afresh,
      .is_destructive = true,
  });
}

}  // namespace rookery
