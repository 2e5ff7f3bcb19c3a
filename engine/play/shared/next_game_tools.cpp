// The game that follows another on a relay: after a reset, or as a rematch.

#include <fmt/format.h>

#include "play/shared/parts.hpp"
#include "play/shared/seated_game.hpp"
#include "play/shared/turn.hpp"

namespace rookery {
namespace {

/// The same table and owner, with every seat open that somebody has to take.
Table::NewGame successor_of(const GameRecord& old) {
  Table::NewGame next{.rules = old.rules,
                      .seats = old.seats,
                      .show_eval = old.show_eval,
                      .token_cap = old.token_cap,
                      .id = next_game_id_of(old),
                      .owner = old.owner};
  for (Seat& seat : next.seats) {
    if (!seat.is_automated()) seat = {.kind = seat.kind, .assistance = seat.assistance};
  }
  return next;
}

/// The opponent may be asking for the same game at this moment, and get there first.
Task<Live> create_or_open(Table& table, Table::NewGame wanted) {
  const Result<Live> made = co_await attempt(table.create(wanted));
  if (!made && made.error().code == Store::kStale) co_return co_await table.open(wanted.id);
  co_return made;
}

struct ResetRequest : SeatArguments {
  std::optional<Variant> variant;

  void list(Fields& fields) {
    fields("variant", variant, rule::about("Default: as before"));
    SeatArguments::list(fields);
  }
};

struct ResetGame {
  std::string game_id;
  std::string previous_game_id;
  GameView game;

  ROOKERY_FIELDS(game_id, previous_game_id, game)
};

Task<ResetGame> reset_game(Play& play, Call& call, const ResetRequest& given) {
  const SeatAccess access = co_await SeatAccess::find(play, call, given, SeatAccess::Attend);
  if (const std::string& known = access.game().record().next_game_id; !known.empty())
    co_return conflict("Another game already follows that one. Join " + known + ".");
  Table::NewGame wanted = successor_of(access.game().record());
  if (given.variant) {
    const Opening opening =
        co_await ruleset_of(given.variant).choose_opening(given.variant, "", call.host.random());
    wanted.rules.variant = opening.variant;
    wanted.rules.start_fen = opening.fen;
  }
  // The new game comes first, so that the old one goes on if there is no room for it.
  const Live next = co_await create_or_open(play.table(), wanted);
  const bool resigns = !access.game().is_over() && !access.game().can_abort();
  co_await access.player().change(
      [&](Game& game, Milliseconds now) { return game.give_way_to(wanted.id, *access.side, now); });
  call.text = fmt::format(
      "game_id: {}\n{}A new game of {} is set up, and its seats are clear. Call join_game to take "
      "one.",
      wanted.id, resigns ? "You resigned the last game. " : "", next->game().terms().game);
  co_return {wanted.id, access.game_id(), view_of(*next, {})};
}

/// The one on offer, or else a new one.
Task<Live> rematch_of(Play& play, const SeatAccess& access, std::optional<int> rating) {
  const GameState old = access.live->state();
  if (old->record().rematch_by) {
    const Result<Live> offered = co_await attempt(play.table().open(old->record().next_game_id));
    if (offered && !(*offered)->game().is_over()) co_return offered;
  }

  Table::NewGame wanted = successor_of(old->record());
  if (Seat& own = wanted.seats[*access.side]; own.kind == PlayerKind::Human) own.rating = rating;
  std::swap(wanted.seats[White], wanted.seats[Black]);
  co_return co_await create_or_open(play.table(), std::move(wanted));
}

/// A player who holds both seats takes both again. One who asks twice gets no second token.
Task<SeatedGame> take_rematch_seat(Play& play, const SeatAccess& access,
                                   std::optional<int> rating) {
  // A seat is enough to play its opponent again, unless that costs the operator money.
  if (access.game().seat(White).external || access.game().seat(Black).external)
    co_await play.host().authorize(access.call.principal, Act::StartGame);
  if (!access.game().is_over()) co_return conflict("The game is not over yet.");
  const Live next = co_await rematch_of(play, access, rating);
  const std::string& identity = access.call.principal.identity_key;
  Secrets& secrets = *play.host().secrets;
  SeatedGame seated;
  co_await next->apply([&](Game& game, Milliseconds /*now*/) {
    Result<> claimed;
    for (const Color side : kColors) {
      if (!claimed || !access.holds(~side) || game.seat(side).opens_to(identity)) continue;
      const std::string& token = seated.tokens[name_of(side)] = secrets.new_token();
      claimed = game.claim(side, secrets.key_of(token), access.game().seat(~side).name);
      game.share(side, identity);
    }
    return claimed;
  });
  co_await access.player().change([&](Game& game, Milliseconds /*now*/) {
    return game.offer_rematch(next->game().record().id, *access.side), Result<>();
  });
  seated.game = SeatedGame::view(*next, next->game().seat(~*access.side).assistance);
  co_return seated;
}

Task<GameView> decline_rematch(Play& play, const SeatAccess& access) {
  const Color other = ~*access.side;
  if (access.game().record().rematch_by != other)
    co_return conflict("There is no offer of a rematch to decline.");
  const Live next = co_await play.table().open(access.game().record().next_game_id);
  co_await next->apply([&](Game& game, Milliseconds now) -> Result<> {
    if (game.is_over()) return {};
    if (!game.seat(other).is_open()) return conflict("The rematch has been accepted already.");
    return game.call_off(now);
  });
  co_await access.player().change(
      [](Game& game, Milliseconds /*now*/) { return game.end_rematch_offer(), Result<>(); });
  co_return tell_game(access);
}

struct RematchRequest : SeatArguments {
  std::string action;
  std::optional<int> rating;

  void list(Fields& fields) {
    fields("action", action, rule::one_of("offer accept decline"));
    fields("rating", rating, rule::kAnyRating);
    SeatArguments::list(fields);
  }
};

Task<std::variant<SeatedGame, GameView>> rematch(Play& play, Call& call,
                                                 const RematchRequest& given) {
  const SeatAccess access = co_await SeatAccess::find(play, call, given, SeatAccess::Attend);
  if (given.action == "decline") co_return co_await decline_rematch(play, access);
  co_return co_await take_rematch_seat(play, access, given.rating);
}

}  // namespace

void add_next_game_tools(Catalogue& catalogue) {
  catalogue.add_tool({"reset_game", "social",
                      "Start afresh and clear both seats; the players then call join_game. Once "
                      "both sides have moved, this resigns an unfinished game.",
                      reset_game, Tool::Destroys});
  catalogue.add_route({"POST", "/api/games/:game_id/rematch", Act::ActForSeat, rematch});
}

}  // namespace rookery
