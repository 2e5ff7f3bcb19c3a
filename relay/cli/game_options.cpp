#include "cli/game_options.hpp"

#include <fmt/format.h>

#include "base/json.hpp"
#include "connect4/grid.hpp"
#include "play/player_spec.hpp"

namespace rookery::cli {

namespace {

std::optional<Color> side_option(Invocation& invocation) {
  for (const Color side : kColors) {
    if (equals_ignoring_case(invocation.text("--side"), connect4::kTerms.sides[side])) return side;
  }
  return invocation.settings.choice<Color>("--side");
}

}  // namespace

Result<NamedGame> named_game(Invocation& invocation) {
  Environment& settings = invocation.settings;
  auto relay = RelayClient::configure(settings);
  if (!relay) return fail(relay.error());
  NamedGame named{
      RemoteGame(std::move(*relay), invocation.text("game"), settings.secret("CHESS_SEAT_TOKEN")),
      side_option(invocation)};
  if (named.game.id().empty()) return bad_request("The game's id is empty.");
  return settings.verdict().map([&] { return std::move(named); });
}

BridgedCommand bridged_command(Invocation& invocation, std::string line) {
  const std::string passed = invocation.text("--pass-env");
  Variables keys;
  for (const std::string_view entry : split(passed, ',')) {
    const std::string name(trim(entry));
    if (const auto value = invocation.settings.text(name)) keys[name] = *value;
  }
  const double seconds = invocation.settings.number("--turn-timeout", 0.01, 86'400).value_or(900);
  return {std::move(line), Milliseconds(1000 * seconds), std::move(keys)};
}

std::string ending_of(const Json& game) {
  return fmt::format("=== GAME OVER: {} {} ===", game.at("result").get<std::string>(),
                     game.at("resultText").get<std::string>());
}

Result<Json> read_player(std::string_view option, std::string_view text) {
  const auto seat = read_player_spec(text);
  if (!seat) return bad_request(fmt::format("{}: {}", option, seat.error().message));
  Json player = {{"kind", name_of(seat->kind)}};
  player[seat->rating ? "rating" : "level"] =
      number_json(seat->rating ? *seat->rating : seat->level);
  if (const auto& model = seat->external) {
    player["model"] = (model->provider == Provider::OpenAi ? "openai:" : "") + model->model;
    if (!model->effort.empty()) player["effort"] = model->effort;
  }
  return player;
}

Result<Json> read_time_control(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, '+');
  const Json minutes = parse_json(parts[0]).value_or(Json());
  const auto increment = parts.size() == 1 ? 0 : parse_integer<int>(trim(parts[1]));
  if (minutes.is_number() && increment && parts.size() <= 2)
    return Json{{"initialMinutes", minutes}, {"incrementSeconds", *increment}};
  return bad_request(
      fmt::format("--time must be minutes+seconds, such as 5+3, not \"{}\".", excerpt(text)));
}

}  // namespace rookery::cli
