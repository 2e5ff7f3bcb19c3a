#include "play/game/rated_game.hpp"

#include <fmt/format.h>

#include "human/rating.hpp"

namespace rookery {
namespace {

bool is_a_start(const Position& position) {
  if (!position.is_chess960()) return position.key() == Position().key();
  for (int number = 0; number < 960; ++number) {
    if (position.key() == Position::chess960_start(number).key()) return true;
  }
  return false;
}

}  // namespace

Result<> check_rating(const Seat& seat, Variant variant) {
  if (!seat.rating || seat.kind == PlayerKind::Human) return {};
  if (seat.kind != PlayerKind::Engine)
    return bad_request("Only the engine and a person can have a rating.");
  if (!require_chess(variant))
    return bad_request("A rated opponent plays only chess. Give the engine a level instead.");
  if (seat.rating >= human::kLowestRating && seat.rating <= human::kHighestRating) return {};
  return bad_request(fmt::format("An opponent's rating must be from {} to {}, not {}.",
                                 human::kLowestRating, human::kHighestRating, *seat.rating));
}

bool can_be_rated(const Game& game) {
  return (game.seat(White).is_rated_opponent() || game.seat(Black).is_rated_opponent()) &&
         !game.record().show_eval && is_a_start(game.board().chess()->start());
}

}  // namespace rookery
