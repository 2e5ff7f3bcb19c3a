#pragma once

#include <optional>
#include <string>

#include "play/shared/seat_access.hpp"

/// What a relay's play tools answer with. A caller who reads only the text gets no data made.
namespace rookery {

struct Turn {
  Boxed<GameView> game;
  Color side;
  bool your_turn;
  bool game_over;
  std::string text;
  Texts legal_san;

  ROOKERY_FIELDS(game, side, your_turn, game_over, text, legal_san)
};

/// How a caller wants to be briefed, where that differs from what they usually get.
struct Briefing {
  std::optional<Detail> detail;
  std::optional<bool> image;

  [[nodiscard]] Detail detail_for(const Call& call) const { return detail.value_or(call.detail); }
  [[nodiscard]] bool has_picture(const Call& call) const {
    return image.value_or(detail_for(call) == Detail::Full);
  }
};

[[nodiscard]] std::string briefing_of(const SeatAccess& access, Briefing style = {});
[[nodiscard]] Turn turn_of(const SeatAccess& access, Briefing style = {});
void attach_picture(Call& call, Scene scene);
/// The board from the caller's side, unless they asked to be brief or to go without.
void attach_board(const SeatAccess& access, Briefing style = {});

/// The game, and for a model `text` with any news of offers.
[[nodiscard]] GameView tell_game(const SeatAccess& access, const std::string& text = {});

/// Waits up to `timeout` for the caller's move or the game's end, or for a seat's holder also for
/// an offer, an answer or a question. A model gets `preface` before the news.
Task<Turn> await_turn(const SeatAccess& access, Milliseconds timeout, Briefing style,
                      std::string preface = {});

}  // namespace rookery
