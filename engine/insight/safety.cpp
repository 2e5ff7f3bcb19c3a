#include "insight/safety.hpp"

#include <algorithm>
#include <optional>

#include "base/short_sort.hpp"
#include "insight/exchange.hpp"
#include "notation/move_writer.hpp"
#include "rules/legal_moves.hpp"

namespace rookery {
namespace {

std::optional<Danger> danger_to(const Position& attacker_to_move, Square square) {
  const Position& position = attacker_to_move;
  Danger danger{.square = square, .attackers = {}};
  const int value = kPawnUnits[position.at(square).role()];
  for (const Move capture : captures_of(position, square)) {
    const Role attacker = position.at(capture.from()).role();
    danger.attackers.push_back(capture.from());
    danger.loss = std::max(danger.loss, tactical_gain(position, capture));
    danger.undefended =
        danger.undefended || captures_of(position.after(capture), capture.to()).empty();
    danger.attacked_by_cheaper =
        danger.attacked_by_cheaper || (attacker != King && kPawnUnits[attacker] < value);
  }
  if (danger.loss <= 0) return std::nullopt;
  return danger;
}

/// The pieces of `by` that bear on `square`, less those that a pin to their king holds elsewhere.
SquareSet free_attackers(const Position& position, Square square, Color by, SquareSet occupied) {
  const Square king = position.king(by);
  SquareSet found = position.attackers(square, by, occupied);
  for (const Square pinned : found& position.pinned(by)) {
    if (step_towards(king, pinned) != step_towards(king, square)) found ^= SquareSet::of(pinned);
  }
  return found;
}

bool has_free_defender(const Position& position, Square square) {
  return bool(free_attackers(position, square, position.at(square).color(), position.occupied()));
}

/// What `by` can win on `square`, where `prize` stands, by counting attackers instead of moving.
int counted_gain(const Position& position, Square square, Color by, Role prize,
                 SquareSet occupied) {
  const SquareSet attackers = free_attackers(position, square, by, occupied);
  for (const Role role : kRoles) {
    if (!(attackers & position.pieces(role))) continue;
    const SquareSet then = occupied - SquareSet::of((attackers & position.pieces(role)).first());
    if (role == King) return position.attackers(square, ~by, then) ? 0 : kPawnUnits[prize];
    return std::max(0, kPawnUnits[prize] - counted_gain(position, square, ~by, role, then));
  }
  return 0;
}

/// A side in check cannot pass, so no captures can be played out, and they are counted instead. An
/// attack on the king and on another piece at once is just when a player needs the warning.
std::optional<Danger> danger_in_check(const Position& position, Square square) {
  const Color enemy = ~position.turn();
  const Role prize = position.at(square).role();
  Danger danger{.square = square,
                .attackers = {},
                .loss = counted_gain(position, square, enemy, prize, position.occupied()),
                .undefended = !has_free_defender(position, square)};
  if (danger.loss == 0) return std::nullopt;
  const SquareSet attackers = free_attackers(position, square, enemy, position.occupied());
  for (const Role role : kRoles) {
    for (const Square from : attackers& position.pieces(role)) {
      danger.attackers.push_back(from);
      danger.attacked_by_cheaper =
          danger.attacked_by_cheaper || (role != King && kPawnUnits[role] < kPawnUnits[prize]);
    }
  }
  return danger;
}

/// The pieces that the one on `forker` would gladly take, and the king.
SquareSet fork_targets(const Position& position, Square forker) {
  const SquareSet victims = position.pieces(position.turn()) - position.pieces(Pawn);
  SquareSet targets;
  for (const Square target : reach(position, forker) & victims) {
    if (worth(position, target) > worth(position, forker) || !is_defended(position, target))
      targets |= SquareSet::of(target);
  }
  return targets;
}

bool escapes_fork(const Position& forked, Move reply, Square forker, SquareSet targets) {
  constexpr int kLeastLoss = 2;
  const Position next = forked.after(reply);
  const int taken = forked.is_capture(reply) ? exchange_gain(forked, reply) : 0;
  if (forked.is_capture(reply) && reply.victim_square() == forker) return taken > -kLeastLoss;
  // Any other check only puts the loss off.
  if (next.in_check()) return targets.has(reply.from());
  int lost = 0;
  for (const Square target : targets) {
    for (const Move capture : captures_of(next, target == reply.from() ? reply.landing() : target))
      lost = std::max(lost, exchange_gain(next, capture));
  }
  return lost - std::max(taken, 0) < kLeastLoss;
}

}  // namespace

std::vector<ForkThreat> fork_threats(const Position& position, Color color) {
  if (position.turn() == color && position.in_check()) return {};
  const Position theirs = position.turn() == color ? position.after({}) : position;
  std::vector<ForkThreat> threats;
  for (const Move move : legal_moves(theirs)) {
    const Position forked = theirs.after(move);
    const SquareSet targets = fork_targets(forked, move.landing());
    if (targets.count() < 2) continue;
    const auto replies = legal_moves(forked);
    const auto escapes = [&](Move reply) {
      return escapes_fork(forked, reply, move.landing(), targets);
    };
    if (!replies.empty() && std::none_of(replies.begin(), replies.end(), escapes))
      threats.push_back({to_san(theirs, move), targets});
  }
  return threats;
}

Safety safety_of(const Position& position, Color color) {
  const bool must_answer_check = position.turn() == color && position.in_check();
  const Position theirs =
      position.turn() == color && !must_answer_check ? position.after({}) : position;
  Safety safety;
  for (const Square square : position.pieces(color) - position.pieces(King)) {
    if (auto danger =
            must_answer_check ? danger_in_check(position, square) : danger_to(theirs, square)) {
      safety.dangers.push_back(std::move(*danger));
    } else if (position.at(square).role() != Pawn && !has_free_defender(position, square)) {
      safety.loose.push_back(square);
    }
  }
  short_sort(safety.dangers.begin(), safety.dangers.end(),
             [](const Danger& a, const Danger& b) { return a.loss > b.loss; });
  safety.pins = pins_against(position, position.king(color));
  for (const Square queen : position.pieces(color, Queen)) {
    for (const Pin& pin : pins_against(position, queen)) {
      if (position.at(pin.pinner).role() != Queen) safety.pins.push_back(pin);
    }
  }
  if (!must_answer_check) safety.mate_threats = choices_to_san(theirs, mates_in_one(theirs));
  return safety;
}

ForcingMoves forcing_moves(const Position& position) {
  ForcingMoves forcing;
  for (const Move move : legal_moves(position)) {
    if (position.is_capture(move)) forcing.captures.push_back(move);
    if (position.after(move).in_check()) forcing.checks.push_back(move);
  }
  const auto prize = [&](Move move) { return position.at(move.victim_square()).role(); };
  short_sort(forcing.captures.begin(), forcing.captures.end(),
             [&](Move a, Move b) { return prize(a) > prize(b); });
  return forcing;
}

}  // namespace rookery
