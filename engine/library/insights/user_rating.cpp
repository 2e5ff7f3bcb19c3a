#include "library/insights/user_rating.hpp"

#include <cmath>

#include "base/calendar.hpp"
#include "human/glicko.hpp"

namespace rookery {
namespace {

/// A rated opponent's strength never changes, but it is only near its rating.
constexpr double kOpponentDeviation = 60;
constexpr int kLowestUserRating = 100;

/// Chess.com's ratings run about 400 below Lichess's for a beginner, and meet them at 2300.
int on_lichess_scale(int rating, std::optional<ChessSite> site) {
  constexpr int kMeetingPoint = 2300;
  return rating + (site == ChessSite::ChessCom ? std::max(kMeetingPoint - rating, 0) * 3 / 10 : 0);
}

/// From the latest game that gives the user a rating, and a slow one if there is such.
std::optional<int> guess_from(const Collection& games, const std::vector<SharedEntry>& latest) {
  for (const Speed fastest : {Speed::Rapid, Speed::Bullet}) {
    for (const SharedEntry& game : latest) {
      const int rating = game->details.ratings[*games.side_in(*game)];
      if (rating > 0 && game->details.speed.value_or(Speed::Bullet) >= fastest)
        return on_lichess_scale(rating, game->site);
    }
  }
  return std::nullopt;
}

double days_between(Milliseconds earlier, Milliseconds later) {
  return double(later - earlier) / kDayLength;
}

}  // namespace

UserRating UserRating::of(const Collection& games, Milliseconds now) {
  const std::vector<SharedEntry> latest = games.latest(KeyRange::kAll);
  UserRating user{.deviation = int(human::Glicko::kFirstDeviation)};
  std::optional<human::Glicko> glicko;
  for (const SharedEntry& entry : std::vector(latest.rbegin(), latest.rend())) {
    const GameDetails& game = entry->details;
    const Color side = *games.side_in(*entry);
    // The table gives the person an Elo tag only in a game that counts.
    const auto [own, opponent] = std::pair(game.ratings[side], game.ratings[~side]);
    if (!game.was_played_here() || own == 0 || opponent == 0 || game.result == "*") continue;
    const double score = game.result == "1/2-1/2" ? 0.5 : (game.result == "1-0") == (side == White);
    const human::Glicko before =
        glicko ? glicko->after_pause(days_between(user.history.back().played_at, game.played_at))
               : human::Glicko{double(own)};
    glicko = before.after_game({double(opponent), kOpponentDeviation}, score);
    glicko->rating = std::max<double>(glicko->rating, kLowestUserRating);
    user.history.push_back({entry->id, game.played_at, opponent, score,
                            int(std::lround(glicko->rating)), int(std::lround(glicko->deviation))});
  }
  user.rating = glicko ? user.history.back().rating : guess_from(games, latest);
  if (glicko)
    user.deviation = int(std::lround(
        glicko->after_pause(days_between(user.history.back().played_at, now)).deviation));
  return user;
}

}  // namespace rookery
