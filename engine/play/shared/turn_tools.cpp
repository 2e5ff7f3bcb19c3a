// The tools and routes with which a player on a relay looks, waits and moves.

#include <fmt/format.h>

#include "notation/fen.hpp"
#include "picture/drawing.hpp"
#include "play/game/briefing.hpp"
#include "play/game/chess_view.hpp"
#include "play/game/preview.hpp"
#include "play/shared/guide.hpp"
#include "play/shared/parts.hpp"
#include "play/shared/turn.hpp"

namespace rookery {
namespace {

constexpr Rule kWaitSeconds = rule::between(0, 300);

struct TurnWait : SeatArguments {
  std::optional<int> timeout_seconds;
  Briefing style;

  [[nodiscard]] Milliseconds timeout(const Call& call) const {
    return std::min(timeout_seconds ? Milliseconds{1000} * *timeout_seconds : call.usual_wait,
                    call.longest_wait);
  }
  void list(Fields& fields) {
    fields("timeout_seconds", timeout_seconds, kWaitSeconds);
    fields("detail", style.detail);
    SeatArguments::list(fields);
  }
};

Task<Turn> wait_for_turn(Play& play, Call& call, const TurnWait& given) {
  const SeatAccess access = co_await SeatAccess::find(play, call, given, SeatAccess::Attend);
  co_return co_await await_turn(access, given.timeout(call), given.style);
}

template <int UsualTimeout>
struct TurnQuery : SeatArguments {
  int timeout_ms = UsualTimeout;
  Briefing style;

