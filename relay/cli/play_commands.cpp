// The commands with which a shell plays a game on a relay.

#include <fmt/format.h>

#include "base/json.hpp"
#include "cli/game_options.hpp"
#include "http/url.hpp"
#include "play/game/briefing.hpp"
#include "play/shared/guide.hpp"

namespace rookery::cli {
namespace {

using Seat = RemoteGame::Seat;

constexpr int kTimedOut = 2;
constexpr int kGameOver = 3;
constexpr int kIllegalLine = 4;

void print_text(const Json& answer) {
  fmt::print("{}\n", answer.at("text").get<std::string>());
}

/// The text is whole without the picture, so one that fails is only a warning.
void print_picture(const Result<Path>& file) {
  if (file) return fmt::print("Board image: {}\n", file->string());
  fmt::print(stderr, "Warning: {}\n", file.error().message);
}

std::string board_of(const Seat& seat) {
  return fmt::format("/board.png?orientation={}", name_of(seat.side));
}

/// The answers that the seat has not been told before, and how to answer the offers that stand.
void print_offers(const Json& game, Color side, bool with_answers) {
  const std::string other(name_of(~side));
  for (const std::string& name : game.at(name_of(side)).value("news", std::vector<std::string>())) {
    const News news = from_name<News>(name).value_or(News::DrawOffered);
    if (with_answers && !is_offer(news)) fmt::print("{}\n", describe_answer(news, "Your opponent"));
  }
  const auto advise = [&](const char* offer, std::string_view what, std::string_view command) {
    if (game.at(offer) == other)
      fmt::print("Your opponent {}. Answer with: rookery {} {} accept (or decline)\n", what,
                 command, game.at("id").get<std::string>());
  };
  advise("drawOffer", "offers a draw", "draw");
  advise("takebackOffer", "asks to take back a move", "takeback");
}

/// Posts to the game, and says what came of it: `news` of the Game, and the result if it is over.
Exit act(const RemoteGame& game, const Seat& seat, std::string_view route, Json body,
         const std::function<std::string(const Json&)>& news) {
  body["side"] = name_of(seat.side);
  return game.relay().post(game.path(route), body, seat.token).map([&](const Json& after) {
    fmt::print("{}\n{}", news(after),
               after.at("status") == "finished" ? ending_of(after) + "\n" : "");
    print_offers(after, seat.side, true);
    return 0;
  });
}

Exit wait(Invocation& invocation, const RemoteGame& game, const Seat& seat) {
  const double seconds = invocation.settings.number("--timeout", 0, 1e7).value_or(0);
  if (const auto valid = invocation.settings.verdict(); !valid) return fail(valid.error());
  const bool is_brief = invocation.has("--brief");
  const auto turn = game.await_turn(
      seat, seconds > 0 ? std::optional(Milliseconds(seconds * 1000)) : std::nullopt, is_brief);
  if (!turn && !RelayClient::is_outage(turn.error())) return fail(turn.error());
  if (!turn || (!turn->at("yourTurn") && !turn->at("gameOver"))) {
    if (turn) print_offers(turn->at("game"), seat.side, true);
    fmt::print("Still waiting. Run rookery wait again.\n");
    return kTimedOut;
  }
  const bool is_over = turn->at("gameOver");
  fmt::print("{}\n", is_over ? ending_of(turn->at("game"))
                             : fmt::format("=== YOUR TURN ({}) ===", name_of(seat.side)));
  print_text(*turn);
  print_offers(turn->at("game"), seat.side, false);
  if (!is_brief && !invocation.has("--no-image"))
    print_picture(game.save_picture(board_of(seat), seat));
  return is_over ? kGameOver : 0;
}

Exit move(Invocation& invocation, const RemoteGame& game, const Seat& seat) {
  const auto ply = invocation.settings.integer("--ply", 1, 1'000'000);
  if (const auto valid = invocation.settings.verdict(); !valid) return fail(valid.error());
  const Json body = {{"move", invocation.text("move")},
                     {"comment", invocation.text("--comment")},
                     {"expectedPly", or_null(ply)},
                     {"heedOffers", true}};
  Exit moved = act(game, seat, "/move", body, [&](const Json& after) {
    const Json& played = ply ? after.at("moves").at(*ply - 1) : after.at("moves").back();
    return played_line(played.at("san"), played.at("uci"));
  });
  if (moved || moved.error().code != "offer_pending") return moved;
  // The relay's own words name its tools, and not these commands.
  if (const auto now = game.relay().get(game.path(""), seat.token))
    print_offers(*now, seat.side, false);
  return fail("offer_pending",
              "Nothing was played, because of your opponent's offer. To decline it, move again.");
}

Exit draw(Invocation& invocation, const RemoteGame& game, const Seat& seat) {
  return act(game, seat, "/draw", {{"action", invocation.text("action", "offer")}},
             [&](const Json& after) {
               if (after.at("status") == "finished") return "It is a draw.";
               return after.at("drawOffer") == name_of(seat.side) ? "You offered a draw."
                                                                  : "The draw was declined.";
             });
}

Exit takeback(Invocation& invocation, const RemoteGame& game, const Seat& seat) {
  const std::string action = to_lower(invocation.text("action", "request"));
  return act(game, seat, "/takeback", {{"action", action}}, [&](const Json& after) {
    if (action == "decline") return "No takeback. The game goes on.";
    return after.at("takebackOffer") == name_of(seat.side)
               ? "You asked to take back your move. Run rookery wait for the answer."
               : "The move was taken back.";
  });
}

Exit resign(Invocation& /*invocation*/, const RemoteGame& game, const Seat& seat) {
  return act(game, seat, "/resign", Json::object(),
             [](const Json& /*after*/) { return "You resigned."; });
}

Exit board(Invocation& invocation, const RemoteGame& game, std::optional<Color> side) {
  const auto seat = game.point_of_view(side);
  const auto turn =
      seat ? game.relay().get(game.path(fmt::format("/turn?side={}", name_of(seat->side))),
                              seat->token)
           : fail(seat.error());
  if (!turn) return fail(turn.error());
  print_text(*turn);
  const auto named =
      invocation.has("--out") ? std::optional<Path>(invocation.text("--out")) : std::nullopt;
  const auto file = game.save_picture(board_of(*seat), *seat, named);
  if (named && !file) return fail(file.error());
  print_picture(file);
  return 0;
}

Exit preview(Invocation& invocation, const RemoteGame& game, std::optional<Color> side) {
  const auto seat = game.point_of_view(side);
  if (!seat) return fail(seat.error());
  const std::string query = http::to_query({{"side", std::string(name_of(seat->side))},
                                            {"moves", join(invocation.texts("moves"), " ")}});
  const auto tried = game.relay().get(game.path("/preview" + query), seat->token);
  if (!tried) return fail(tried.error());
  print_text(*tried);
  if (!invocation.has("--no-image") && !tried->at("line").empty())
    print_picture(game.save_picture("/preview.png" + query, *seat));
  return tried->at("ok") ? 0 : kIllegalLine;
}

Exit pgn(Invocation& /*invocation*/, const RemoteGame& game, std::optional<Color> /*side*/) {
  return game.relay().send({"GET", game.path("/pgn")}).map([](const http::Response& response) {
    fmt::print("{}", *response.body);
    return 0;
  });
}

}  // namespace

void add_play_commands(Commands& commands) {
  const Option no_image{"--no-image", "Save no picture", Option::Flag};
  commands.insert(
      commands.end(),
      {{"wait",
        "Wait for your move. Exits with 0 on your move, 2 at the time-out or an offer, 3 when "
        "the game is over",
        {kGameOption,
         kSideOption,
         {"--timeout", "Seconds; default 0, for ever"},
         {"--brief", "A short briefing, and no picture", Option::Flag},
         no_image},
        on_seat<wait>},
       {"move",
        "Play a move",
        {kGameOption,
         {"move", "SAN or UCI, or a Connect Four column", Option::Required},
         kSideOption,
         {"-c,--comment", "A note for those who watch"},
         {"--ply", "The move's number in half-moves, so that a repeated command is harmless"}},
        on_seat<move>},
       {"board",
        "Show the position",
        {kGameOption, kSideOption, {"-o,--out", "Where to save the PNG"}},
        on_game<board>},
       {"preview",
        "Try chess moves on a scratch board. Exits with 4 if one is illegal",
        {kGameOption, {"moves", "SAN or UCI", Option::Many}, kSideOption, no_image},
        on_game<preview>},
       {"draw",
        "Offer, answer or claim a draw",
        {kGameOption, {"action", "offer, accept, decline or claim; default offer"}, kSideOption},
        on_seat<draw>},
       {"takeback",
        "Ask to take back your move, or answer such a request",
        {kGameOption, {"action", "request, accept or decline; default request"}, kSideOption},
        on_seat<takeback>},
       {"resign", "Resign the game", {kGameOption, kSideOption}, on_seat<resign>},
       {"pgn", "Print a chess game as PGN", {kGameOption}, on_game<pgn>}});
}

}  // namespace rookery::cli
