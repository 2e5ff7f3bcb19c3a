#include "insight/commentary/mate_prover.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "rules/legal_moves.hpp"

namespace rookery::commentary {

Finding MateProver::mates(const Position& position, Color side, int moves) {
  constexpr int kLongestMate = 3;
  for (int length = 1; length <= std::min(moves, kLongestMate); ++length) {
    if (position.turn() == side ? mates_within(position, length)
                                : is_mated_within(position, length))
      return {Truth::True, fmt::format("{} mates in {}.", title_of(side), length)};
  }
  if (moves > kLongestMate || positions_left_ <= 0) return {};
  return {Truth::False, fmt::format("{} has no mate in {}.", title_of(side), moves)};
}

bool MateProver::mates_within(const Position& position, int moves) {
  if (moves == 0 || positions_left_ <= 0) return false;
  const MoveList choices = legal_moves(position);
  positions_left_ -= choices.size();
  return std::any_of(choices.begin(), choices.end(),
                     [&](Move move) { return is_mated_within(position.after(move), moves - 1); });
}

bool MateProver::is_mated_within(const Position& position, int moves) {
  if (moves == 0) return is_checkmate(position);
  const MoveList replies = legal_moves(position);
  if (replies.empty()) return position.in_check();
  return std::all_of(replies.begin(), replies.end(),
                     [&](Move reply) { return mates_within(position.after(reply), moves); });
}

}  // namespace rookery::commentary
