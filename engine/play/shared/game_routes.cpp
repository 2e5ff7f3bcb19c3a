// The routes that list, start, show and manage a relay's games.

#include <fmt/format.h>

#include "base/text.hpp"
#include "picture/drawing.hpp"
#include "play/game/game_pgn.hpp"
#include "play/player_spec.hpp"
#include "play/shared/parts.hpp"
#include "play/shared/seated_game.hpp"
#include "play/shared/turn.hpp"

namespace rookery {
namespace {

struct GameListQuery {
  GameStore::Listing listing{.limit = 50};

  void list(Fields& fields) {
    fields("status", listing.status);
    fields("limit", listing.limit, rule::between(1, 200));
    fields("offset", listing.offset, rule::between(0, 1e9));
  }
};

Task<std::vector<GameSummary>> get_games(Play& play, Call& call, const GameListQuery& given) {
  const std::vector<GameHeader> headers = co_await play.games().list(given.listing);
  std::vector<GameSummary> games;
  games.reserve(headers.size());
  for (const GameHeader& header : headers)
    games.push_back(summary_of(header, call.principal.identity_key));
  co_return games;
}

struct PlayerRequest {
  PlayerKind kind;
  std::string name;
  StrengthArguments strength;
  bool is_instant = false;
  std::string model;
  std::string effort;
  std::optional<Assistance> assistance;

  void list(Fields& fields) {
    fields("kind", kind, rule::kRequired);
    fields("name", name, rule::kName);
    fields("level", strength.level, rule::kLevel);
    fields("rating", strength.rating, rule::kAnyRating);
    fields("instant", is_instant);
    fields("model", model, rule::text(kLongestModelId));
    fields("effort", effort, rule::one_of(kEfforts));
    fields("assistance", assistance);
  }
};

struct GameRequest {
  ByColor<PlayerRequest> players;
  std::optional<ClockArguments> time_control;
  std::vector<Color> claim;
  Assistance assistance = Seat{}.assistance;
  RuleArguments rules;

  void list(Fields& fields) {
    for (const Color side : kColors) fields(name_of(side), players[side], rule::kRequired);
    fields("timeControl", time_control);
    fields("claim", claim, rule::kSide.up_to(2));
    fields("tokenCap", rules.token_cap, rule::kTokenCap);
    fields("assistance", assistance);
    rules.list(fields);
  }
};

Task<SeatedGame> post_game(Play& play, Call& call, const GameRequest& given) {
  ByColor<Seat> seats;
  for (const Color side : kColors) {
    const PlayerRequest& player = given.players[side];
    if (player.kind == PlayerKind::Engine && !player.strength.is_given())
      co_return bad_request(
          fmt::format("{}.level is missing. Give it, or a rating.", name_of(side)));
    seats[side] = {.kind = player.kind,
                   .name = on_one_line(player.name),
                   .assistance = player.assistance.value_or(given.assistance),
                   .is_instant = player.is_instant};
    co_await player.strength.apply_to(seats[side]);
    if (player.kind == PlayerKind::Llm)
      seats[side].external = co_await model_player(player.model, player.effort);
  }
  SeatedGame seated;
  Assistance least = Sight().assistance;
  for (const Color side : given.claim) {
    if (seats[side].is_automated())
      co_return bad_request(
          fmt::format("claim names {}, which the table plays itself.", name_of(side)));
    seated.tokens[name_of(side)] = reserve_seat(call, seats[side]);
    least = std::min(least, seats[side].assistance);
  }
  RuleArguments rules = given.rules;
  rules.clock = given.time_control.value_or(rules.clock);
  seated.game = SeatedGame::view(*co_await play.create(call, rules, std::move(seats)), least);
  co_return seated;
}

struct GamePath {
  std::string game_id;

  void list(Fields& fields) { fields("game_id", game_id, rule::kGameId.required()); }
};

struct SeatPath : GamePath {
  Color side;

  void list(Fields& fields) {
    GamePath::list(fields);
    fields("side", side, rule::kSide.required());
  }
};

struct GameQuery : GamePath {
  bool frames = false;

