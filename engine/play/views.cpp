#include "play/views.hpp"

#include "review/evaluation.hpp"

namespace rookery {
namespace {

SeatView seat_view(const LiveGame& live, Color side, Sight sight) {
  const Game& game = live.game();
  const Seat& seat = game.seat(side);
  const Presence& presence = live.presence(side);
  SeatView view{.kind = seat.kind,
                .name = seat.display_name(),
                .assistance = seat.assistance,
                .claimed = !seat.is_open(),
                .thinking = presence.thinking,
                .waiting = presence.waits > 0,
                .last_seen_at = presence.last_seen_at,
                .error = live.problem(side, sight.problems),
                .mood = game.mood(side),
                .news = game.unheard(side)};
  if (const auto& external = seat.external) {
    view.provider = external->provider;
    view.model = external->model;
    view.effort = external->effort;
  } else if (seat.kind == PlayerKind::Engine && !seat.rating) {
    view.level = seat.level;
  }
  view.rating = seat.rating;
  view.instant = seat.is_instant;
  if (seat.kind == PlayerKind::Llm) view.usage = game.record().spent[side];
  if (sight.invitations) view.invitation = live.invitation(side);
  return view;
}

std::optional<ClockView> clock_view(const LiveGame& live) {
  const Game& game = live.game();
  const auto& control = game.record().rules.time_control;
  if (!control) return std::nullopt;
  const bool is_stopped = live.clock_stopped_at().has_value();
  const Milliseconds since = live.clock_stopped_at().value_or(game.record().turn_started_at);
  return ClockView{
      *control, BySide<Milliseconds>{game.time_left(White, since), game.time_left(Black, since)},
      game.is_clock_running() && !is_stopped ? std::optional(game.turn()) : std::nullopt, since,
      is_stopped};
}

std::optional<AssessmentView> assessment_view(const Game& game, int ply, Sight sight) {
  constexpr int kMateInZero = 10'000;
  constexpr int kLargestLead = 9900;
  const std::optional<Assessment> assessment = game.assessment(ply);
  if (!assessment || !sight.evaluations) return std::nullopt;
  const Score score = assessment->for_white;
  const Evaluation evaluation(score, White);
  const std::optional<int> mate = evaluation.mate_in();
  const int lead = mate ? kMateInZero - std::abs(*mate) : std::min(std::abs(score), kLargestLead);
  return AssessmentView{score < 0 ? -lead : lead, mate, assessment->depth, evaluation.display(),
                        winning_chances(score)};
}

/// Only an error's, and only once the positions on both sides of the move have been assessed.
std::optional<Classification> error_at(const Game& game, int ply, Color mover, Sight sight) {
  const std::optional<Assessment> before = game.assessment(ply - 1);
  const std::optional<Assessment> after = game.assessment(ply);
  if (!before || !after || !sight.evaluations) return std::nullopt;
  const Judgement judgement = judge(Evaluation(before->for_white, White).for_side(mover),
                                    Evaluation(after->for_white, White).for_side(mover));
  return judgement.is_bad() ? std::optional(judgement.classification) : std::nullopt;
}

MoveFacts move_facts(const Game& game, int ply, Sight sight) {
  const MoveRecord& move = game.record().moves[ply - 1];
  return {ply,
          move.san,
          move.uci,
          move.color,
          move.at,
          move.think_time,
          move.comment,
          move.usage,
          move.model,
          assessment_view(game, ply, sight),
          error_at(game, ply, move.color, sight)};
}

bool shows_moves(const Game& game, Sight sight) {
  return !game.is_over() && sight.assistance >= Assistance::Legal;
}

GameOutline outline_of(const GameRecord& record, std::string fen, Color turn) {
  const auto& outcome = record.outcome;
  const Terms& terms = ruleset_of(record.rules.variant).terms;
  return {record.id,
          record.created_at,
          record.updated_at,
          record.rules.variant,
          outcome ? GameStatus::Finished : GameStatus::Active,
          std::string(result_of(outcome)),
          outcome ? std::optional(describe(*outcome, terms)) : std::nullopt,
          std::move(fen),
          turn};
}

GameFacts game_facts(const LiveGame& live, Sight sight) {
  const Game& game = live.game();
  const GameRecord& record = game.record();
  GameFacts facts{
      .outline = outline_of(record, game.board().fen(), game.turn()),
      .start_fen = record.rules.start_fen,
      .draw_rule = record.rules.draw_rule,
      .show_eval = record.show_eval,
      .eval_visible = game.shows_evaluation() && game.require_chess(),
      .seats = BySide<SeatView>{seat_view(live, White, sight), seat_view(live, Black, sight)},
      .clock = clock_view(live),
      .draw_offer = record.draw_offer,
      .takeback_offer = record.takeback_offer,
      .claimable = game.claimable(),
      .can_abort = game.can_abort(),
      .token_cap = live.token_cap(),
      .next_game_id = record.next_game_id,
      .rematch_by = record.rematch_by,
      .start_eval = assessment_view(game, 0, sight),
      .board = game.board().status(shows_moves(game, sight))};
  if (record.outcome) facts.termination = record.outcome->termination;
  if (const auto& fixture = record.fixture)
    facts.arena = ArenaRound{fixture->arena_id, fixture->arena_name, fixture->round};
  return facts;
}

bool is_holder(const Seat& seat, const Principal& who) {
  return seat.opens_to(who.token_key) || seat.opens_to(who.identity_key);
}

}  // namespace

Ties ties_to(const GameRecord& record, const Principal& who) {
  Ties ties = Ties::to_owner(who, record.owner);
  ties.holds_seat = is_holder(record.seats[White], who) || is_holder(record.seats[Black], who);
  return ties;
}

Sight sight_of(const Game& game, const Principal& who) {
  Assistance least = Assistance::Engine;
  for (const Seat& seat : game.record().seats) {
    if (!game.is_over() && is_holder(seat, who)) least = std::min(least, seat.assistance);
  }
  return sight_of(who, ties_to(game.record(), who), least, game.shows_evaluation());
}

GameView view_of(const LiveGame& live, Sight sight) {
  GameView view{game_facts(live, sight)};
  for (std::string& fen : live.game().board().fens())
    view.moves.push_back(
        {move_facts(live.game(), int(view.moves.size()) + 1, sight), std::move(fen)});
  return view;
}

GameSnapshot snapshot_of(const LiveGame& live, Sight sight) {
  const Game& game = live.game();
  BoardFrames frames = game.board().frames(shows_moves(game, sight));
  GameSnapshot snapshot{game_facts(live, sight),
                        std::move(frames.start),
                        {},
                        std::move(frames.choices),
                        std::move(frames.premoves)};
  for (MoveFrame& frame : frames.moves)
    snapshot.moves.push_back(
        {move_facts(game, int(snapshot.moves.size()) + 1, sight), std::move(frame)});
  return snapshot;
}

GameSummary summary_of(const GameHeader& header, std::string_view identity_key) {
  const ByColor<Seat>& seats = header.record.seats;
  GameSummary summary{outline_of(header.record, header.fen, header.turn),
                      seats[White].display_name(),
                      seats[Black].display_name(),
                      seats[White].kind,
                      seats[Black].kind,
                      header.plies};
  if (!identity_key.empty()) summary.held.emplace();
  for (const Color side : kColors) {
    if (!header.record.outcome && seats[side].is_open()) summary.open_seats.push_back(side);
    if (seats[side].opens_to(identity_key)) summary.held->yours.push_back(side);
  }
  return summary;
}

}  // namespace rookery
