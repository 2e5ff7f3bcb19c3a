#include "toolbox/next_game.hpp"

#include <fmt/core.h>

#include "table/registry.hpp"
#include "toolbox/turn.hpp"

namespace rookery {
namespace {

using NextGame = std::shared_ptr<LiveGame>;

/// The same table, with every seat open that somebody has to take. A new `variant` gets a new
/// start.
Result<Table::NewGame> successor_of(const Visit& visit, std::optional<Variant> variant) {
  const GameRecord& old = visit.game().record();
  Table::NewGame next{.rules = old.rules,
                      .seats = old.seats,
                      .show_eval = old.show_eval,
                      .token_cap = old.token_cap,
                      .id = next_game_id_of(old)};
  for (Seat& seat : next.seats) {
    if (!seat.is_automated()) seat = {.kind = seat.kind, .assistance = seat.assistance};
  }
  if (!variant) return next;
  return ruleset_of(variant)
      .choose_opening(variant, "", visit.call->services.ports.random())
      .map([&](const Opening& opening) {
        next.rules.variant = opening.variant;
        next.rules.start_fen = opening.fen;
        return next;
      });
}

/// The opponent may be asking for the same game at this moment, and get there first.
void create_or_open(const Visit& visit, Table::NewGame wanted,
                    const std::function<void(const NextGame&)>& done) {
  Table& table = visit.call->services.table;
  const std::string id = wanted.id;
  table.create(std::move(wanted),
               [&table, id, then = Call::then(visit.call, done)](const Result<NextGame>& made) {
                 if (!made && made.error().code == Store::kStale) return table.open(id, then);
                 then(made);
               });
}

void retire(const Visit& visit, const NextGame& next) {
  const std::string id = next->game().record().id;
  const auto give_way = [id, side = *visit.side](Game& game, Milliseconds now) {
    return game.give_way_to(id, side, now);
  };
  const bool resigns = !visit.game().is_over() && !visit.game().can_abort();
  visit.act(give_way, [visit, next, id, resigns] {
    visit.call->reply(
        {{"gameId", id},
         {"previousGameId", visit.game().record().id},
         {"game", game_json(*next, {})}},
        fmt::format("game_id: {}\n{}A new game of {} is set up, and its seats are clear. Call "
                    "join_game to take one.",
                    id, resigns ? "You resigned the last game. " : "", next->game().terms().game));
  });
}

/// A player who holds both seats takes both again. One who asks twice gets no second token.
void sit_in_rematch(const Visit& visit, const NextGame& next) {
  Registry& registry = *visit.call->services.ports.registry;
  const std::string identity = registry.key_of(visit.call->caller.identity);
  const auto tokens = std::make_shared<Json>(Json::object());
  const auto claim = [visit, &registry, identity, tokens](Game& game, Milliseconds /*now*/) {
    Result<> claimed;
    for (const Color side : kColors) {
      if (!claimed || !visit.holds(~side) || game.seat(side).opens_to(identity)) continue;
      const std::string token = registry.new_token();
      (*tokens)[std::string(name_of(side))] = token;
      claimed = game.claim(side, registry.key_of(token), visit.game().seat(~side).name).map([&] {
        game.share(side, identity);
      });
    }
    return claimed;
  };
  const auto announce = [side = *visit.side, id = next->game().record().id](Game& game,
                                                                            Milliseconds /*now*/) {
    game.offer_rematch(id, side);
    return Result<>();
  };
  next->change(claim, Call::then(visit.call, [=](const GameState& /*game*/) {
                 visit.act(announce, [visit, next, tokens] {
                   const Audience audience{next->game().seat(~*visit.side).assistance};
                   visit.call->reply({{"game", game_json(*next, audience)}, {"tokens", *tokens}});
                 });
               }));
}

void make_rematch(const Visit& visit) {
  auto next = successor_of(visit, std::nullopt);
  std::swap(next->seats[White], next->seats[Black]);
  create_or_open(visit, std::move(*next),
                 [visit](const NextGame& live) { sit_in_rematch(visit, live); });
}

}  // namespace

void reset_game(const Visit& visit) {
  const std::string& next_id = visit.game().record().next_game_id;
  if (!next_id.empty())
    return visit.call->refuse(
        conflict("Another game already follows that one. Join " + next_id + "."));
  auto next = successor_of(visit, visit.call->arguments.choice<Variant>("variant"));
  if (!next) return visit.call->refuse(next.error());
  // The new game comes first, so that the old one goes on if there is no room for it.
  create_or_open(visit, std::move(*next), [visit](const NextGame& live) { retire(visit, live); });
}

void take_rematch_seat(const Visit& visit) {
  const GameRecord& record = visit.game().record();
  if (!visit.game().is_over()) return visit.call->refuse(conflict("The game is not over yet."));
  if (!record.rematch_by) return make_rematch(visit);
  visit.call->services.table.open(record.next_game_id, [visit](const Result<NextGame>& next) {
    next && !(*next)->game().is_over() ? sit_in_rematch(visit, *next) : make_rematch(visit);
  });
}

void decline_rematch(const Visit& visit) {
  const GameRecord& record = visit.game().record();
  if (record.rematch_by != ~*visit.side)
    return visit.call->refuse(conflict("There is no offer of a rematch to decline."));
  const auto abort = [side = ~*visit.side](Game& game, Milliseconds now) -> Result<> {
    if (game.is_over()) return {};
    if (!game.seat(side).is_open()) return conflict("The rematch has been accepted already.");
    return game.call_off(now);
  };
  const auto withdraw = [](Game& game, Milliseconds /*now*/) {
    game.end_rematch_offer();
    return Result<>();
  };
  visit.call->services.table.open(
      record.next_game_id, Call::then(visit.call, [=](const NextGame& next) {
        next->change(abort, Call::then(visit.call, [=](const GameState& /*game*/) {
                       visit.act(withdraw, [visit] { reply_with_game(visit, {}); });
                     }));
      }));
}

}  // namespace rookery
