#include "play/page/controls.hpp"

#include "base/text.hpp"
#include "play/play.hpp"
#include "play/player_spec.hpp"

namespace rookery {
namespace {

constexpr Rule kPageKind = rule::one_of("human agent engine");

struct NamedGame {
  std::string game_id;

  /// A click meant for a game that has since been replaced must not reach the new one.
  [[nodiscard]] Result<Live> open_in(const Call& call) const {
    const Live& live = OpenGame::of(*call.tab).live();
    if (live && live->game().record().id == game_id) return live;
    return conflict("That game is no longer open.");
  }
  void list(Fields& fields) { fields("gameId", game_id, rule::kId.required()); }
};

struct NewPageGame {
  ByColor<Seat> seats;
  ByColor<ModelArguments> models;
  Assistance assistance = Assistance::Engine;
  bool is_instant = false;
  RuleArguments rules;

  void list(Fields& fields) {
    for (const Color side : kColors) {
      const std::string name(name_of(side));
      fields(name, seats[side].kind, rule::kRequired);
      fields(name + "Model", models[side]);
      fields(name + "Level", seats[side].level, rule::kLevel);
      fields(name + "Rating", seats[side].rating, rule::kAnyRating);
      fields(name + "Name", seats[side].name, rule::kName);
    }
    fields("assistance", assistance);
    fields("instant", is_instant);
    fields("tokenCap", rules.token_cap, rule::kTokenCap);
    rules.list(fields);
  }
};

Task<NamedGame> create_game(Play& play, Call& call, const NewPageGame& given) {
  ByColor<Seat> seats = given.seats;
  for (const Color side : kColors) {
    Seat& seat = seats[side];
    if (seat.kind == PlayerKind::Llm) seat.external = co_await given.models[side].player();
    seat.name = on_one_line(seat.name);
    seat.assistance = given.assistance;
    seat.is_instant = given.is_instant && seat.is_rated_opponent();
  }
  co_return {(co_await play.create_in_tab(call, given.rules, seats))->game().record().id};
}

Task<Nothing> open_first_game(Play& play, Call& call, const Nothing& /*given*/) {
  co_await play.open_game(call);
  co_return {};
}

/// Whether this tab runs the game's clocks and engines, and when the last one that did so left.
struct HostRole : NamedGame {
  std::optional<bool> host;
  std::optional<Milliseconds> idle_since;

  Task<> catch_up(const Live& live) const {
    if (host) *host ? live->host(idle_since) : live->stop_hosting();
    co_await live->reload();
  }
  void list(Fields& fields) {
    NamedGame::list(fields);
    fields("host", host);
    fields("idleSince", idle_since, rule::between(0, 1e15));
  }
};

Task<Nothing> open_stored_game(Play& play, Call& call, const HostRole& given) {
  const Live live = co_await play.table().open(given.game_id);
  co_await given.catch_up(live);
  OpenGame::of(*call.tab).open(live);
  co_return {};
}

Task<Nothing> sync_game(Play& /*play*/, Call& call, const HostRole& given) {
  const Live live = co_await given.open_in(call);
  co_await given.catch_up(live);
  co_return {};
}

struct PersonsMove : NamedGame {
  MoveRequest request;

  void list(Fields& fields) {
    NamedGame::list(fields);
    fields("move", request.move, rule::kMove.required());
    fields("comment", request.comment, rule::kComment);
    fields("expectedPly", request.expected_ply, rule::between(1, limits::kGamePlies + 1));
  }
};

Task<Nothing> move_for_person(Play& /*play*/, Call& call, const PersonsMove& given) {
  const Live live = co_await given.open_in(call);
  co_await Player{live, live->game().turn(), {}, PlayerKind::Human}.move(given.request);
  co_return {};
}

struct PersonsAction : NamedGame {
  Color side;
  Action action;

  void list(Fields& fields) {
    NamedGame::list(fields);
    fields("side", side, rule::kRequired);
    fields("action", action, rule::kRequired);
  }
};

Task<Nothing> act_for_person(Play& /*play*/, Call& call, const PersonsAction& given) {
  const Player person{co_await given.open_in(call), given.side, {}, PlayerKind::Human};
  co_await person.act(given.action);
  co_return {};
}

struct Adjustment : NamedGame {
  std::optional<Color> side;
  std::optional<PlayerKind> kind;
  StrengthArguments strength;
  std::optional<bool> is_instant;
  std::optional<Assistance> assistance;
  std::optional<bool> show_eval;