  void list(Fields& fields) {
    GamePath::list(fields);
    fields("frames", frames);
  }
};

GameView view_for(const Call& call, const LiveGame& live) {
  return view_of(live, sight_of(live.game(), call.principal));
}

Task<std::variant<GameView, GameSnapshot>> get_game(Play& play, Call& call,
                                                    const GameQuery& given) {
  const Live live = co_await play.table().open(given.game_id);
  if (given.frames) co_return snapshot_of(*live, sight_of(live->game(), call.principal));
  co_return view_for(call, *live);
}

struct SeatClaim : SeatPath {
  std::string name;
  std::string invitation;

  void list(Fields& fields) {
    SeatPath::list(fields);
    fields("name", name, rule::kName);
    fields("invitation", invitation, rule::kId);
  }
};

struct ClaimedSeat {
  GameView game;
  Color side;
  std::string token;

  ROOKERY_FIELDS(game, side, token)
};

Task<ClaimedSeat> post_claim(Play& play, Call& call, const SeatClaim& given) {
  Secrets& secrets = *call.host.secrets;
  // As digests, so that the time taken tells nothing of the secret.
  const bool is_invited = !given.invitation.empty() &&
                          secrets.key_of(given.invitation) ==
                              secrets.key_of(invitation_to(secrets, given.game_id, given.side));
  co_await call.host.authorize(call.principal, Act::TakeSeat, {.is_invited = is_invited});
  const Live live = co_await play.table().open(given.game_id);
  std::string token = co_await claim_seat(call, live, given.side, given.name);
  co_return {SeatedGame::view(*live, live->game().seat(given.side).assistance), given.side,
             std::move(token)};
}

struct CallersSides {
  std::optional<Color> side;
  std::vector<Color> sides;

  ROOKERY_FIELDS(side, sides)
};

Task<CallersSides> get_side(Play& play, Call& call, const GamePath& given) {
  const auto purpose = call.principal.seat_key().empty() ? SeatAccess::Attend : SeatAccess::Watch;
  const SeatAccess access = co_await SeatAccess::find(play, call, {{given.game_id}}, purpose);
  CallersSides held{access.side};
  for (const Color side : kColors) {
    if (access.holds(side)) held.sides.push_back(side);
  }
  co_return held;
}

/// Opens a game for an act that depends on whose it is.
Task<Live> open_for(Play& play, const Call& call, Act act, const std::string& id) {
  const Live live = co_await play.table().open(id);
  co_await call.host.authorize(call.principal, act, ties_to(live->game().record(), call.principal),
                               "the game " + id);
  co_return live;
}

struct RetryRequest : SeatPath {
  std::optional<std::int64_t> token_cap;

  void list(Fields& fields) {
    SeatPath::list(fields);
    fields("tokenCap", token_cap, rule::kTokenCap);
  }
};

Task<GameView> post_retry(Play& play, Call& call, const RetryRequest& given) {
  const Live live =
      co_await open_for(play, call, given.token_cap ? Act::Manage : Act::RetryModel, given.game_id);
  co_await live->apply([&](Game& game, Milliseconds /*now*/) {
    if (given.token_cap) game.set_token_cap(*given.token_cap);
    return Result<>();
  });
  live->retry();
  if (given.token_cap > live->token_cap())
    call.warn("CHESS_LLM_GAME_TOKENS allows no cap as high as that.");
  co_return view_for(call, *live);
}

Task<GameView> post_reopen(Play& play, Call& call, const SeatPath& given) {
  const Live live = co_await open_for(play, call, Act::ReopenSeat, given.game_id);
  co_await live->apply([&](Game& game, Milliseconds /*now*/) { return game.reopen(given.side); });
  co_return view_for(call, *live);
}

Task<GameView> post_admin_abort(Play& play, Call& call, const GamePath& given) {
  const Live live = co_await open_for(play, call, Act::Manage, given.game_id);
  co_await live->apply([](Game& game, Milliseconds now) { return game.call_off(now); });
  co_return view_for(call, *live);
}

Task<Nothing> delete_shared_game(Play& play, Call& call, const GamePath& given) {
  co_await play.remove(call.principal, given.game_id);
  co_return {};
}

struct PictureQuery : GamePath {
  Color orientation = White;
  std::size_t ply = limits::kGamePlies;
  int size = kUsualPicture;

