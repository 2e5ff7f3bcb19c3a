#include "arena/views.hpp"

#include <cmath>

namespace rookery {
namespace {

StandingView standing_view(const Standing& standing) {
  const auto rounded = [](double rating) {
    return std::isfinite(rating) ? std::optional(std::lround(rating)) : std::nullopt;
  };
  const auto [elo, low, high] = standing.rating.value_or(EloEstimate{NAN, NAN, NAN});
  return {standing.name,
          rounded(elo),
          rounded(low),
          rounded(high),
          standing.is_anchor(),
          standing.tally,
          standing.forfeits,
          standing.wins_by_forfeit,
          standing.tokens_per_game(),
          standing.seconds_per_move(),
          standing.effort.moves_by_others,
          standing.effort.usage};
}

}  // namespace

void list_fields(Fields& fields, Scoreline& score) {
  fields("wins", score.wins);
  fields("draws", score.draws);
  fields("losses", score.losses);
}

ArenaSummary summary_for(const Principal& who, const Arena& arena) {
  const ArenaPlan& plan = arena.plan();
  const bool is_finished = arena.status() == Arena::Status::Finished;
  return {plan.id,
          plan.name,
          plan.format,
          plan.variant(),
          plan.created_at,
          arena.status(),
          arena.problem(may(who, Act::ReadProblems)),
          arena.games_ended(),
          is_finished ? arena.games_ended() : arena.tournament().length(),
          arena.tokens_spent(),
          plan.cap_in_force()};
}

ArenaView view_for(const Principal& who, const Arena& arena) {
  ArenaView view{summary_for(who, arena), 0, arena.tournament().is_anchored()};
  for (const auto& [game, entry] : arena.tournament().entries())
    view.games_aborted += int(entry.outcome == Outcome{Termination::Aborted});
  const std::vector<Standing> standings = standings_of(arena.plan(), arena.tournament());
  for (const Standing& standing : standings) {
    StandingView& row = view.standings.emplace_back(standing_view(standing));
    for (const Standing& other : standings) row.against.push_back(standing.against[other.entrant]);
  }
  for (const GameState& game : arena.live_games())
    view.live_games.push_back(summary_of(GameHeader::of(*game)));
  return view;
}

}  // namespace rookery
