#include "arena/views.hpp"

#include <cmath>

namespace rookery {
namespace {

QualityView quality_view(const MoveQuality& quality) {
  return {quality.accuracy(), quality.accuracy_margin(), quality.blunder_rate(),
          quality.blunder_margin(), quality.moves()};
}

/// An address may be of the operator's own network.
PlayerSetup setup_for(const Principal& who, const ArenaPlan& plan, std::size_t entrant) {
  PlayerSetup setup = entrant < plan.setups.size() ? plan.setups[entrant] : PlayerSetup();
  if (!may(who, Act::RunArenas)) setup.endpoint = setup.key_variable = std::nullopt;
  return setup;
}

std::string solution_of(const ArenaPlan::Opening& opening) {
  const std::unique_ptr<Board> board = *kChessRules.make_board({opening.variant, opening.fen});
  for (const std::string& move : opening.moves) (void)board->play(move);
  return board->play(opening.puzzle->solution).value_or(PlayedMove()).san;
}

EndedGame ended_game(const Arena& arena, std::size_t game, const Tournament::Entry& entry) {
  const ArenaPlan& plan = arena.plan();
  const auto name = [&](Color side) {
    return entry.players[side] == Tournament::kPuzzle ? "Puzzle"
                                                      : plan.entrants[entry.players[side]].name;
  };
  const auto accuracies = arena.reviews().accuracies_in(game);
  EndedGame ended{int(game) + 1,
                  plan.id_of_game(game),
                  name(White),
                  name(Black),
                  std::string(result_of(entry.outcome)),
                  describe(*entry.outcome, ruleset_of(plan.variant()).terms),
                  entry.outcome->termination,
                  entry.plies,
                  {accuracies[White], accuracies[Black]}};
  const ArenaPlan::Opening& opening = arena.tournament().opening_of(game);
  if (opening.puzzle && entry.has_result()) {
    ended.solution = solution_of(opening);
    ended.is_solved = entry.outcome->winner == opening.puzzle->solver;
  }
  return ended;
}

StandingView standing_view(const Standing& standing) {
  const PlayerQuality& quality = standing.quality;
  ByPhase<QualityView> by_phase;
  for (const Phase phase : kPhases) by_phase[phase] = quality_view(quality.by_phase[phase]);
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
          standing.effort.usage,
          quality_view(quality.overall),
          by_phase,
          quality.claims_checked,
          quality.claims_false};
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
  const ArenaPlan& plan = arena.plan();
  ArenaView view{summary_for(who, arena),
                 0,
                 arena.reviews().waiting(),
                 arena.tournament().is_anchored(),
                 describe_scale(arena.tournament()),
                 ArenaConditions{plan.versions, arena.reviews().judge(), int(plan.openings.size()),
                                 plan.time_control, plan.game_token_cap}};
  for (const auto& [game, entry] : arena.tournament().entries())
    view.games_aborted += int(entry.outcome == Outcome{Termination::Aborted});
  const std::vector<Standing> standings = standings_of(arena);
  for (const Standing& standing : standings) {
    StandingView& row = view.standings.emplace_back(standing_view(standing));
    row.setup = setup_for(who, plan, standing.entrant);
    for (const Standing& other : standings) row.against.push_back(standing.against[other.entrant]);
  }
  for (const GameState& game : arena.live_games())
    view.live_games.push_back(summary_of(GameHeader::of(*game)));
  return view;
}

std::vector<Standing> standings_of(const Arena& arena) {
  return standings_of(arena.tournament(), arena.reviews().players());
}

std::vector<EndedGame> ended_games(const Arena& arena, std::size_t offset, std::size_t limit) {
  std::vector<EndedGame> games;
  std::size_t seen = 0;
  for (const auto& [game, entry] : arena.tournament().entries()) {
    if (games.size() == limit) break;
    if (entry.outcome && ++seen > offset) games.push_back(ended_game(arena, game, entry));
  }
  return games;
}

}  // namespace rookery
