#include "toolbox/turn.hpp"

#include <fmt/core.h>

#include "table/briefing.hpp"
#include "toolbox/desk.hpp"

namespace rookery {
namespace {

std::string still_waiting(const Game& game, Color side) {
  const Color other = ~side;
  if (game.record().draw_offer == other) {
    return fmt::format(
        "Still waiting for {0}'s move. {0} offers a draw: answer with offer_draw, or call "
        "wait_for_turn again.",
        game.title(other));
  }
  return fmt::format("Still waiting for {} to {}. Call wait_for_turn again.", game.title(other),
                     game.seat(other).is_open() ? "join" : "move");
}

void reply_with_turn(const Visit& visit, const std::string& preface) {
  Call& call = *visit.call;
  if (!call.caller.reads_text) return call.reply(turn_json(visit));
  const Game& game = visit.game();
  if (!game.is_over() && !game.is_turn_of(*visit.side))
    return call.reply({}, preface + still_waiting(game, *visit.side));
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
                  visit.call->services.ports.clock.now());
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

void reply_with_game(const Visit& visit, std::string text) {
  Call& call = *visit.call;
  call.reply(call.caller.reads_text ? Json() : game_json(*visit.live, visit.audience()),
             std::move(text));
}

void reply_on_turn(const Visit& visit, Milliseconds timeout, bool heeds_offers,
                   const std::string& preface) {
  const Color side = *visit.side;
  const bool awaits_offer = heeds_offers && visit.game().record().draw_offer != ~side;
  const auto has_news = [side, awaits_offer](const Game& game) {
    return game.is_over() || game.is_turn_of(side) ||
           (awaits_offer && game.record().draw_offer == ~side);
  };
  if (timeout == 0 || has_news(visit.game())) return reply_with_turn(visit, preface);
  visit.call->hold(visit.live->wait(side, timeout, has_news, [visit, preface](bool /*happened*/) {
    if (visit.holds(*visit.side)) visit.live->mark_seen(*visit.side);
    reply_with_turn(visit, preface);
  }));
}

}  // namespace rookery
