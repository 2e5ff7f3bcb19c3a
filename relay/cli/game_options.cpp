#include "cli/game_options.hpp"

#include <fmt/core.h>

#include "base/json.hpp"

namespace rookery::cli {

Result<NamedGame> named_game(Invocation& invocation) {
  Environment& settings = invocation.settings;
  auto relay = RelayClient::configure(settings);
  if (!relay) return fail(relay.error());
  NamedGame named{
      RemoteGame(std::move(*relay), invocation.text("game"), settings.secret("CHESS_SEAT_TOKEN")),
      settings.choice<Color>("--side")};
  if (named.game.id().empty()) return bad_request("The game's id is empty.");
  return settings.verdict().map([&] { return std::move(named); });
}

Result<Json> read_player(std::string_view option, std::string_view text) {
  const std::vector<std::string_view> parts = split(trim(text), ':');
  const std::string kind = to_lower(parts[0]);
  if ((kind == "human" || kind == "agent") && parts.size() == 1) return Json{{"kind", kind}};
  if (kind == "engine" && parts.size() <= 2) {
    if (const auto level = parts.size() == 1 ? 5 : parse_integer<int>(parts[1]))
      return Json{{"kind", kind}, {"level", *level}};
  }
  return bad_request(
      fmt::format("{} must be human, agent or engine[:level], not \"{}\".", option, excerpt(text)));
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
