#include "insight/motifs.hpp"

#include <algorithm>

#include "insight/attack_facts.hpp"
#include "insight/replay.hpp"
#include "rules/legal_moves.hpp"

namespace rookery {
namespace {

/// In pawns. Less is a lead, not a tactic.
constexpr int kLeastGain = 2;
/// An engine's line goes on long after its point has been made.
constexpr std::size_t kLongestWin = 7;

/// What is left of our gain at a ply once they have had their chances to take something back.
int lasting_gain(const Replay& line, std::size_t ply) {
  return std::min({line.gain(ply + 1), line.gain(ply + 2), line.gain(ply + 4)});
}

std::size_t length_of_win(const Replay& line) {
  for (std::size_t ply = 0; ply < std::min(line.size(), kLongestWin); ply += 2) {
    if (lasting_gain(line, ply) < kLeastGain) continue;
    // A first capture may only clear the way for a greater one.
    const bool leads_on = ply == 0 && line.size() > 2 && line.takes_officer(2) &&
                          lasting_gain(line, 2) >= lasting_gain(line, 0) + kLeastGain;
    if (!leads_on) return ply + 1;
  }
  return 0;
}

// Each of these looks at one of our moves. `rest` is how many plies of the tactic follow it.

bool takes_hanging_piece(const Replay& line, std::size_t ply, std::size_t /*rest*/) {
  return ply == 0 && line.takes_officer(0) && !is_defended(line.before(0), line.move(0).to()) &&
         (line.gain(2) >= line.gain(0) || is_checkmate(line.after(0)));
}

bool forks(const Replay& line, std::size_t ply, std::size_t rest) {
  const Position& position = line.after(ply);
  const Square forker = line.move(ply).landing();
  if (rest == 0 || position.at(forker).role() == King || is_en_prise(position, forker))
    return false;
  const Color them = ~line.us();
  int targets = 0;
  for (const Square target :
       reach(position, forker) & (position.pieces(them) - position.pieces(Pawn))) {
    const bool is_loose =
        !is_defended(position, target) && !position.attackers(forker, them).has(target);
    targets += int(worth(position, target) > worth(position, forker) || is_loose);
  }
  return targets >= 2;
}

bool skewers(const Replay& line, std::size_t ply, std::size_t rest) {
  if (rest < 2 || !line.takes_officer(ply + 2)) return false;
  const Move flight = line.move(ply + 1);
  const Move capture = line.move(ply + 2);
  const Position& position = line.after(ply);
  return capture.from() == line.move(ply).to() && capture.to() != flight.to() &&
         attacks::between(capture.from(), capture.to()).has(flight.from()) &&
         worth(position, flight.from()) > worth(position, capture.to());
}

bool checks_twice(const Replay& line, std::size_t ply, std::size_t /*rest*/) {
  return line.after(ply).checkers().several();
}

bool discovers(const Replay& line, std::size_t ply, std::size_t rest) {
  const Move move = line.move(ply);
  if (move.kind() == Move::Castling) return false;
  const SquareSet checkers = line.after(ply).checkers();
  if (checkers && !checkers.has(move.to())) return true;
  if (rest < 2 || !(ply == 0 ? line.captures(2) : line.takes_officer(ply + 2))) return false;
  const Move capture = line.move(ply + 2);
  return attacks::between(capture.from(), capture.to()).has(move.from()) &&
         capture.from() != move.to() && capture.to() != line.move(ply + 1).to();
}

bool traps(const Replay& line, std::size_t ply, std::size_t rest) {
  const Position& position = line.after(ply);
  if (rest < 2 || position.in_check() || !line.takes_officer(ply + 2)) return false;
  const Move reply = line.move(ply + 1);
  const Square prey =
      line.move(ply + 2).to() == reply.to() ? reply.from() : line.move(ply + 2).to();
  if (!position.officers(~line.us()).has(prey) || position.pinned(~line.us()).has(prey) ||
      !is_en_prise(position, prey))
    return false;
  return !safe_squares(position, prey);
}

/// A piece that is pinned to its king cannot take ours, or cannot flee from the capture to come.
bool uses_pin(const Replay& line, std::size_t ply, std::size_t rest) {
  const Position& position = line.after(ply);
  const Square landing = line.move(ply).landing();
  const Square king = position.king(~line.us());
  const SquareSet attackers = position.attackers(landing, ~line.us());
  for (const Square pinned : position.pinned(~line.us())) {
    const bool would_take =
        attackers.has(pinned) && step_towards(king, landing) != step_towards(king, pinned) &&
        (worth(position, pinned) < worth(position, landing) || !is_defended(position, landing));
    const bool is_taken = rest >= 2 && line.takes_officer(ply + 2) &&
                          (line.move(ply + 2).to() == pinned ||
                           (line.move(ply + 1).from() == pinned &&
                            line.move(ply + 2).to() == line.move(ply + 1).to())) &&
                          !position.in_check();
    if (would_take || is_taken) return true;
  }
  return false;
}

bool promotes(const Replay& line, std::size_t ply, std::size_t /*rest*/) {
  return line.move(ply).kind() == Move::Promotion;
}

bool underpromotes(const Replay& line, std::size_t ply, std::size_t rest) {
  return promotes(line, ply, rest) && line.move(ply).promotion() != Queen;
}

bool sacrifices(const Replay& line, std::size_t ply, std::size_t rest) {
  return rest >= 2 && line.captures(ply + 1) && line.gain(ply + 2) <= -kLeastGain;
}

struct Detector {
  Motif motif;
  bool (*shows)(const Replay& line, std::size_t ply, std::size_t rest);
};
constexpr std::array<Detector, 10> kDetectors = {{{Motif::HangingPiece, takes_hanging_piece},
                                                  {Motif::Fork, forks},
                                                  {Motif::Skewer, skewers},
                                                  {Motif::DoubleCheck, checks_twice},
                                                  {Motif::DiscoveredAttack, discovers},
                                                  {Motif::TrappedPiece, traps},
                                                  {Motif::Pin, uses_pin},
                                                  {Motif::Promotion, promotes},
                                                  {Motif::UnderPromotion, underpromotes},
                                                  {Motif::Sacrifice, sacrifices}}};

void add_mates(const Position& mated, std::size_t ply, std::vector<Tactic::Finding>& findings) {
  const Color loser = mated.turn();
  const Square king = mated.king(loser);
  const SquareSet free_neighbours = attacks::king(king) - mated.pieces(loser);
  const SquareSet back_rank = SquareSet::of_rank(home_rank(loser));
  // As on Lichess, five stands for five or more.
  findings.push_back({Motif(std::min(ply / 2, std::size_t(Motif::MateIn5))), ply});
  findings.push_back({Motif::Mate, ply});
  bool is_shut_in = back_rank.has(king);
  for (const Square ahead : attacks::king(king) - back_rank)
    is_shut_in = is_shut_in && mated.at(ahead).is(loser) && !mated.attackers(ahead, ~loser);
  if (is_shut_in && (mated.checkers() & back_rank)) findings.push_back({Motif::BackRankMate, ply});
  if (!free_neighbours && (mated.checkers() & mated.pieces(Knight)))
    findings.push_back({Motif::SmotheredMate, ply});
}

}  // namespace

bool Tactic::has(Motif motif) const {
  return std::any_of(findings.begin(), findings.end(),
                     [&](const Finding& found) { return found.motif == motif; });
}

Tactic tactic_in(const Position& start, std::span<const Move> line) {
  if (line.empty()) return {};
  const Replay replay(start, line);
  const std::size_t last = line.size() - 1;
  const bool ends_in_mate = is_checkmate(replay.after(last));
  if (ends_in_mate && last % 2 == 1) return {};
  Tactic tactic{ends_in_mate ? line.size() : length_of_win(replay)};
  if (ends_in_mate) add_mates(replay.after(last), last, tactic.findings);
  for (const auto& [motif, shows] : kDetectors) {
    for (std::size_t ply = 0; ply < tactic.length && !tactic.has(motif); ply += 2) {
      if (shows(replay, ply, tactic.length - 1 - ply)) tactic.findings.push_back({motif, ply});
    }
  }
  return tactic;
}

}  // namespace rookery
