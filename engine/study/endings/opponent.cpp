#include "study/endings/opponent.hpp"

#include "human/rating.hpp"

namespace rookery {
namespace {

constexpr std::size_t kMovesConsidered = 5;
constexpr int kClubRating = 1500;
constexpr std::uint64_t kDefenceNodes = 100'000;
constexpr std::uint64_t kTryNodes = 25'000;
/// A defence may score worse than the best by this part of its score.
constexpr int kDefenceMargin = 10;
/// In centipawns.
constexpr Score kDecisive = 200;
/// How much it counts that a strong player would choose a try, beside the chance that it works.
constexpr double kNaturalness = 0.1;

using Shares = std::vector<std::pair<Move, double>>;

/// The likeliest moves of such players, less those that repeat or end the game.
Shares likeliest_after(const Line& line, const Opponents& players) {
  Shares shares = players.shares_after(line);
  std::erase_if(shares, [&](const auto& share) {
    const Line next = line.after(share.first);
    return next.occurrences() > 1 || next.outcome(DrawRule::Auto);
  });
  shares.resize(std::min(shares.size(), kMovesConsidered));
  return shares;
}

std::vector<Move> moves_of(const Shares& shares) {
  std::vector<Move> moves;
  for (const auto& [move, share] : shares) moves.push_back(move);
  return moves;
}

Score score_of(Move move, const std::vector<ScoredLine>& lines) {
  const auto found = std::find_if(lines.begin(), lines.end(),
                                  [&](const ScoredLine& line) { return line.moves[0] == move; });
  return found == lines.end() ? -kMate : found->score;
}

/// The share of club players who lose with their next move. Nothing if they could win.
Task<std::optional<double>> chance_of_error(Analyzer& analyzer, const Call& call, Line line,
                                            Opponents club) {
  Shares shares = club.shares_after(line);
  shares.resize(std::min(shares.size(), kMovesConsidered));
  const std::vector<ScoredLine> lines =
      co_await analyzer.search(call, line, kTryNodes, moves_of(shares));
  if (lines[0].score >= kDecisive) co_return std::nullopt;
  double chance = 0;
  for (const auto& [move, share] : shares)
    chance += score_of(move, lines) <= -kDecisive ? share : 0;
  co_return chance;
}

}  // namespace

Task<Move> best_defence(Study& study, const Call& call, Line line, EndingResult seen) {
  const Move best = seen.best.moves[0];
  if (seen.is_exact || is_mate(seen.best.score)) co_return best;
  const Opponents strong{co_await study.analyzer.play.predictor().net(), human::kHighestRating};
  std::vector<Move> moves = moves_of(likeliest_after(line, strong));
  if (std::count(moves.begin(), moves.end(), best) == 0) moves.push_back(best);
  if (moves[0] == best) co_return best;
  const std::vector<ScoredLine> lines =
      co_await study.analyzer.search(call, line, kDefenceNodes, moves);
  const Score top = lines[0].score;
  const Score least = is_mate(top) ? top : top - std::abs(top) / kDefenceMargin;
  co_return *std::find_if(moves.begin(), moves.end(),
                          [&](Move move) { return score_of(move, lines) >= least; });
}

Task<Move> hardest_try(Study& study, const Call& call, Line line, EndingResult seen) {
  const auto net = co_await study.analyzer.play.predictor().net();
  Move hardest = seen.best.moves[0];
  double greatest = 0;
  for (const auto& [move, share] : likeliest_after(line, {net, human::kHighestRating})) {
    const auto chance =
        co_await chance_of_error(study.analyzer, call, line.after(move), {net, kClubRating});
    if (!chance || *chance + kNaturalness * share <= greatest) continue;
    greatest = *chance + kNaturalness * share;
    hardest = move;
  }
  co_return hardest;
}

}  // namespace rookery