  void list(Fields& fields) {
    GamePath::list(fields);
    fields("orientation", orientation, rule::kSide);
    fields("ply", ply, rule::between(0, 1e15));
    fields("size", size, rule::between(kSmallestPicture, kLargestPicture));
  }
};

bool is_playing(const Live& live, const Principal& who) {
  return live && !live->game().is_over() && ties_to(live->game().record(), who).holds_seat;
}

Task<Scene> scene_for(Play& play, Call& call, const PictureQuery& given) {
  const Live live = co_await play.table().open(given.game_id);
  if (is_playing(live, call.principal)) call.picture.player_of = given.game_id;
  const std::unique_ptr<Board> board = live->game().board().clone();
  board->rewind_to(std::min(given.ply, std::size_t(live->game().plies())));
  co_return board->scene(given.orientation);
}

Task<Nothing> get_png(Play& play, Call& call, const PictureQuery& given) {
  attach_picture(call, co_await scene_for(play, call, given));
  call.picture.size = given.size;
  call.download.media_type = "image/png";
  co_return {};
}

Task<Nothing> get_svg(Play& play, Call& call, const PictureQuery& given) {
  call.text = draw_svg(co_await scene_for(play, call, given), given.size);
  call.download.media_type = "image/svg+xml";
  co_return {};
}

struct PgnQuery : GamePath {
  bool annotations = false;
  std::optional<std::string> download;

  void list(Fields& fields) {
    GamePath::list(fields);
    fields("annotations", annotations);
    fields("download", download, rule::text(64).even_empty());
  }
};

Task<Nothing> get_pgn_file(Play& play, Call& call, const PgnQuery& given) {
  const Live live = co_await play.table().open(given.game_id);
  call.text = co_await play.pgn_of(live->state(), given.annotations);
  call.download = {kPgnMediaType, given.download ? "chess-" + given.game_id + ".pgn" : ""};
  co_return {};
}

}  // namespace

int game_read_cost(Host& host, const Principal& who, const Json& arguments) {
  const Json& asked = arguments.value("size", Json());
  const int size = asked.is_number() ? std::clamp<double>(asked, 0, kLargestPicture) : 0;
  if (size > kUsualPicture) return 1 + size * size / (kUsualPicture * kUsualPicture);
  return is_playing(host.services.find<Play>()->table().find(arguments.value("game_id", "")), who)
             ? 0
             : 1;
}

void add_game_routes(Catalogue& catalogue) {
  catalogue.add_route({"GET", "/api/games", Act::Watch, get_games});
  catalogue.add_route({"POST", "/api/games", Act::StartGame, post_game, 201});
  catalogue.add_route({"GET", "/api/games/:game_id", Act::Watch, get_game});
  catalogue.add_route({"DELETE", "/api/games/:game_id", Act::Manage, delete_shared_game, 204});
  catalogue.add_route({"POST", "/api/games/:game_id/admin/abort", Act::Manage, post_admin_abort});
  catalogue.add_route({"POST", "/api/games/:game_id/seats/:side/claim", Act::TakeSeat, post_claim});
  catalogue.add_route(
      {"POST", "/api/games/:game_id/seats/:side/reopen", Act::ReopenSeat, post_reopen});
  catalogue.add_route(
      {"POST", "/api/games/:game_id/seats/:side/retry", Act::RetryModel, post_retry});
  catalogue.add_route({"GET", "/api/games/:game_id/side", Act::Watch, get_side});
  catalogue.add_route(
      {"GET", "/api/games/:game_id/board.png", Act::Watch, get_png, 200, game_read_cost});
  catalogue.add_route(
      {"GET", "/api/games/:game_id/board.svg", Act::Watch, get_svg, 200, game_read_cost});
  catalogue.add_route(
      {"GET", "/api/games/:game_id/pgn", Act::Watch, get_pgn_file, 200, game_read_cost});
}

}  // namespace rookery
