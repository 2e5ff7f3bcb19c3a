// The commands that find, start and join a relay's games.

#include <fmt/format.h>

#include "base/json.hpp"
#include "base/text.hpp"
#include "cli/game_options.hpp"
#include "cli/warnings.hpp"
#include "fields/json_fields.hpp"
#include "play/arguments.hpp"
#include "play/shared/guide.hpp"

namespace rookery::cli {
namespace {

Result<Json> sides_to_claim(const Invocation& invocation, const Json& request) {
  const std::string wanted = to_lower(invocation.text("--join"));
  if (wanted == "none") return Json::array();
  if (from_name<Color>(wanted)) return Json::array({wanted});
  if (!wanted.empty())
    return bad_request(
        fmt::format("--join must be white, black or none, not \"{}\".", excerpt(wanted)));
  for (const char* side : {"white", "black"}) {
    if (request[side]["kind"] == "agent") return Json::array({side});
  }
  return Json::array();
}

Result<Json> game_request(Invocation& invocation) {
  Json request = {{"tokenCap", or_null(invocation.settings.number("--token-cap", 1, 1e15))}};
  if (const auto valid = invocation.settings.verdict(); !valid) return fail(valid.error());
  for (const auto& [side, usual] : {std::pair("white", "agent"), std::pair("black", "engine:5")}) {
    const std::string option = std::string("--") + side;
    const auto player = read_player(option, invocation.text(option, usual));
    if (!player) return fail(player.error());
    request[side] = *player;
    request[side]["name"] = invocation.text(option + "-name");
  }
  for (const auto& [option, field] : {std::pair("--fen", "fen"),
                                      {"--variant", "variant"},
                                      {"--draw-rule", "drawRule"},
                                      {"--assistance", "assistance"}}) {
    if (invocation.has(option)) request[field] = invocation.text(option);
  }
  const auto clock =
      invocation.has("--time") ? read_time_control(invocation.text("--time")) : Json();
  const auto claim = clock ? sides_to_claim(invocation, request) : fail(clock.error());
  if (!claim) return fail(claim.error());
  request.update(
      {{"timeControl", *clock}, {"claim", *claim}, {"showEval", invocation.has("--show-eval")}});
  return request;
}

int announce_seat(const RemoteGame& game, Color side) {
  fmt::print("You play {0}. Next: rookery wait {1} --side {0}\n", name_of(side), game.id());
  return 0;
}

Exit new_game(Invocation& invocation) {
  const auto relay = RelayClient::configure(invocation.settings);
  const auto request = relay ? game_request(invocation) : fail(relay.error());
  const auto made = request ? relay->post("/api/games", *request) : fail(request.error());
  if (!made) return fail(made.error());
  const Json& created = made->at("game");
  const RemoteGame game(*relay, created.at("id").get<std::string>(), std::nullopt);
  const std::string site =
      relay->get("/api/info").value_or(Json::object()).value("publicUrl", relay->url());
  fmt::print("Created game {0}: {1} vs {2}\ngame_id: {0}\nlink: {3}\n", game.id(),
             to_text(created["white"]["name"]), to_text(created["black"]["name"]),
             game_link(site, game.id()));
  for (const Color side : kColors) {
    if (const std::string secret = created[std::string(name_of(side))].value("invitation", "");
        !secret.empty())
      fmt::print("invitation for {}: {}\n", name_of(side), game_link(site, game.id(), secret));
  }
  if (created.contains("tokenCap"))
    fmt::print("The models stop at {} tokens; rookery retry {} --token-cap N raises that.\n",
               created["tokenCap"].get<std::int64_t>(), game.id());
  print_warnings(*made);
  const Json& tokens = made->at("tokens");
  if (tokens.empty()) return 0;
  const Color side = tokens.contains("white") ? White : Black;
  return game.keep({side, tokens.front()}).map([&] { return announce_seat(game, side); });
}

Exit list_games(Invocation& invocation) {
  const auto relay = RelayClient::configure(invocation.settings);
  if (!relay) return fail(relay.error());
  return relay->get(invocation.has("--all") ? "/api/games" : "/api/games?status=active")
      .map([](const Json& games) {
        for (const Json& game : games) {
          if (GameSummary summary{}; read_json(game, slot_of(summary)))
            fmt::print("{}\n", summary_line(summary));
        }
        if (games.empty()) fmt::print("There are no games. Start one with rookery new.\n");
        return 0;
      });
}

Exit join_game(Invocation& invocation, const RemoteGame& game, std::optional<Color> side) {
  return game.join(side, invocation.text("--name")).map([&](const RemoteGame::Seat& seat) {
    return announce_seat(game, seat.side);
  });
}

Exit leave_seat(Invocation& /*invocation*/, const RemoteGame& game, const RemoteGame::Seat& seat) {
  return game.relay()
      .post(game.path(fmt::format("/seats/{}/leave", name_of(seat.side))), Json::object(),
            seat.token)
      .and_then([&](const Json& /*game*/) {
        return game.keep({seat.side, ""});
      })
      .map([&] {
        fmt::print("{}'s seat is open again.\n", title_of(seat.side));
        return 0;
      });
}

Exit retry_model(Invocation& invocation, const RemoteGame& game, std::optional<Color> side) {
  const Json body = {{"tokenCap", or_null(invocation.settings.number("--token-cap", 1, 1e15))}};
  const auto seat =
      invocation.settings.verdict().and_then([&] { return game.point_of_view(side); });
  if (!seat) return fail(seat.error());
  const std::string path = game.path(fmt::format("/seats/{}/retry", name_of(seat->side)));
  auto after = game.relay().post(path, body, seat->token);
  if (!after && index_among(after.error().code, "unauthorized forbidden"))
    after = game.relay().as_operator(invocation.settings).post(path, body, seat->token);
  if (!after) return fail(after.error());
  print_warnings(*after);
  fmt::print("A player that had stopped is asked again.\n");
  return 0;
}

Exit reopen_seat(Invocation& invocation, const RemoteGame& game, std::optional<Color> side) {
  if (!side) return bad_request("Say which seat with --side.");
  return game.relay()
      .as_operator(invocation.settings)
      .post(game.path(fmt::format("/seats/{}/reopen", name_of(*side))), Json::object())
      .map([&](const Json& /*game*/) {
        fmt::print("{}'s seat is open again, and its old token is void.\n", title_of(*side));
        return 0;
      });
}

}  // namespace

void add_lobby_commands(Commands& commands) {
  commands.push_back(
      {"new",
       "Start a game on the relay",
       {{"-w,--white",
         "human, agent, engine[:level], rated:RATING, claude[:model[:effort]] or "
         "openai:MODEL[:effort]; "
         "default agent"},
        {"-b,--black", "The same; default engine:5"},
        {"--white-name", "White's name"},
        {"--black-name", "Black's name"},
        {"-t,--time", "Minutes and increment, such as 5+3"},
        {"--fen", "The start position"},
        {"--variant", "chess, chess960 or connect4"},
        {"--draw-rule", "auto or claim"},
        {"--assistance", "none, legal, facts or engine; default facts"},
        {"--token-cap", "Stop the models once they have spent this many tokens; default 1000000"},
        {"--show-eval", "Show the evaluation although a person plays", Option::Flag},
        {"--join", "white, black or none; default the first agent's seat"}},
       new_game});
  commands.push_back({"list",
                      "List the relay's games",
                      {{"-a,--all", "Finished ones too", Option::Flag}},
                      list_games});
  commands.push_back({"join",
                      "Take an open seat",
                      {kGameOption, kSideOption, {"-n,--name", "Your name"}},
                      on_game<join_game>});
  commands.push_back({"leave",
                      "Give your seat back",
                      {kGameOption, kSideOption, kDatabaseOption},
                      on_seat<leave_seat>});
  commands.push_back({"retry",
                      "Ask a model that has stopped again",
                      {kGameOption, {"--token-cap", "First raise the game's cap to this"}},
                      on_game<retry_model>});
  commands.push_back({"reopen",
                      "As the operator, free a seat whose token is lost",
                      {kGameOption, kSideOption},
                      on_game<reopen_seat>});
}

}  // namespace rookery::cli
