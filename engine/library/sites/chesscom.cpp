// Games from Chess.com's Published-Data API, which has them by player and month.

#include <algorithm>

#include <fmt/format.h>

#include "base/calendar.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "fields/json_fields.hpp"
#include "library/sites/site_import.hpp"

namespace rookery {
namespace {

constexpr ChessSite kChessCom = ChessSite::ChessCom;

struct Month {
  int year;
  int month;

  [[nodiscard]] std::string text() const { return fmt::format("{}/{:02}", year, month); }
  /// The site's data may be half a day old, and its months need not end at midnight in UTC.
  [[nodiscard]] bool is_complete(Milliseconds now) const {
    return day_of(now) >= day_from(year, month + 1, 3);
  }
  auto operator<=>(const Month&) const = default;
};

struct MonthAddresses {
  Texts archives;

  void list(Fields& fields) { fields("archives", archives, rule::kRequired); }
};

struct MonthOfGames {
  struct Game {
    std::string url;
    std::string pgn;

    ROOKERY_FIELDS(url, pgn)
  };

  std::vector<Game> games;

  void list(Fields& fields) { fields("games", games, rule::kRequired); }
};

template <class Content>
Task<Content> ask_about(const SiteImport& import, const std::string& player, std::string part) {
  SiteAnswer answer = co_await import.client.get(
      kChessCom, fmt::format("/pub/player/{}/games/{}", to_lower(player), part),
      "the player " + in_quotes(player));
  if (answer.is_cut_off) co_return lost_connection(kChessCom);
  Result<Content> content = co_await offload(
      import.host.pool, [body = std::move(answer.body)] { return from_json_text<Content>(body); });
  if (!content)
    co_return fail("unavailable", "Chess.com's answer cannot be read. Try again later.");
  co_return std::move(*content);
}

/// The newest first. Only the numbers are taken from each address, which is never followed.
Task<std::vector<Month>> months_of(const SiteImport& import, const std::string& player) {
  const auto listed = co_await ask_about<MonthAddresses>(import, player, "archives");
  std::set<Month, std::greater<>> months;
  for (const std::string& address : listed.archives) {
    const std::vector<std::string_view> parts = split(address, '/');
    const auto month = parse_integer<std::uint8_t>(parts.back());
    const auto year =
        parts.size() > 1 ? parse_integer<std::int16_t>(parts.end()[-2]) : std::nullopt;
    if (year && month) months.insert({*year, *month});
  }
  co_return {months.begin(), months.end()};
}

}  // namespace

Task<> SiteImport::sync_chesscom(SiteAccount account) {
  const IfDeleted if_deleted = rule_for(account);
  const std::vector<Month> months = co_await months_of(*this, account.name);
  co_await store(account);
  for (const Month month : months) {
    if (std::count(account.months.begin(), account.months.end(), month.text()) > 0) continue;
    const bool is_complete = month.is_complete(host.clock.now());
    const auto listed = co_await ask_about<MonthOfGames>(*this, account.name, month.text());
    std::string pgn;
    for (const MonthOfGames::Game& game : listed.games) {
      (pgn += game.pgn) += "\n\n";
      if (game.pgn.empty())
        on_page({.rejected = 1, .problems = {excerpt(game.url) + " has no PGN."}}, "");
    }
    co_await store(co_await read(std::move(pgn)), if_deleted);
    if (!is_complete) continue;
    account.months.push_back(month.text());
    co_await store(account);
  }
}

Task<> SiteImport::fetch_from_chesscom(SiteLink link, Texts players) {
  if (players.empty()) {
    co_await bad_request(
        "Chess.com gives out a game only by its player. Give the user name of one of the two as "
        "player.");
  }
  for (const std::string& player : players) {
    const std::vector<Month> months = co_await months_of(*this, player);
    for (const Month month : months) {
      const auto listed = co_await ask_about<MonthOfGames>(*this, player, month.text());
      for (const MonthOfGames::Game& game : listed.games) {
        const auto address = SiteLink::read(game.url);
        if (address && address->text() == link.text())
          co_return co_await store(co_await read(game.pgn), IfDeleted::Restore);
      }
    }
  }
  co_await fail("not_found", fmt::format("That game is not among those of {}. Chess.com lists a "
                                         "game up to 12 hours after its end.",
                                         join(players, " or ")));
}

}  // namespace rookery
