#include "human/inputs.hpp"

#include "human/move_facts.hpp"
#include "insight/material.hpp"
#include "rules/legal_moves.hpp"

namespace rookery::human {
namespace {

constexpr std::array kLeads = {-900, -700, -550, -400, -250, -120, -40, 40,
                               120,  250,  400,  550,  700,  800,  900};
constexpr std::array kLosses = {1,   8,   16,  26,  38,  52,  70,  92,  120,
                                155, 200, 260, 340, 440, 570, 750, 1000};
constexpr std::array kChanges = {-400, -250, -160, -110, -75, -50, -30, -15,
                                 0,    15,   30,   55,   100, 200, 400};

/// The best that the moves score.
struct Standards {
  Score standing;
  Score at_first = -kInfinite;
  Score settled = -kInfinite;
  Score second_settled = -kInfinite;
};

void describe_position(const Situation& now, const Standards& best, int moves, RowWriter& rows) {
  constexpr std::array kMoveNumbers = {2, 3, 4, 5, 6, 8, 10, 13, 16, 20, 25, 32, 40, 55};
  const Position& position = now.position;
  const auto piece_at = [&](Square square) {
    return whether(position.at(square).is(now.us)) * now.role_at(square);
  };
  rows.add_each(position.occupied(),
                [&](Square square) { return piece_at(square) * now.where(square); });
  rows.add_each(now.chances.targets | now.threats.targets, piece_at);
  rows.add_each(position.castling_rooks(), [&](Square rook) {
    const Color owner = position.at(rook).color();
    return whether(owner == now.us) * whether(rook.file() > position.king(owner).file());
  });
  rows.add(whether(now.us == White));
  // A FEN often has no true move number, so it counts only while the board is nearly full.
  rows.add_if(position.occupied().count() >= 28, among(kMoveNumbers, position.move_number()));
  rows.add(up_to<14>((position.officers(White) | position.officers(Black)).count()));
  rows.add(up_to<10>(moves / 4));
  rows.add(up_to<20>(10 + material_advantage(position, now.us)));
  rows.add(among(kLeads, flattened(best.standing)));
  rows.add(among(kLeads, flattened(best.settled)));
  rows.add(among(kLosses, flattened(best.settled) - flattened(best.second_settled)));
  rows.add(now.chances.gain * now.threats.gain);
  rows.add_if(position.in_check());
  rows.add_if(now.chances.has_mate);
  rows.add_if(now.threats.has_mate);
  rows.add(up_to<4>(position.halfmove_clock() / 4));
  for (const RecentMove& recent : {now.recent[0], now.recent[1]}) {
    rows.add_if(bool(recent), which(recent.role) * whether(recent.is_capture));
    rows.add_if(bool(recent), now.where(recent.to()));
  }
  rows.add_if(bool(now.recent[0]), now.where(now.recent[0].from()));
}

void describe_scores(const Inputs& inputs, Glance glance, const Standards& best, RowWriter& rows) {
  constexpr std::array kRanks = {1, 2, 3, 4, 6, 9, 14, 22};
  constexpr std::array kCentipawns = {15, 40, 80, 140, 220, 330, 480, 700, 1100, 5000};
  const auto rank_by = [&](Score Glance::*score) {
    const auto is_better = [&](const Inputs::Option& other) {
      return other.glance.*score > glance.*score;
    };
    return among(kRanks,
                 int(std::count_if(inputs.options.begin(), inputs.options.end(), is_better)));
  };
  rows.add(among(kLosses, flattened(best.settled) - flattened(glance.settled)));
  rows.add(among(kCentipawns, best.settled - glance.settled));
  rows.add(rank_by(&Glance::settled));
  rows.add(among(kLosses, flattened(best.at_first) - flattened(glance.at_first)));
  rows.add(rank_by(&Glance::at_first));
  rows.add(among(kChanges, glance.at_first - best.standing));
  rows.add_if(glance.settled != glance.at_first,
              among(kCentipawns, glance.at_first - glance.settled));
}

}  // namespace

Inputs inputs_of(const Line& line, Evaluator& evaluator) {
  const Situation situation(line);
  const Position& position = line.position();
  Inputs inputs;
  Standards best{evaluator.evaluate(position)};
  for (const Move move : legal_moves(position)) {
    const Glance glance = glance_at(position.after(move), evaluator);
    inputs.options.push_back({move, glance});
    best.at_first = std::max(best.at_first, glance.at_first);
    best.second_settled = std::max(best.second_settled, std::min(best.settled, glance.settled));
    best.settled = std::max(best.settled, glance.settled);
  }

  RowWriter position_rows(inputs.position_rows);
  describe_position(situation, best, int(inputs.options.size()), position_rows);
  assert(position_rows.used() == kPositionRows);
  for (Inputs::Option& option : inputs.options) {
    RowWriter rows(inputs.move_rows);
    describe_scores(inputs, option.glance, best, rows);
    describe_move(situation, option.move, position.after(option.move), rows);
    assert(rows.used() == kMoveRows);
    option.rows_end = inputs.move_rows.size();
  }
  return inputs;
}

}  // namespace rookery::human
