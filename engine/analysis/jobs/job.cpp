#include "analysis/jobs/job.hpp"

#include <cmath>

#include <fmt/format.h>

#include "base/text.hpp"
#include "notation/pgn_reader.hpp"
#include "notation/pgn_writer.hpp"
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

void JobOrder::list(Fields& fields) {
  fields("profile", profile);
  fields("analyst", analyst);
  fields("player", player);
  fields("game", game);
  fields("pgn", pgn, rule::kRequired);
  fields("numbers", numbers, rule::kIfAny);
  fields("skipped", skipped, rule::kIfAny);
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

void JobStatus::set_progress(double fraction) {
  progress = std::round(1000 * (double(games_done) + fraction) / double(games)) / 1000;
}

void JobStatus::list(Fields& fields) {
  fields("jobId", id, rule::kRequired);
  fields("state", state, rule::kRequired);
  fields("progress", progress);
  fields("gameCount", games);
  fields("gamesDone", games_done);
  fields("searches", searches);
  fields("reused", reused);
  fields("problem", problem, rule::kIfAny);
}

}  // namespace rookery
