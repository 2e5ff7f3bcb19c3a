#include "review/job.hpp"

#include <cmath>

#include <fmt/core.h>

#include "base/json.hpp"
#include "base/text.hpp"
#include "notation/pgn_reader.hpp"
#include "notation/pgn_writer.hpp"
#include "review/archive.hpp"
#include "review/player_report.hpp"

namespace rookery {
namespace {

constexpr std::size_t kMostSkipsNamed = 20;

Failure nothing_to_review(const JobOrder& order, std::size_t games, const Selection& selection) {
  if (!selection.skipped.empty()) return {"bad_request", selection.skipped[0]};
  if (games == 0) return {"bad_request", std::string(kNoGameFound)};
  if (std::size_t(order.game) > games)
    return {"bad_request", fmt::format("There is no game {}: the PGN has {}.", order.game, games)};
  return {"bad_request",
          fmt::format("No game names \"{}\" as White or Black.", excerpt(order.player))};
}

}  // namespace

std::string JobOrder::to_stored() const {
  Json stored = {{"format", kArchiveFormat},
                 {"profile", name_of(profile)},
                 {"analyst", name_of(analyst)},
                 {"reproducible", is_reproducible},
                 {"player", player},
                 {"game", game},
                 {"pgn", pgn}};
  if (!numbers.empty()) {
    stored["numbers"] = numbers;
    stored["skipped"] = skipped;
  }
  return to_text(stored);
}

std::optional<JobOrder> JobOrder::from_stored(const Json& stored) try {
  const auto profile = from_name<Profile>(stored.at("profile").get<std::string>());
  const auto analyst = from_name<AnalystKind>(stored.at("analyst").get<std::string>());
  if (!profile || !analyst) return std::nullopt;
  JobOrder order{stored.at("pgn"),    *profile,         *analyst, stored.at("reproducible"),
                 stored.at("player"), stored.at("game")};
  if (!stored.contains("numbers")) return order;
  for (const Json& number : stored.at("numbers")) order.numbers.push_back(number);
  for (const Json& sentence : stored.at("skipped")) order.skipped.push_back(sentence);
  return order;
} catch (const Json::exception& /*error*/) {
  return std::nullopt;
}

Result<Selection> select_games(const JobOrder& order) {
  Selection selection{.skipped = order.skipped};
  PlayerCount players;
  std::size_t number = 0;
  std::size_t wanted = 0;
  std::size_t broken = 0;
  const Result<> read = read_pgn_document(order.pgn, [&](PgnGame game) {
    ++number;
    if (order.game != 0 && std::size_t(order.game) != number) return;
    if (!order.player.empty() && !side_of_player(game, order.player)) return;
    if (game.error && ++broken <= kMostSkipsNamed) {
      selection.skipped.push_back(
          fmt::format("Game {} cannot be read. {}", number, describe(*game.error)));
    }
    if (game.error || ++wanted > kMostGamesInAJob) return;
    players.add(game);
    const bool is_renumbered = number <= order.numbers.size();
    selection.games.push_back(
        {is_renumbered ? order.numbers[number - 1] : number, std::move(game)});
  });
  if (!read) return fail(read.error());
  if (wanted == 0) return fail(nothing_to_review(order, number, selection));
  if (wanted > kMostGamesInAJob) {
    return bad_request(fmt::format(
        "A review takes at most {} games, not {}. Name a player or a game, or use rookery review.",
        kMostGamesInAJob, wanted));
  }
  if (broken > kMostSkipsNamed)
    selection.skipped.push_back(fmt::format("{} more cannot be read.", broken - kMostSkipsNamed));
  if (wanted > 1 || (!order.player.empty() && order.game == 0))
    selection.player = order.player.empty() ? players.most_frequent() : order.player;
  return selection;
}

JobOrder narrowed(JobOrder order, const Selection& selection) {
  if (order.game == 0 && order.player.empty()) return order;
  order.pgn.clear();
  for (const Selection::Entry& entry : selection.games) {
    order.pgn += write_pgn(entry.game) + '\n';
    order.numbers.push_back(entry.number);
  }
  order.game = std::min(order.game, 1);
  order.skipped = selection.skipped;
  return order;
}

Json JobStatus::to_json() const {
  Json json = {{"jobId", id},
               {"state", name_of(state)},
               {"progress", std::round(1000 * progress) / 1000},
               {"gameCount", games},
               {"gamesDone", games_done},
               {"searches", searches},
               {"reused", reused}};
  if (!problem.empty()) json["problem"] = problem;
  return json;
}

std::optional<JobStatus> JobStatus::from_json(const Json& json) try {
  const auto state = from_name<JobState>(json.at("state").get<std::string>());
  if (!state) return std::nullopt;
  return JobStatus{json.at("jobId"),     *state,
                   json.at("gameCount"), json.at("gamesDone"),
                   json.at("searches"),  json.at("reused"),
                   json.at("progress"),  json.value("problem", "")};
} catch (const Json::exception& /*error*/) {
  return std::nullopt;
}

}  // namespace rookery
