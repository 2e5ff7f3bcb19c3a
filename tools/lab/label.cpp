#include <cstdlib>

#include <fmt/core.h>

#include "arena/openings.hpp"
#include "lab.hpp"
#include "notation/fen.hpp"

namespace rookery::lab {
namespace {

constexpr int kRandomOpeningPlies = 4;
// The odd random move brings in the lopsided positions that a search meets and good play does not.
constexpr int kOneRandomMoveIn = 60;
constexpr Score kDecided = 650;
constexpr Score kLargestLabel = 1500;
constexpr Score kNearlyAsGood = 25;
constexpr int kShufflingPlies = 24;
// Shallow games are decided early. Trades that nobody played let them reach their endings.
constexpr int kOneTradeIn = 7;

/// A line's score is the engine's opinion of the quiet position at its end.
void print_end_of(Position position, const ScoredLine& line) {
  const Score for_white = position.turn() == White ? line.score : -line.score;
  for (const Move move : line.moves) position.make(move);
  if (!position.in_check() && line.score != kDraw && std::abs(line.score) <= kLargestLabel)
    fmt::print("{};{}\n", to_fen(position), for_white);
}

Move choose(const Position& position, const std::vector<ScoredLine>& lines, Random& random) {
  if (random.below(kOneRandomMoveIn) == 0) return random_move(position, random);
  const ScoredLine& other = lines[random.below(lines.size())];
  return (other.score >= lines[0].score - kNearlyAsGood ? other : lines[0]).moves[0];
}

Square random_square(SquareSet squares, Random& random) {
  auto square = squares.begin();
  for (int skipped = random.below(squares.count()); skipped > 0; --skipped) ++square;
  return *square;
}

/// Lifts a piece, and one like it from the other side.
std::optional<Position> after_trade(const Position& position, Random& random) {
  const Square ours = random_square(position.pieces(White), random);
  const Role role = position.at(ours).role();
  if (role == King || !position.pieces(Black, role)) return std::nullopt;
  Setup setup{.turn = position.turn(), .castling_rooks = position.castling_rooks()};
  for (const Square square : position.occupied()) setup.board[square.index] = position.at(square);
  setup.board[ours.index] = {};
  setup.board[random_square(position.pieces(Black, role), random).index] = {};
  const auto traded = Position::from_setup(setup);
  return traded ? std::optional(*traded) : std::nullopt;
}

Result<> label_game(UciClient& engine, int depth, Random& random) {
  if (auto ready = engine.new_game(false); !ready) return ready;
  Line line = random_opening(kRandomOpeningPlies + random.below(4), random);
  const bool trades = random.below(5) < 2;
  while (!line.outcome(DrawRule::Auto) && line.position().halfmove_clock() < kShufflingPlies) {
    const Position& position = line.position();
    const auto answer = engine.search({Line(position), {.depth = depth}});
    if (!answer) return fail(answer.error());
    const std::vector<ScoredLine>& lines = answer->report.lines;
    if (lines.empty()) return fail("engine_failed", "The engine gave no score.");
    for (const ScoredLine& found : lines) print_end_of(position, found);
    if (std::abs(lines[0].score) > kDecided) break;
    line.play(choose(position, lines, random));
    if (!trades || random.below(kOneTradeIn) != 0) continue;
    if (const auto traded = after_trade(line.position(), random)) line = Line(*traded);
  }
  return {};
}

}  // namespace

Result<> label(const LabelOptions& options) {
  auto engine = UciClient::start(options.engine);
  if (!engine) return fail(engine.error());
  Random random(options.seed);
  for (int game = 0; game < options.games; ++game) {
    if (auto done = label_game(*engine, options.depth, random); !done) return done;
  }
  return {};
}

}  // namespace rookery::lab
