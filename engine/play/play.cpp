#include "play/play.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "play/game/game_pgn.hpp"

namespace rookery {
namespace {

bool names_a_subject(const Call& call) {
  return std::any_of(call.given.begin(), call.given.end(), [](const std::string& name) {
    return index_among(name, "fen moves positions pgn game_id analysis_id job_id exercise_id");
  });
}

/// An operator who has no identity still makes games that are not everyone's.
std::string owner_for(const Principal& who) {
  return who.identity_key.empty() && who.clearance == Clearance::Operator
             ? std::string(kOperatorOwner)
             : who.identity_key;
}

}  // namespace

Play::Play(Host& host, const Settings& settings)
    : games_(host.store),
      ports_{host, games_, settings.engine, settings.external_players, settings.engine_pool},
      table_(ports_, settings.pacing),
      only_follows_(settings.only_follows) {
  host.services.lend(*this);
  host.services.lend<AssistanceLimits>(*this);
}

Task<Live> Play::create(Call& call, const RuleArguments& rules, ByColor<Seat> seats,
                        std::string left_game_id) {
  co_await host().authorize(call.principal, Act::StartGame);
  const Opening opening =
      co_await ruleset_of(rules.variant).choose_opening(rules.variant, rules.fen, host().random());
  const std::optional<TimeControl> clock = co_await rules.clock.time_control();
  call.warn_all(opening.warnings);
  co_return co_await table_.create({.rules = {opening.variant, opening.fen, rules.draw_rule, clock},
                                    .seats = std::move(seats),
                                    .show_eval = rules.show_eval,
                                    .token_cap = rules.token_cap,
                                    .left_game_id = std::move(left_game_id),
                                    .owner = owner_for(call.principal)});
}

Task<Live> Play::create_in_tab(Call& call, const RuleArguments& rules, ByColor<Seat> seats,
                               std::string left_game_id) {
  OpenGame& open = OpenGame::of(*call.tab);
  open.occupy(seats);
  open.open(co_await create(call, rules, std::move(seats), std::move(left_game_id)));
  co_return open.live();
}

Task<OpenGame*> Play::open_game(Call& call) {
  OpenGame& open = OpenGame::of(*call.tab);
  if (open.live()) co_return &open;
  if (only_follows_) co_return fail("no_open_game", "No game is open.");
  ByColor<Seat> seats = {Seat{}, Seat{.kind = PlayerKind::Agent, .assistance = Assistance::Engine}};
  open.occupy(seats);
  const Live live = co_await create(call, {}, std::move(seats));
  if (!open.live()) open.open(live);
  co_return &open;
}

Task<> Play::remove(const Principal& who, std::string id) {
  const Result<Live> live = co_await attempt(table_.open(id));
  if (!live && live.error().code != "unreadable") co_await live;
  // A game that cannot be replayed may still say whose it is.
  const auto header = GameHeader::read(co_await host().store.get(game_key(id)));
  co_await host().authorize(who, Act::Manage, header ? ties_to(header->record, who) : Ties(),
                            "the game " + id);
  const ArenaGames* arenas = host().services.find<ArenaGames>();
  if (arenas != nullptr && header && header->record.fixture)
    co_await arenas->allow_removal(*header->record.fixture);
  if (live && host().secrets != nullptr) {
    co_await (*live)->apply([](Game& game, Milliseconds now) {
      return game.is_over() ? Result<>() : game.call_off(now);
    });
  }
  co_await table_.remove(std::move(id));
}

Task<SharedBook> Play::openings() {
  const std::string_view list = co_await host().read_asset("openings");
  if (!openings_ && !list.empty()) openings_ = std::make_shared<OpeningBook>(list);
  co_return openings_ ? openings_ : no_openings_;
}

Task<std::string> Play::pgn_of(GameState game, bool annotations) {
  co_return game_to_pgn(*game, annotations, (co_await openings()).get());
}

// Any position may be one from a live game, so each of the caller's seats has to allow the tool. A
// call about the open game answers to that game alone.
Task<> Play::require(const Call& call, Assistance needed, std::optional<bool> is_about_open_game) {
  const Principal& who = call.principal;
  const OpenGame& open = OpenGame::of(*call.tab);
  if (!is_about_open_game)
    is_about_open_game =
        open.live() && !call.shown && !names_a_subject(call) && !open.has_rival_subject;
  const std::string open_id = open.live() ? open.game().record().id : "";
  for (const std::string* key : {&who.token_key, &who.identity_key}) {
    const auto held = co_await games_.held_by(*key);
    for (const auto& [id, assistance, is_active] : held) {
      // The tab's own seats in the open game are seen to below.
      if (is_active && (!*is_about_open_game || (id == open_id && call.tab->seat_key() != *key)))
        co_await require_assistance(who, assistance, needed, "the unfinished game " + id);
    }
  }
  if (const std::string id = open.limiting_game(); !id.empty()) {
    co_await require_assistance(who, open.allowance(), needed,
                                id == open_id ? "this game" : "the unfinished game " + id);
  }
}

}  // namespace rookery
