#include "play/shared/seat_access.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace rookery {
namespace {

Task<std::string> latest_game(GameStore& games) {
  for (const GameStatus status : {GameStatus::Active, GameStatus::Finished}) {
    const std::vector<GameHeader> latest = co_await games.list({status, 1});
    if (!latest.empty()) co_return latest[0].record.id;
  }
  co_return fail("not_found", "There are no games. Start one with new_game.");
}

Task<std::string> callers_game(Play& play, const Call& call) {
  const Principal& who = call.principal;
  const auto held = co_await play.games().held_by(who.seat_key());
  if (held.empty()) {
    if (!who.token_key.empty())
      co_return fail("forbidden", "That seat token is not valid for any game.");
    if (who.has_player_id || call.is_social) co_return co_await latest_game(play.games());
    co_return bad_request("game_id is missing: give it, or a seat_token.");
  }
  std::vector<std::string> active;
  std::vector<std::string> awake;
  for (const GameStore::HeldGame& game : held) {
    if (game.is_active) active.push_back(game.id);
    if (game.is_active && !play.table().is_asleep(game.id)) awake.push_back(game.id);
  }
  // A game that was left a long time ago does not stand in the way of today's.
  if (awake.size() == 1) co_return awake[0];
  if (active.size() > 1)
    co_return bad_request("game_id is missing: you play in " + join(active, ", ") + ".");
  co_return held[0].id;
}

Result<std::optional<Color>> side_of(const SeatAccess& access, std::optional<Color> named,
                                     SeatAccess::Purpose purpose) {
  const Principal& who = access.call.principal;
  if (!access.holds(White) && !access.holds(Black)) {
    if (const auto active = access.game().require_active(); !active && purpose == SeatAccess::Play)
      return fail(active.error());
    if (purpose == SeatAccess::Watch && who.token_key.empty()) return named;
    return fail(require(who, Act::ActForSeat).error());
  }
  if (named && purpose != SeatAccess::Watch && !access.holds(*named))
    return fail("forbidden",
                fmt::format("You do not hold {}'s seat.", access.game().title(*named)));
  if (named) return named;
  if (!access.holds(White) || !access.holds(Black)) return access.holds(White) ? White : Black;
  if (purpose == SeatAccess::Watch) return access.game().turn();
  return bad_request("side is missing: you hold both seats.");
}

/// A client that has shown a token need not show it again. This also waits for the note that the
/// last answer told the seat its news, which may still be on its way to the store.
Task<> settle(const SeatAccess& access) {
  const Principal& who = access.call.principal;
  const Color side = access.holds(White) ? White : Black;
  const bool shares = !who.token_key.empty() && !who.identity_key.empty() &&
                      !access.game().seat(side).opens_to(who.identity_key);
  if (!shares && (!access.is_seated() || access.game().unheard(*access.side).empty())) co_return;
  const auto share = [&](Game& game, Milliseconds /*now*/) {
    if (shares) game.share(side, who.identity_key);
    return Result<>();
  };
  // Both are conveniences, and the call goes on without them.
  (void)co_await attempt(access.live->apply(share, /*is_play=*/false));
}

}  // namespace

Task<SeatAccess> SeatAccess::find(rookery::Play& play, Call& call, SeatArguments named,
                                  Purpose purpose) {
  const Principal& who = call.principal;
  if (who.seat_key().empty() && purpose != Watch) co_await require(who, Act::ActForSeat);
  std::string id = game_id_in(named.game_id);
  // A player has to hear of a reset, but whoever only looks wants to see what is going on now.
  const bool follows = id.empty() && purpose == Watch && who.token_key.empty();
  if (id.empty()) id = co_await callers_game(play, call);
  SeatAccess access{call, co_await play.table().open(id), who.seat_key()};
  if (follows) access.live = co_await follow_resets(play.table(), access.live);
  access.side = co_await side_of(access, named.side, purpose);
  if (access.is_seated()) {
    access.live->mark_seen(*access.side);
    call.picture.player_of = access.game_id();
  }
  co_await settle(access);
  co_return access;
}

Sight SeatAccess::sight() const {
  Principal holder = call.principal;
  holder.token_key = holder.identity_key = key;
  Sight sight = sight_of(game(), holder);
  sight.evaluations = false;
  if (game().is_over() || (!holds(White) && !holds(Black))) {
    // Leaving out the token earns a player nothing.
    const bool is_players = !game().is_over() && side && !game().seat(*side).is_automated();
    sight.assistance = is_players ? game().seat(*side).assistance : Sight().assistance;
  }
  return sight;
}

void SeatAccess::mark_news_heard() const {
  if (!is_seated() || game().unheard(*side).empty()) return;
  live->annotate([seat = *side, told = game().unheard(*side)](Game& game, Milliseconds /*now*/) {
    return game.hear(seat, told), Result<>();
  });
}

Task<Live> follow_resets(Table& table, Live live) {
  while (!live->game().record().next_game_id.empty()) {
    const Result<Live> next = co_await attempt(table.open(live->game().record().next_game_id));
    if (!next) break;
    live = *next;
  }
  co_return live;
}

std::string reserve_seat(const Call& call, Seat& seat) {
  std::string token = call.host.secrets->new_token();
  seat.keys = {call.host.secrets->key_of(token)};
  if (!call.principal.identity_key.empty()) seat.keys.push_back(call.principal.identity_key);
  return token;
}

Task<std::string> claim_seat(const Call& call, Live live, Color side, std::string name) {
  Secrets& secrets = *call.host.secrets;
  const std::string token = secrets.new_token();
  co_await live->apply([&](Game& game, Milliseconds /*now*/) {
    return game.claim(side, secrets.key_of(token), name).map([&] {
      game.share(side, call.principal.identity_key);
    });
  });
  live->mark_seen(side);
  co_return token;
}

}  // namespace rookery