  void list(Fields& fields) {
    fields("game_id", game_id, rule::kGameId);
    fields("side", side, rule::kSide.required());
    fields("detail", style.detail);
    if (UsualTimeout > 0) fields("timeoutMs", timeout_ms, rule::between(0, 300'000));
  }
};

template <int UsualTimeout>
Task<Turn> get_turn(Play& play, Call& call, const TurnQuery<UsualTimeout>& given) {
  const auto purpose = call.principal.token_key.empty() ? SeatAccess::Watch : SeatAccess::Attend;
  const SeatAccess access = co_await SeatAccess::find(play, call, given, purpose);
  co_return co_await await_turn(access, given.timeout_ms, given.style);
}

struct BoardQuery : SeatArguments {
  Briefing style;

  void list(Fields& fields) {
    fields("image", style.image);
    fields("detail", style.detail);
    SeatArguments::list(fields);
  }
};

Task<Turn> get_board(Play& play, Call& call, const BoardQuery& given) {
  const SeatAccess access = co_await SeatAccess::find(play, call, given, SeatAccess::Watch);
  access.mark_news_heard();
  call.text = briefing_of(access, given.style);
  attach_board(access, given.style);
  co_return turn_of(access, given.style);
}

struct PreviewQuery : SeatArguments {
  Texts moves;
  Briefing style;

  void list(Fields& fields) {
    fields("moves", moves, rule::kMove.up_to(20));
    fields("image", style.image);
    SeatArguments::list(fields);
  }
};

struct LinePreview {
  bool ok;
  Color side;
  Texts line;
  std::string fen;
  Spread<BoardMarks> marks;
  std::optional<Termination> outcome;
  std::optional<std::string> error;
  std::string text;

  ROOKERY_FIELDS(ok, side, line, fen, marks, outcome, error, text)
};

Task<std::pair<Preview, Color>> try_line(Play& play, Call& call, const PreviewQuery& given) {
  const SeatAccess access = co_await SeatAccess::find(play, call, given, SeatAccess::Watch);
  const Game& game = access.game();
  co_await game.require_chess();
  co_await require_assistance(call.principal, access.sight().assistance, Assistance::Facts);
  co_return {preview(*game.board().chess(), game.record().rules.draw_rule, given.moves),
             access.side.value_or(White)};
}

Task<LinePreview> preview_line(Play& play, Call& call, const PreviewQuery& given) {
  const auto [tried, side] = co_await try_line(play, call, given);
  call.text = describe(tried, side);
  if (!tried.san.empty() && given.style.has_picture(call))
    attach_picture(call, ChessScene::at_end_of(tried.line, side));
  LinePreview shown{.ok = !tried.error,
                    .side = side,
                    .line = tried.san,
                    .fen = to_fen(tried.line.position()),
                    .marks = marks_of(tried.line),
                    .text = call.text};
  if (tried.outcome) shown.outcome = tried.outcome->termination;
  if (tried.error) shown.error = tried.error->message;
  co_return shown;
}

struct PreviewPictureQuery : PreviewQuery {
  std::optional<int> size;

  void list(Fields& fields) {
    PreviewQuery::list(fields);
    fields("size", size, rule::between(kSmallestPicture, kLargestPicture));
  }
};

Task<Nothing> get_preview_picture(Play& play, Call& call, const PreviewPictureQuery& given) {
  const auto [tried, side] = co_await try_line(play, call, given);
  attach_picture(call, ChessScene::at_end_of(tried.line, side));
  call.picture.size = given.size;
  call.download.media_type = "image/png";
  co_return {};
}

struct SharedMove : TurnWait {
  MoveRequest request;
  bool waits = false;
  std::optional<bool> heeds_offers = true;

  void list(Fields& fields) {
    fields("move", request.move, rule::kMove.required());
    fields("comment", request.comment, rule::kComment.about("All can read it"));
    fields("wait", waits, rule::about("Also return the reply"));
    fields("expected_ply", request.expected_ply, rule::kPly.about("Makes a retry safe"));
    TurnWait::list(fields);
  }
};

/// A page, or a program that reads the game for itself, sees an offer as soon as it is made. So
/// unless it says, only a player who asks for turns is held back by one.
struct RouteMove : SharedMove {
  RouteMove() { heeds_offers.reset(); }

  void list(Fields& fields) {
    SharedMove::list(fields);
    fields("heed_offers", heeds_offers);
  }
};

template <class Arguments>
Task<std::variant<Boxed<GameView>, Turn>> make_move(Play& play, Call& call,
                                                    const Arguments& given) {
  const SeatAccess access = co_await SeatAccess::find(play, call, given, SeatAccess::Play);
  const bool heeds =
      given.heeds_offers.value_or(access.live->presence(*access.side).asks_for_turns);
  co_await access.player().move(given.request, heeds ? Player::Offers::Heed : Player::Offers::Seen,
                                /*may_repeat=*/true);
  const Game& game = access.game();
  const MoveRecord& move =
      game.record().moves[given.request.expected_ply.value_or(game.plies()) - 1];
  const std::string played = given.waits && given.style.detail_for(call) == Detail::Brief
                                 ? fmt::format("played {}\n", move.san)
                                 : played_line(move.san, move.uci) + "\n";
  if (given.waits) co_return co_await await_turn(access, given.timeout(call), given.style, played);
  co_return Boxed(
      tell_game(access, played + (game.is_over() ? game_over_line(game) : "Call wait_for_turn.")));
}

}  // namespace

void add_turn_tools(Catalogue& catalogue) {
  catalogue.add_tool(
      {"wait_for_turn", "play",
       "Wait 45 s for your move or the game's end. On \"Still waiting\", call again.",
       wait_for_turn, Tool::Reads});
  catalogue.add_tool(
      {"get_board", "play", "The position now. Needs no seat.", get_board, Tool::Reads});
  catalogue.add_tool({"preview_line", "play", "Try chess moves, and see what would hang.",
                      preview_line, Tool::Reads});
  catalogue.add_tool({"make_move", "play",
                      "Play a move: SAN or UCI, or in Connect Four a column 1-7.",
                      make_move<SharedMove>});

  catalogue.add_route({"GET", "/api/games/:game_id/turn", Act::Watch, get_turn<0>});
  catalogue.add_route({"GET", "/api/games/:game_id/wait", Act::Watch, get_turn<55'000>});
  catalogue.add_route({"POST", "/api/games/:game_id/move", Act::ActForSeat, make_move<RouteMove>});
  catalogue.add_route(
      {"GET", "/api/games/:game_id/preview", Act::Watch, preview_line, 200, game_read_cost});
  catalogue.add_route({"GET", "/api/games/:game_id/preview.png", Act::Watch, get_preview_picture,
                       200, game_read_cost});
}

}  // namespace rookery
