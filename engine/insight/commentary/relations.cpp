#include "insight/commentary/relations.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "insight/attack_facts.hpp"
#include "insight/exchange.hpp"
#include "insight/phrases.hpp"
#include "insight/structure.hpp"
#include "notation/letters.hpp"
#include "rules/legal_moves.hpp"

namespace rookery::commentary {
namespace {

std::string subject(const Position& position, Square square) {
  return position.at(square) ? owned_piece_on(position, square) : "The square " + name_of(square);
}

/// Such as "White's pawn on d4 is attacked by the knight on c6", or "… is not attacked".
std::string fact_on(const Position& position, Square target, std::string_view verb,
                    SquareSet pieces) {
  if (!pieces) return fmt::format("{} is not {}.", subject(position, target), verb);
  return fmt::format("{} is {} by {}.", subject(position, target), verb,
                     the_pieces_on(position, pieces));
}

Finding bears_on(const Statement& said, const Position& position, Square target) {
  const auto all_with = [&](SquareSet occupied) {
    return position.attackers(target, White, occupied) |
           position.attackers(target, Black, occupied);
  };
  const Piece piece = position.at(target);
  const bool attacks = said.relation == Relation::Attacks;
  const bool has_sides = piece && said.relation != Relation::Covers;
  const SquareSet side =
      has_sides ? position.pieces(attacks ? ~piece.color() : piece.color()) : SquareSet::all();
  const SquareSet all = all_with(position.occupied());
  const SquareSet found = all & side;
  // Nothing says by which side an empty square is attacked or defended.
  if (!piece && !said.agent && all) return {};
  const SquareSet agents = said.agent ? said.agent->in(position) : SquareSet::all();
  std::string fact = fact_on(position, target,
                             !has_sides ? "covered"
                             : attacks  ? "attacked"
                                        : "defended",
                             found);
  if (!has_sides && !agents.several() && !(found & agents))
    fact = fmt::format("{} does not cover {}.", subject(position, agents.first()), name_of(target));

  // A piece behind another counts by some accounts, and a pinned one does not.
  const SquareSet behind = all_with(position.occupied() - all) & side;
  if (said.times && !(found.count() <= said.times && said.times <= (found | behind).count()))
    return {Truth::False, fact};
  if (!(found & agents) && !attacks && has_sides && (behind & agents)) return {};
  const SquareSet free = found - position.pinned(White) - position.pinned(Black);
  if (said.is_denied && (found & agents) && !(free & agents)) return {};
  return Finding::of(bool(found & agents), fact);
}

Finding is_pinned(const Statement& said, const Position& position, Square target) {
  Finding finding{Truth::False, subject(position, target) + " is not pinned."};
  for (const Square shielded : position.pieces(position.at(target).color())) {
    const bool is_dearer = worth(position, shielded) > worth(position, target);
    for (const Pin& pin : pins_against(position, shielded)) {
      if (pin.pinned != target) continue;
      const std::string fact =
          fmt::format("{} is pinned to {} by {}.", subject(position, target),
                      the_piece_on(position, shielded), the_piece_on(position, pin.pinner));
      if ((said.shielded ? said.shielded->in(position).has(shielded) : is_dearer) &&
          (!said.agent || said.agent->in(position).has(pin.pinner)))
        return {Truth::True, fact};
      if (is_dearer) finding.fact = fact;
    }
  }
  return finding;
}

Finding hangs(const Position& position, Square target) {
  const SquareSet attackers = attackers_of(position, target);
  if (!attackers) return {Truth::False, fact_on(position, target, "attacked", {})};
  const std::string fact = fact_on(position, target, "attacked", attackers) + " " +
                           fact_on(position, target, "defended", defenders_of(position, target));
  if (is_en_prise(position, target)) return {Truth::True, fact};
  const bool is_owners_turn = position.at(target).is(position.turn());
  if (is_owners_turn && position.in_check()) return {};
  const Position theirs = is_owners_turn ? position.after({}) : position;
  const std::vector<Move> captures = captures_of(theirs, target);
  return Finding::of(!captures.empty() && tactical_gain(theirs, captures[0]) > 0, fact);
}

Finding is_in_check(const Statement& said, const Position& position, Square king) {
  const SquareSet checkers = attackers_of(position, king);
  const std::string_view side = title_of(position.at(king).color());
  if (!checkers) return {Truth::False, fmt::format("{} is not in check.", side)};
  const int escapes = count_legal_moves(position);
  return Finding::of(
      said.relation == Relation::IsCheckmated ? escapes == 0
                                              : !said.agent || (said.agent->in(position)&checkers),
      fmt::format("{} is in check from {}, and has {}.", side, the_pieces_on(position, checkers),
                  escapes == 1 ? "one legal move" : counted(escapes, "legal move")));
}

Finding pawn_is(Relation relation, const Position& position, Square pawn) {
  const PawnStructure pawns = pawn_structure(position, position.at(pawn).color());
  const bool is_passed = relation == Relation::IsPassed;
  const bool holds = (is_passed ? pawns.passed : pawns.isolated).has(pawn);
  return Finding::of(holds, fmt::format("{} is {}{}.", subject(position, pawn), holds ? "" : "not ",
                                        is_passed ? "passed" : "isolated"));
}

Finding holds_of(const Statement& said, const Position& position, Square target) {
  if (said.relation <= Relation::Covers) return bears_on(said, position, target);
  if (said.relation == Relation::IsEmpty)
    return Finding::of(!position.at(target),
                       Mention{.squares = SquareSet::of(target)}.exists(position).fact);
  if (!position.at(target)) return {};
  switch (said.relation) {
    case Relation::Pins: return is_pinned(said, position, target);
    case Relation::Hangs: return hangs(position, target);
    case Relation::IsInCheck:
    case Relation::IsCheckmated: return is_in_check(said, position, target);
    default: return pawn_is(said.relation, position, target);
  }
}

/// Of several pieces that fit, those that the agent could stand in this relation to.
SquareSet likely_targets(const Statement& said, const Position& position) {
  const SquareSet targets = said.target.in(position);
  const bool is_about_check =
      said.relation == Relation::IsInCheck || said.relation == Relation::IsCheckmated;
  if (is_about_check && targets == position.pieces(King))
    return targets & position.pieces(position.turn());
  if (!said.agent) return targets;
  const SquareSet agents = said.agent->in(position);
  for (const Color side : kColors) {
    const SquareSet likely =
        targets & position.pieces(said.relation == Relation::Defends ? side : ~side);
    if (!(agents - position.pieces(side)) && likely) return likely;
  }
  return targets;
}

}  // namespace

Finding Statement::in(const Position& position) const {
  for (const std::optional<Mention>& named : {agent, std::optional(target), shielded}) {
    if (Finding found = named ? named->exists(position) : Finding(); found.fails()) return found;
  }
  std::optional<Finding> result;
  for (const Square square : likely_targets(*this, position)) {
    Finding found = holds_of(*this, position, square);
    if (is_denied) found = found.denied();
    if (found.holds()) return found;
    if (result && result->fails() && found.fails()) found.fact = result->fact + " " + found.fact;
    if (!result || result->fails()) result = std::move(found);
  }
  return *result;
}

}  // namespace rookery::commentary