  void list(Fields& fields) {
    NamedGame::list(fields);
    fields("side", side);
    fields("kind", kind, kPageKind);
    fields("level", strength.level, rule::kLevel);
    fields("rating", strength.rating, rule::kRating);
    fields("instant", is_instant);
    fields("assistance", assistance);
    fields("showEval", show_eval);
  }
};

Task<Nothing> adjust_game(Play& /*play*/, Call& call, const Adjustment& given) {
  const Live live = co_await given.open_in(call);
  co_await live->apply([&](Game& game, Milliseconds /*now*/) -> Result<> {
    if (given.show_eval) game.show_evaluation(*given.show_eval);
    for (const Color side : kColors) {
      Seat seat = game.seat(side);
      seat.assistance = given.assistance.value_or(seat.assistance);
      if (given.side == side) {
        seat = {given.kind.value_or(seat.kind), "", seat.level, seat.assistance};
        if (auto applied = given.strength.apply_to(seat); !applied) return applied;
      }
      if (given.is_instant && seat.is_rated_opponent()) seat.is_instant = *given.is_instant;
      if (auto seated = game.reseat(side, seat); !seated) return seated;
    }
    return {};
  });
  co_return {};
}

struct Retry : NamedGame {
  std::optional<std::int64_t> token_cap;

  void list(Fields& fields) {
    NamedGame::list(fields);
    fields("tokenCap", token_cap, rule::kTokenCap);
  }
};

Task<Nothing> retry_player(Play& /*play*/, Call& call, const Retry& given) {
  const Live live = co_await given.open_in(call);
  if (given.token_cap) {
    co_await live->apply([&](Game& game, Milliseconds /*now*/) {
      return game.set_token_cap(*given.token_cap), Result<>();
    });
  }
  live->retry();
  co_return {};
}

/// A game in which the person has had advice does not count towards their rating.
Task<Nothing> take_advice(Play& /*play*/, Call& call, const NamedGame& given) {
  const Live live = co_await given.open_in(call);
  co_await call.host.authorize(call.principal, Act::Manage,
                               ties_to(live->game().record(), call.principal));
  co_await live->apply(
      [](Game& game, Milliseconds /*now*/) { return game.make_casual(), Result<>(); });
  co_return {};
}

struct QuestionMark {
  bool is_new = false;

  ROOKERY_FIELDS(is_new)
};

Task<Nothing> mark_question(Play& /*play*/, Call& call, const QuestionMark& given) {
  OpenGame& open = OpenGame::of(*call.tab);
  open.has_new_question = given.is_new;
  if (given.is_new) open.changed().emit();
  co_return {};
}

struct StoredGames {
  std::vector<GameSummary> games;

  ROOKERY_FIELDS(games)
};

Task<StoredGames> list_stored_games(Play& play, Call& /*call*/, const Nothing& /*given*/) {
  co_await play.games().upgrade();
  const std::vector<GameHeader> headers = co_await play.games().list({{}, KeyRange::kAll});
  StoredGames stored;
  for (const GameHeader& header : headers) stored.games.push_back(summary_of(header));
  co_return stored;
}

Task<Nothing> delete_game(Play& play, Call& call, const NamedGame& given) {
  co_await play.remove(call.principal, given.game_id);
  co_return {};
}

}  // namespace

void add_play_controls(Catalogue& catalogue) {
  catalogue.add_control({"play.create", create_game});
  catalogue.add_control({"play.openFirst", open_first_game});
  catalogue.add_control({"play.open", open_stored_game});
  catalogue.add_control({"play.sync", sync_game});
  catalogue.add_control({"play.move", move_for_person});
  catalogue.add_control({"play.act", act_for_person});
  catalogue.add_control({"play.adjust", adjust_game});
  catalogue.add_control({"play.retry", retry_player});
  catalogue.add_control({.name = "play.takeAdvice", .run = take_advice, .is_remote = true});
  catalogue.add_control({.name = "play.markQuestion", .run = mark_question, .is_remote = true});
  catalogue.add_control({"play.list", list_stored_games});
  catalogue.add_control({"play.delete", delete_game});
  catalogue.add_event(kGameEvent);
  catalogue.add_event(kOpenedEvent);
}

}  // namespace rookery
