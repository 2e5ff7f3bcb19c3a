#include "play/shared/turn.hpp"

#include <fmt/format.h>

#include "async/concurrency.hpp"
#include "base/json.hpp"
#include "picture/drawing.hpp"
#include "play/game/briefing.hpp"

namespace rookery {
namespace {

/// A line for each answer to the caller's offers that they have not been told.
std::string answers_for(const SeatAccess& access) {
  std::string text;
  for (const std::string& line : answer_lines(access.game(), *access.side)) text += line + "\n";
  return text;
}

std::string still_waiting(const SeatAccess& access) {
  const Game& game = access.game();
  const Color other = ~*access.side;
  const auto problem = access.live->problem(other, access.sight().problems);
  return fmt::format("{}Still waiting for {} to {}.{}{} Call wait_for_turn again.",
                     answers_for(access), game.title(other),
                     game.seat(other).is_open() ? "join" : "move", offer_advice(game, *access.side),
                     problem ? " Tell your user that it has stopped: " + in_quotes(*problem) : "");
}

/// What follows an answer in text: the person's open question, and at the end how to get a review.
std::string postscript(const SeatAccess& access) {
  const Game& game = access.game();
  std::string text;
  if (game.is_over() && game.plies() > 1 && game.require_chess()) {
    text = access.call.can_review
               ? fmt::format("\nFor a review, call review_game with game_id {}.", access.game_id())
               : "\nThis game can be reviewed: review_game is in the tool set analysis, which your "
                 "user can add with ?tools=play,analysis or --tools play,analysis.";
  }
  if (!access.is_seated()) return text;
  const auto question = access.call.hear_question(seat_topic(access.game_id(), *access.side));
  return question ? text + "\n\n" + question->as_text() : text;
}

void tell_turn(const SeatAccess& access, Briefing style, const std::string& preface) {
  const Game& game = access.game();
  if (!game.is_over() && !game.is_turn_of(*access.side)) {
    access.call.text = preface + still_waiting(access);
    return;
  }
  // A brief briefing opens with the result by itself.
  const bool announces_end = game.is_over() && style.detail_for(access.call) == Detail::Full;
  access.call.text =
      preface + (announces_end ? game_over_line(game) + "\n\n" : "") + briefing_of(access, style);
  attach_board(access, style);
}

}  // namespace

std::string briefing_of(const SeatAccess& access, Briefing style) {
  return briefing(access.game(), access.side, access.sight().assistance,
                  style.detail_for(access.call), access.live->clock_time());
}

Turn turn_of(const SeatAccess& access, Briefing style) {
  if (access.call.reads_text) return {};
  const Game& game = access.game();
  const Color side = access.side.value_or(White);
  const Sight sight = access.sight();
  const bool lists_moves = game.is_turn_of(side) && sight.assistance >= Assistance::Legal;
  return {view_of(*access.live, sight),
          side,
          game.is_turn_of(side),
          game.is_over(),
          briefing_of(access, style),
          lists_moves ? as_listed(game.board().legal_moves(), sight.assistance) : Texts()};
}

void attach_picture(Call& call, Scene scene) {
  call.picture.draw = [scene](int size) { return draw_png(scene, size); };
}

void attach_board(const SeatAccess& access, Briefing style) {
  if (style.has_picture(access.call))
    attach_picture(access.call, access.game().board().scene(access.side.value_or(White)));
}

GameView tell_game(const SeatAccess& access, const std::string& text) {
  Call& call = access.call;
  call.text = answers_for(access) + text + offer_advice(access.game(), *access.side);
  call.text += postscript(access);
  GameView view = call.reads_text ? GameView() : view_of(*access.live, access.sight());
  access.mark_news_heard();
  return view;
}

Task<Turn> await_turn(const SeatAccess& access, Milliseconds timeout, Briefing style,
                      std::string preface) {
  const Color side = *access.side;
  const bool is_seated = access.is_seated();
  if (is_seated) access.live->mark_asking_for_turns(side);
  // A player who has asked for a takeback waits for the answer, even on their own move.
  const auto has_news = [&] {
    const Game& game = access.game();
    if (game.is_over() || (is_seated && !game.unheard(side).empty())) return true;
    return game.is_turn_of(side) && !(is_seated && game.record().takeback_offer == side);
  };
  if (timeout > 0 && !has_news()) {
    const Pending shows_wait = is_seated ? access.live->mark_waiting(side) : Pending();
    Task<> news = access.live->changed().until(has_news, access.call.host.clock, timeout);
    if (is_seated && access.call.takes_questions) {
      co_await beats(std::move(news), access.call.new_question(seat_topic(access.game_id(), side)));
    } else {
      co_await std::move(news);
    }
  }
  if (access.is_seated()) access.live->mark_seen(side);
  if (access.call.reads_text) {
    tell_turn(access, style, preface);
    access.call.text += postscript(access);
  }
  access.mark_news_heard();
  co_return turn_of(access, style);
}

}  // namespace rookery
