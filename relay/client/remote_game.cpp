#include "client/remote_game.hpp"

#include <iostream>
#include <thread>

#include <fmt/format.h>

#include "base/json.hpp"
#include "host/event_loop.hpp"
#include "http/url.hpp"
#include "play/arguments.hpp"
#include "play/shared/guide.hpp"

namespace rookery {
namespace {

constexpr Milliseconds kLongestPoll = 55'000;
constexpr Milliseconds kRetryInterval = 3000;

bool has_news(const Json& turn) {
  const Json& game = turn.at("game");
  const std::string side = turn.at("side");
  return turn.at("gameOver") || game.at(side).contains("news") ||
         (turn.at("yourTurn") && game.at("takebackOffer") != side);
}

Color side_in(const Json& answer) {
  return answer.at("side") == "white" ? White : Black;
}

}  // namespace

RemoteGame::RemoteGame(RelayClient relay, std::string_view name, std::optional<std::string> token)
    : relay_(std::move(relay)),
      id_(game_id_in(name)),
      token_(std::move(token)),
      seats_(relay_.home(), relay_.url()) {}

std::string RemoteGame::path(std::string_view rest) const {
  return fmt::format("/api/games/{}{}", http::percent_encoded(id_), rest);
}

Result<RemoteGame::Seat> RemoteGame::own_seat(std::optional<Color> side) const {
  if (token_ && side) return Seat{*side, *token_};
  if (token_)
    return relay_.get(path("/side"), *token_).map([&](const Json& answer) {
      return Seat{side_in(answer), *token_};
    });
  const auto tokens = seats_.tokens(id_);
  if (!tokens) return fail(tokens.error());
  if (!side && !(*tokens)[White].empty() && !(*tokens)[Black].empty())
    return bad_request("You hold both seats of this game. Say which with --side.");
  const Color held = side.value_or((*tokens)[White].empty() ? Black : White);
  if (!(*tokens)[held].empty()) return Seat{held, (*tokens)[held]};
  return fail(
      "missing_token",
      fmt::format(
          "You hold no {}seat in the game {}. Take one with rookery join, or set CHESS_SEAT_TOKEN.",
          side ? fmt::format("{} ", name_of(*side)) : "", excerpt(id_)));
}

Result<RemoteGame::Seat> RemoteGame::point_of_view(std::optional<Color> side) const {
  auto seat = own_seat(side);
  if (seat || seat.error().code == "unreadable") return seat;
  return Seat{side.value_or(White)};
}

Result<RemoteGame::Seat> RemoteGame::join(std::optional<Color> side,
                                          const std::string& name) const {
  if (const auto readable = seats_.tokens(id_); !readable) return fail(readable.error());
  const auto joined = relay_.post("/api/tools/join_game",
                                  {{"game_id", id_}, {"side", or_null(side)}, {"name", name}});
  if (!joined) return fail(joined.error());
  Seat seat{side_in(*joined), joined->at("seatToken")};
  return keep(seat).map([&] { return seat; });
}

Result<> RemoteGame::keep(const Seat& seat) const {
  return seats_.save(id_, seat.side, seat.token).map_error([&](Failure failure) {
    failure.message += fmt::format(" To play {} in {} all the same, set CHESS_SEAT_TOKEN={}",
                                   name_of(seat.side), id_, seat.token);
    return failure;
  });
}

Result<Json> RemoteGame::await_turn(const Seat& seat, std::optional<Milliseconds> timeout,
                                    bool is_brief) const {
  const Milliseconds start = wall_time();
  const auto left = [&] {
    return timeout ? std::max<Milliseconds>(start + *timeout - wall_time(), 0) : kLongestPoll;
  };
  for (bool has_warned = false;;) {
    const Milliseconds poll = std::min(left(), kLongestPoll);
    const std::string query = http::to_query({{"side", std::string(name_of(seat.side))},
                                              {"timeoutMs", std::to_string(poll)},
                                              {"detail", is_brief ? "brief" : "full"}});
    auto turn = relay_.get(path("/wait" + query), seat.token, poll + 15'000);
    if (left() == 0 || (turn ? has_news(*turn) : !RelayClient::is_outage(turn.error())))
      return turn;
    if (turn) continue;
    if (!std::exchange(has_warned, true)) std::cerr << turn.error().message << " Still trying.\n";
    std::this_thread::sleep_for(std::chrono::milliseconds(std::min(left(), kRetryInterval)));
  }
}

Result<Path> RemoteGame::save_picture(const std::string& rest, const Seat& seat,
                                      std::optional<Path> file) const {
  const auto png = relay_.send({"GET", path(rest), {{"X-Seat-Token", seat.token}}});
  if (!png) return fail(png.error());
  if (!file) {
    file = relay_.home() / "boards" /
           fmt::format("{}-{}-{}", http::percent_encoded(id_), name_of(seat.side),
                       rest.substr(1, rest.find('?') - 1));
  }
  return make_folder_for(*file).and_then([&] { return write_file(*file, *png->body); }).map([&] {
    return absolute(*file);
  });
}

}  // namespace rookery
