#include "toolbox/turn.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "play/game/briefing.hpp"
#include "toolbox/desk.hpp"

namespace rookery {
namespace {

/// How to answer the offers that stand, for whoever calls tools.
std::string offer_advice(const Game& game, Color side) {
  const Color other = ~side;
  std::string advice;
  if (game.record().draw_offer == other)
    advice += fmt::format(" {} offers a draw: answer with offer_draw.", game.title(other));
  if (game.record().takeback_offer == other)
    advice += fmt::format(" {} asks to take back a move: answer with takeback.", game.title(other));
  return advice;
}

std::string still_waiting(const Visit& visit) {
  const Game& game = visit.game();
  const Color other = ~*visit.side;
  const auto problem = visit.live->problem(other, visit.call->caller.has_key);
  return fmt::format("{}Still waiting for {} to {}.{}{} Call wait_for_turn again.",
                     answers_for(visit), game.title(other),
                     game.seat(other).is_open() ? "join" : "move", offer_advice(game, *visit.side),
                     problem ? " Tell your user that it has stopped: " + in_quotes(*problem) : "");
}

void reply_with_turn(const Visit& visit, const std::string& preface) {
  Call& call = *visit.call;
  visit.mark_news_heard();
  if (!call.caller.reads_text) return call.reply(turn_json(visit));
  const Game& game = visit.game();
  if (!game.is_over() && !game.is_turn_of(*visit.side))
    return call.reply({}, preface + still_waiting(visit));
  // A brief briefing opens with the result by itself.
  const bool announces_end = game.is_over() && detail_of(call) == Detail::Full;
  call.reply({},
             preface + (announces_end ? game_over_line(game) + "\n\n" : "") + briefing_of(visit),
             picture_of(visit));
}

}  // namespace

Parameter briefing_parameter() {
  return parameter::choice("detail", {"brief", "full"}, "");
}

Detail detail_of(const Call& call) {
  if (!call.arguments.has("detail")) return call.caller.detail;
  return call.arguments.text("detail") == "brief" ? Detail::Brief : Detail::Full;
}

Json turn_json(const Visit& visit) {
  const Game& game = visit.game();
  const Color side = visit.side.value_or(White);
  const bool lists_moves =
      game.is_turn_of(side) && visit.audience().assistance >= Assistance::Legal;
  Json turn = object_with_room(12);
  turn["game"] = game_json(*visit.live, visit.audience());
  turn["side"] = name_of(side);
  turn["yourTurn"] = game.is_turn_of(side);
  turn["gameOver"] = game.is_over();
  turn["text"] = briefing_of(visit);
  turn["legalSan"] = lists_moves ? game.board().legal_moves() : std::vector<std::string>();
  return turn;
}

std::string briefing_of(const Visit& visit) {
  return briefing(visit.game(), visit.side, visit.audience().assistance, detail_of(*visit.call),
                  visit.live->clock_time());
}

std::optional<Scene> picture_of(const Visit& visit) {
  if (!wants_picture(*visit.call)) return std::nullopt;
  return visit.game().board().scene(visit.side.value_or(White));
}

bool wants_picture(const Call& call) {
  return call.arguments.flag("image").value_or(detail_of(call) == Detail::Full);
}

Result<Preview> preview_for(const Visit& visit) {
  const Game& game = visit.game();
  return game.require_chess()
      .and_then([&] { return require_assistance(visit.audience().assistance, Assistance::Facts); })
      .map([&] {
        return preview(*game.board().chess(), game.record().rules.draw_rule,
                       visit.call->arguments.texts("moves"));
      });
}

std::string answers_for(const Visit& visit) {
  std::string text;
  for (const std::string& line : answer_lines(visit.game(), *visit.side)) text += line + "\n";
  return text;
}

Result<> require_offers_heard(const Game& game, Color side) {
  const std::vector<News>& unheard = game.unheard(side);
  if (std::none_of(unheard.begin(), unheard.end(), is_offer)) return {};
  return fail("offer_pending",
              fmt::format("Nothing was played.{} To decline, you may also just move again.",
                          offer_advice(game, side)));
}

void reply_with_game(const Visit& visit, const std::string& text) {
  Call& call = *visit.call;
  visit.mark_news_heard();
  call.reply(call.caller.reads_text ? Json() : game_json(*visit.live, visit.audience()),
             answers_for(visit) + text + offer_advice(visit.game(), *visit.side));
}

void reply_on_turn(const Visit& visit, Milliseconds timeout, const std::string& preface) {
  const Color side = *visit.side;
  const bool is_seated = visit.is_seated();
  if (is_seated) visit.live->mark_asking_for_turns(side);
  // A player who has asked for a takeback waits for the answer, even on their own move.
  const auto has_news = [side, is_seated](const Game& game) {
    if (game.is_over() || (is_seated && !game.unheard(side).empty())) return true;
    return game.is_turn_of(side) && !(is_seated && game.record().takeback_offer == side);
  };
  const auto answer = [visit, preface](bool /*happened*/) {
    if (visit.is_seated()) visit.live->mark_seen(*visit.side);
    reply_with_turn(visit, preface);
  };
  if (timeout == 0 || has_news(visit.game())) return answer(true);
  if (!visit.call->is_open()) return;
  visit.call->hold(
      visit.live->wait(is_seated ? visit.side : std::nullopt, timeout, has_news, answer));
}

}  // namespace rookery
