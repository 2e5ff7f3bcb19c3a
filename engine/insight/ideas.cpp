#include "insight/ideas.hpp"

#include <fmt/format.h>

#include "insight/attack_facts.hpp"
#include "insight/exchange.hpp"
#include "insight/phrases.hpp"
#include "notation/letters.hpp"

namespace rookery {
namespace {

/// A move, and where the two pieces of a later capture stand once it has been made.
struct Preparation {
  const Replay& line;
  std::size_t ply;
  std::size_t capture;
  Move move = line.move(ply);
  Move reply = line.move(ply + 1);
  const Position& before = line.before(ply);
  const Position& position = line.after(ply);
  Square mover = move.landing();
  Square taker = line.earlier_square(line.move(capture).from(), capture, ply + 1);
  Square victim = line.earlier_square(line.move(capture).victim_square(), capture, ply + 1);

  [[nodiscard]] bool victim_stays() const { return victim == line.move(capture).victim_square(); }
  [[nodiscard]] bool attacks_victim() const { return reach(position, mover).has(victim); }
  [[nodiscard]] std::string name(Square square) const { return the_piece_on(position, square); }
  [[nodiscard]] bool threatens_mate() const {
    return !position.in_check() && !mates_in_one(position.after({})).empty();
  }
  /// The king, and whatever else the piece on `from` could take with profit.
  [[nodiscard]] SquareSet targets_of(Square from) const {
    SquareSet targets;
    for (const Square target : reach(position, from) & position.pieces(position.turn())) {
      if (worth(position, target) > worth(position, from) || !is_defended(position, target) ||
          position.at(target).role() == King)
        targets |= SquareSet::of(target);
    }
    return targets;
  }
  /// Whether the piece on `from` sees `target` through the square that the move has left.
  [[nodiscard]] bool uncovers(Square from, Square target) const {
    return from != mover && attacks::between(from, target).has(move.from()) &&
           reach(position, from).has(target);
  }
};

// Each gives the effect of the move, or nothing.

std::string discovery(const Preparation& step) {
  const Position& position = step.position;
  const SquareSet checkers = position.checkers();
  if (step.move.kind() == Move::Castling) return "";
  if (checkers - SquareSet::of(step.mover)) {
    const std::string check = checkers.several() ? "gives double check" : "uncovers a check";
    return step.attacks_victim() ? check + " and attacks " + step.name(step.victim) : check;
  }
  if (!step.uncovers(step.taker, step.victim) || !step.victim_stays()) return "";
  return fmt::format("{}uncovers {}'s attack on {}", checkers ? "gives check and " : "",
                     the_piece(position, step.taker), step.name(step.victim));
}

std::string double_attack(const Preparation& step) {
  if (step.taker != step.mover || !step.attacks_victim() || !step.victim_stays()) return "";
  const SquareSet victim = SquareSet::of(step.victim);
  const SquareSet known = reach(step.before, step.move.from());
  if (known.has(step.victim)) return "";
  SquareSet others = step.targets_of(step.mover) - victim - known;
  // Beside a piece or a check, one more pawn is beside the point.
  if (others - step.position.pieces(Pawn)) others = others - step.position.pieces(Pawn);
  if (others) return "forks " + the_pieces_on(step.position, others | victim);
  return step.threatens_mate() ? "attacks " + step.name(step.victim) + " and threatens mate" : "";
}

std::string skewer(const Preparation& step) {
  const Square front = step.reply.from();
  const bool is_skewer = step.taker == step.mover && step.victim_stays() &&
                         step.capture == step.ply + 2 &&
                         attacks::between(step.mover, step.victim).has(front) &&
                         (step.targets_of(step.mover) - step.position.pieces(Pawn)).has(front) &&
                         worth(step.position, front) >= worth(step.position, step.victim);
  return is_skewer ? fmt::format("skewers {} and {}", step.name(front), step.name(step.victim))
                   : "";
}

std::string pin(const Preparation& step) {
  const std::optional<Pin> held = pin_of(step.position, step.victim);
  if (!held || step.position.in_check() ||
      !(step.victim_stays() || step.position.at(held->shielded).role() == King))
    return "";
  // A pawn that is blocked had nowhere to go.
  const Piece pinned = step.position.at(step.victim);
  if (pinned.role() == Pawn && step.position.at(step.victim.step(forward(pinned.color()))))
    return "";
  const std::string shielded = the_piece(step.position, held->shielded);
  if (held->pinner == step.mover)
    return fmt::format("pins {} to {}", step.name(step.victim), shielded);
  if (!step.attacks_victim()) return "";
  return fmt::format("attacks {} while it is pinned to {}", step.name(step.victim), shielded);
}

std::string trap(const Preparation& step) {
  const Position& position = step.position;
  const bool is_trapped = position.at(step.victim).role() != Pawn && !position.in_check() &&
                          is_en_prise(position, step.victim) &&
                          !safe_squares(position, step.victim);
  const bool was_trapped =
      is_en_prise(step.before, step.victim) && !safe_squares(step.before, step.victim);
  return is_trapped && !was_trapped ? "traps " + step.name(step.victim) : "";
}

std::string removed_defender(const Preparation& step) {
  if (!step.victim_stays() || !step.line.captures(step.ply) || step.capture != step.ply + 2 ||
      !defenders_of(step.before, step.victim).has(step.move.to()) ||
      defenders_of(step.line.before(step.capture), step.victim).has(step.move.to()))
    return "";
  return fmt::format("takes {} that guards {}", the_piece(step.before, step.move.to()),
                     name_of(step.victim));
}

std::string diverted_defender(const Preparation& step) {
  const Square defender = step.reply.from();
  if (!step.victim_stays() || step.capture != step.ply + 2 ||
      !defenders_of(step.position, step.victim).has(defender) ||
      defenders_of(step.line.before(step.capture), step.victim).has(step.reply.landing()))
    return "";
  if (step.reply.to() == step.mover)
    return fmt::format("overloads {}, as it cannot guard both {} and {}", step.name(defender),
                       name_of(step.mover), name_of(step.victim));
  if (!step.position.in_check() && !reach(step.position, step.mover).has(defender)) return "";
  return fmt::format("forces {} to stop guarding {}", step.name(defender), name_of(step.victim));
}

std::string mate_threat(const Preparation& step) {
  return step.threatens_mate() ? "threatens mate" : "";
}

std::string second_attack(const Preparation& step) {
  if (!step.victim_stays() || step.capture != step.ply + 2 || !step.attacks_victim() ||
      reach(step.before, step.move.from()).has(step.victim))
    return "";
  // It says nothing of a piece that could have stepped aside.
  if (step.position.at(step.victim).role() != Pawn) return "";
  const bool adds_attacker = attackers_of(step.position, step.victim).several();
  return fmt::format("attacks {}{}", step.name(step.victim), adds_attacker ? " once more" : "");
}

}  // namespace

std::optional<Idea> idea_behind(const Replay& line, std::size_t capture) {
  // A capture that gives up more than it takes has a point of its own.
  if (exchange_gain(line.before(capture), line.move(capture)) < 0) return std::nullopt;
  // The most telling first.
  for (const auto effect_of : {discovery, double_attack, skewer, pin, trap, removed_defender,
                               diverted_defender, mate_threat, second_attack}) {
    for (std::size_t ply = capture % 2; ply < capture; ply += 2) {
      if (std::string effect = effect_of({line, ply, capture}); !effect.empty())
        return Idea{ply, std::move(effect)};
    }
  }
  return std::nullopt;
}

}  // namespace rookery
