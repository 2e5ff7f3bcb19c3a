#include "play/game/game.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "play/game/rated_game.hpp"

namespace rookery {

Texts as_listed(Texts moves, Assistance assistance) {
  for (std::string& move : moves) {
    if (assistance < Assistance::Facts) move.erase(move.find_last_not_of("+#") + 1);
  }
  return moves;
}

Failure withhold_hints(Failure failure, Assistance assistance) {
  if (assistance >= Assistance::Facts) return failure;
  if (!failure.candidates.empty()) {
    failure.message =
        "That could be several moves: name the origin square and any promotion piece.";
  }
  for (Texts* moves : {&failure.candidates, &failure.legal_moves})
    *moves = assistance == Assistance::Legal ? as_listed(std::move(*moves), assistance) : Texts();
  return failure;
}

Result<> require_chess(Variant variant) {
  const Ruleset& ruleset = ruleset_of(variant);
  if (&ruleset == &kChessRules) return {};
  return fail("chess_only",
              fmt::format("This is only for chess, and the game is {}.", ruleset.terms.game));
}

Result<Game> Game::from_record(GameRecord record) {
  auto board = ruleset_of(record.rules.variant).make_board(record.rules);
  if (!board) return fail(board.error());
  for (const MoveRecord& move : record.moves) {
    if (const auto played = (*board)->play(move.uci); !played) {
      return fail("unreadable", "The saved game is damaged. " + played.error().message);
    }
  }
  return Game(std::move(record), std::move(*board));
}

std::optional<Termination> Game::claimable() const {
  return is_over() ? std::nullopt : board_->claimable();
}

std::optional<Assessment> Game::assessment(int ply) const {
  return ply < int(record_.assessments.size()) ? record_.assessments[ply] : std::nullopt;
}

bool Game::has_played(Color side, const MoveRequest& request) const {
  if (!request.expected_ply || *request.expected_ply > plies()) return false;
  const MoveRecord& made = record_.moves[*request.expected_ply - 1];
  const std::unique_ptr<Board> before = board_->clone();
  before->rewind_to(*request.expected_ply - 1);
  const auto meant = before->play(request.move);
  return made.color == side && meant && meant->uci == made.uci;
}

bool Game::shows_evaluation() const {
  return is_over() || record_.show_eval ||
         (seat(White).kind != PlayerKind::Human && seat(Black).kind != PlayerKind::Human);
}

bool Game::is_clock_running() const {
  return record_.rules.time_control && !is_over() && plies() >= 2;
}

Milliseconds Game::time_left(Color side, Milliseconds now) const {
  const int last = plies() - (side == turn() ? 2 : 1);
  const Milliseconds initial = record_.rules.time_control->initial;
  const Milliseconds banked = last < 0 ? initial : record_.moves[last].time_left.value_or(initial);
  if (side != turn() || plies() < 2) return banked;
  const Milliseconds spent = (is_over() ? record_.ended_at : now) - record_.turn_started_at;
  return std::clamp<Milliseconds>(banked - spent, 0, banked);
}

Result<> Game::require_active() const {
  if (is_over())
    return conflict("The game is over. " + describe(*record_.outcome, terms()) +
                    next_game_notice());
  return {};
}

std::string Game::next_game_notice() const {
  const std::string& next = record_.next_game_id;
  if (next.empty()) return "";
  if (!record_.rematch_by) return " It was reset: call join_game for the next game, " + next + ".";
  return fmt::format(" {} offers a rematch: to accept, join the game {}.",
                     title(*record_.rematch_by), next);
}

bool Game::can_sleep() const {
  const bool engine_to_move = seat(turn()).is_automated() && !seat(turn()).external;
  return !is_over() && !can_abort() && !is_clock_running() && !engine_to_move && !record_.fixture;
}

Result<> Game::check_turn(Color side, const MoveRequest& request) const {
  if (auto active = require_active(); !active) return active;
  if (request.expected_ply && *request.expected_ply != plies() + 1) {
    return conflict(fmt::format("Nothing was played: the next ply is {}, not {}.", plies() + 1,
                                *request.expected_ply));
  }
  if (side != turn())
    return conflict(fmt::format("It is not your turn: {} is to move.", title(turn())));
  if (character_count(request.comment) > limits::kCommentCharacters) {
    return bad_request(
        fmt::format("A comment has at most {} characters.", limits::kCommentCharacters));
  }
  if (record_.moves.size() == limits::kGamePlies) {
    return conflict(
        fmt::format("A game has at most {} plies: agree a draw or resign.", limits::kGamePlies));
  }
  return {};
}

Result<> Game::move(Color side, const MoveRequest& request, Milliseconds now) {
  if (auto allowed = check_turn(side, request); !allowed) return allowed;
  MoveRecord move{.color = side,
                  .at = now,
                  .think_time = std::max<Milliseconds>(now - record_.turn_started_at, 0)};
  if (const auto& control = record_.rules.time_control) {
    move.time_left = time_left(side, now) + (is_clock_running() ? control->increment : 0);
  }
  const bool by_agent = seat(side).is_briefed();
  const auto played = board_->play(request.move);
  if (!played)
    return fail(by_agent ? withhold_hints(played.error(), seat(side).assistance) : played.error());
  move.san = played->san;
  move.uci = played->uci;
  move.comment = on_one_line(request.comment);
  if (by_agent) move.assistance = seat(side).assistance;
  if (record_.deliberation.usage.replies > 0) move.usage = record_.deliberation.usage;
  move.model = request.model;
  record_.deliberation = {};

  record_.moves.push_back(std::move(move));
  record_.turn_started_at = now;
  // A move declines a draw only if its player knew of the offer. A person sees it on the screen.
  const std::vector<News>& unheard = record_.unheard[side];
  if (!by_agent || std::count(unheard.begin(), unheard.end(), News::DrawOffered) == 0)
    decline_draw(side);
  decline_takeback(side);
  if (std::exchange(record_.takeback_offer, std::nullopt)) hear(~side, {News::TakebackRequested});
  if (!by_agent) hear_all(side);
  const auto outcome = board_->outcome(record_.rules.draw_rule);
  return outcome ? finish(*outcome, now) : Result<>();
}

Result<> Game::act(Color side, Action action, Milliseconds now) {
  if (auto active = require_active(); !active) return active;
  switch (action) {
    case Action::Resign: return finish({Termination::Resignation, ~side}, now);
    case Action::Abort:
      if (!can_abort())
        return conflict("Both sides have moved, so it is too late to abort. Resign instead.");
      return finish({Termination::Aborted}, now);
    case Action::AcceptDraw:
      if (record_.draw_offer != ~side) return conflict("There is no draw offer to accept.");
      [[fallthrough]];
    case Action::OfferDraw: return offer_draw(side, now);
    case Action::ClaimDraw:
      if (auto chess = require_chess(); !chess) return chess;
      if (const auto draw = claimable()) return finish({*draw}, now);
      return conflict("A draw can be claimed only at threefold repetition or after fifty moves.");
    case Action::Takeback: return ask_takeback(side, now);
    case Action::DeclineDraw: decline_draw(side); break;
    case Action::DeclineTakeback: decline_takeback(side); break;
  }
  return {};
}

Result<> Game::claim_draw_with(Color side, const MoveRequest& request, Milliseconds now) {
  if (auto moved = move(side, request, now); !moved || is_over()) return moved;
  return act(side, Action::ClaimDraw, now);
}

Result<> Game::offer_draw(Color side, Milliseconds now) {
  if (record_.draw_offer == ~side) return finish({Termination::Agreement}, now);
  // An engine answers at once, so its opponent's offer never stands.
  if (seat(~side).kind != PlayerKind::Engine) {
    if (std::exchange(record_.draw_offer, side) != side) tell(~side, News::DrawOffered);
    hear(side, {News::DrawDeclined});
  } else if (!seat(~side).external && board_->engine_accepts_draw(~side)) {
    return finish({Termination::Agreement}, now);
  }
  return {};
}

Result<> Game::ask_takeback(Color side, Milliseconds now) {
  if (record_.takeback_offer == ~side) {
    tell(~side, News::TakebackGranted);
    return take_back_move_of(~side, now);
  }
  if (plies() < (turn() == side ? 2 : 1)) return conflict("You have made no move to take back.");
  if (seat(~side).is_automated()) return take_back_move_of(side, now);
  if (std::exchange(record_.takeback_offer, side) != side) tell(~side, News::TakebackRequested);
  hear(side, {News::TakebackDeclined, News::TakebackGranted});
  return {};
}

void Game::decline_draw(Color side) {
  if (record_.draw_offer != ~side) return;
  record_.draw_offer.reset();
  hear(side, {News::DrawOffered});
  tell(~side, News::DrawDeclined);
}

void Game::decline_takeback(Color side) {
  if (record_.takeback_offer != ~side) return;
  record_.takeback_offer.reset();
  hear(side, {News::TakebackRequested});
  tell(~side, News::TakebackDeclined);
}

void Game::drop_offers() {
  record_.draw_offer = record_.takeback_offer = std::nullopt;
  for (std::vector<News>& unheard : record_.unheard) std::erase_if(unheard, is_offer);
}

void Game::tell(Color side, News news) {
  hear(side, {news});
  record_.unheard[side].push_back(news);
}

void Game::hear(Color side, const std::vector<News>& told) {
  for (const News news : told) std::erase(record_.unheard[side], news);
}

Result<> Game::take_back_move_of(Color side, Milliseconds now) {
  charge_open_request();
  make_casual();
  record_.moves.truncate(record_.moves.size() -
                         std::min<std::size_t>(turn() == side ? 2 : 1, record_.moves.size()));
  board_->rewind_to(record_.moves.size());
  record_.assessments.truncate(record_.moves.size() + 1);
  record_.turn_started_at = now;
  record_.deliberation = {};
  drop_offers();
  return {};
}

Result<> Game::reseat(Color side, Seat seat) {
  // An offer is one player's word to another, and binds no newcomer.
  if (seat.kind != record_.seats[side].kind) {
    if (auto active = require_active(); !active) return active;
    drop_offers();
    record_.moods[side] = {};
  }
  if (auto fits = check_rating(seat, record_.rules.variant); !fits) return fits;
  const Seat old = std::exchange(record_.seats[side], std::move(seat));
  if (old.kind != record_.seats[side].kind || old.rating != record_.seats[side].rating)
    make_casual();
  return {};
}

void Game::show_evaluation(bool show) {
  record_.show_eval = show;
  if (show) make_casual();
}

void Game::make_casual() {
  for (Seat& seat : record_.seats) {
    if (seat.kind == PlayerKind::Human && !is_over()) seat.rating.reset();
  }
}

Result<> Game::call_off(Milliseconds now) {
  return require_active().and_then([&] { return finish({Termination::Aborted}, now); });
}

Result<> Game::give_way_to(const std::string& next_game_id, Color side, Milliseconds now) {
  record_.next_game_id = next_game_id;
  return is_over() ? Result<>() : act(side, can_abort() ? Action::Abort : Action::Resign, now);
}

void Game::offer_rematch(const std::string& next_game_id, Color side) {
  if (std::exchange(record_.next_game_id, next_game_id) != next_game_id) record_.rematch_by = side;
}

void Game::end_rematch_offer() {
  record_.next_game_id.clear();
  record_.rematch_by.reset();
}

void Game::express(Color side, const Mood& mood) {
  record_.moods[side] = {mood.emotion, on_one_line(mood.statement)};
}

void Game::assess(int ply, Assessment assessment) {
  record_.assessments.set(ply, assessment);
}

void Game::charge(const Usage& usage, std::string feedback) {
  constexpr std::size_t kMostFeedback = 10;
  record_.spent[turn()] += usage;
  Deliberation& deliberation = record_.deliberation;
  deliberation.usage += usage;
  if (!feedback.empty()) deliberation.feedback.push_back(std::move(feedback));
  if (deliberation.feedback.size() > kMostFeedback)
    deliberation.feedback.erase(deliberation.feedback.begin());
}

void Game::charge_open_request() {
  if (const auto estimate = std::exchange(record_.open_request, std::nullopt)) charge(*estimate);
}

Result<> Game::forfeit(Color side, Milliseconds now) {
  return require_active().and_then([&] { return finish({Termination::Forfeit, ~side}, now); });
}

Result<> Game::adjudicate(Color winner, Milliseconds now) {
  return require_active().and_then([&] {
    return finish({Termination::Adjudication, winner}, now);
  });
}

Result<> Game::claim(Color side, const std::string& key, std::string_view name) {
  if (auto active = require_active(); !active) return active;
  Seat& seat = record_.seats[side];
  if (seat.is_automated())
    return conflict(fmt::format("{} is played by the table itself.", title(side)));
  if (!seat.is_open()) return conflict(fmt::format("{} is already taken.", title(side)));
  seat.keys = {key};
  if (std::string given = on_one_line(name); !given.empty()) seat.name = std::move(given);
  return {};
}

void Game::share(Color side, const std::string& key) {
  constexpr std::size_t kMostKeys = 6;
  Seat& seat = record_.seats[side];
  if (key.empty() || seat.keys.empty() || seat.opens_to(key)) return;
  if (seat.keys.size() == kMostKeys) seat.keys.erase(seat.keys.begin() + 1);
  seat.keys.push_back(key);
}

Result<> Game::reopen(Color side) {
  if (auto active = require_active(); !active) return active;
  if (seat(side).is_automated())
    return conflict(fmt::format("{} is played by the table itself.", title(side)));
  record_.seats[side].keys.clear();
  return {};
}

Result<> Game::leave(Color side) {
  // Or an agent could step outside the limits of its seat, and come back.
  if (seat(side).kind == PlayerKind::Agent && !is_over() && !can_abort())
    return conflict("Both sides have moved, so it is too late to give the seat back.");
  return reopen(side).map([&] { record_.seats[side].name.clear(); });
}

bool Game::check_flag(Milliseconds now) {
  if (!is_clock_running() || time_left(turn(), now) > 0) return false;
  const Color other = ~turn();
  return bool(finish(
      {Termination::Timeout, board_->can_win(other) ? std::optional(other) : std::nullopt}, now));
}

void Game::resume(Milliseconds idle_since, Milliseconds now) {
  if (!is_clock_running()) return;
  record_.turn_started_at +=
      std::max<Milliseconds>(now - std::max(idle_since, record_.turn_started_at), 0);
}

void Game::stamp(Milliseconds updated_at) {
  ++record_.revision;
  record_.updated_at = updated_at;
}

Result<> Game::finish(Outcome outcome, Milliseconds now) {
  charge_open_request();
  record_.outcome = outcome;
  record_.ended_at = now;
  drop_offers();
  record_.unheard = {};
  return {};
}

}  // namespace rookery
