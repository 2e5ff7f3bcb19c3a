#include "arena/quality.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "analysis/jobs/game_judge.hpp"
#include "insight/commentary/commentary.hpp"
#include "notation/move_writer.hpp"
#include "review/evaluation.hpp"

namespace rookery {
namespace {

/// A comment may speak of the board before its move or after it, so a claim is false only if it
/// is true of neither.
void check_comment(JudgedMove& judged, const Line& before, Move move, const std::string& comment) {
  const std::vector<Claim> earlier = check_commentary(before, comment, {&move, 1});
  for (const Claim& claim : check_commentary(before.after(move), comment)) {
    const bool was_true = std::any_of(earlier.begin(), earlier.end(), [&](const Claim& other) {
      return other.begin == claim.begin && other.text == claim.text && other.verdict == Truth::True;
    });
    judged.claims_checked += int(was_true || claim.verdict != Truth::Unchecked);
    if (claim.verdict != Truth::False || was_true) continue;
    if (!judged.false_claims) judged.false_claims.emplace();
    judged.false_claims->push_back({claim.text, claim.fact});
  }
}

JudgedGame with_comments_checked(JudgedGame judged, const Game& game) {
  const Line& line = *game.board().chess();
  std::size_t ply = line.moves().size() - judged.moves.size();
  Line before = line.prefix(ply);
  for (JudgedMove& move : judged.moves) {
    const std::string& comment = game.record().moves[ply].comment;
    if (!comment.empty()) check_comment(move, before, line.moves()[ply], comment);
    before.play(line.moves()[ply++]);
  }
  return judged;
}

JudgedMove judged_move(const ReviewedMove& move) {
  constexpr double kHopelessPercent = 10;
  JudgedMove judged{move.mover(),
                    move.phase,
                    move.judgement.classification,
                    move.accuracy,
                    move.weight,
                    Evaluation(move.played().score, move.mover()).a_ply_later().for_side(White),
                    win_percent(move.best().score) < kHopelessPercent};
  if (move.is_bad()) judged.better = to_san(move.position, move.best().moves[0]);
  return judged;
}

bool is_among(const JudgedMove& move, Color side, std::optional<Phase> phase) {
  return move.side == side && !move.was_lost && phase.value_or(move.phase) == move.phase;
}

}  // namespace

std::optional<double> JudgedGame::accuracy_of(Color side, std::optional<Phase> phase) const {
  Accuracy accuracy;
  for (const JudgedMove& move : moves) {
    if (is_among(move, side, phase)) accuracy.add(move.accuracy, move.weight);
  }
  return accuracy.value();
}

std::string judge_name(const Analyzer& analyzer, Profile profile) {
  return fmt::format("{}, profile {}", analyzer.analysts[analyzer.analysts.usual].identity().name,
                     name_of(profile));
}

Task<JudgedGame> judge_game(Analyzer& analyzer, Profile profile, GameState game,
                            std::size_t given_plies) {
  const PgnGame played = PgnGame::from_line(*game->board().chess());
  const Analysts& analysts = analyzer.analysts;
  const SharedBook book = co_await analyzer.play.openings();
  const Searches::Plan plan{analysts[analysts.usual],
                            analysts.settings.budget_of(profile, analysts.usual)};
  const GameJudge judge{plan, *book, analyzer.archive, analyzer.play.host().clock};
  const GameReview review = co_await judge.review(played);
  JudgedGame judged{judge_name(analyzer, profile)};
  for (std::size_t ply = given_plies; ply < review.moves.size(); ++ply)
    judged.moves.push_back(judged_move(review.moves[ply]));
  const auto check = [judged, game] { return with_comments_checked(judged, *game); };
  co_return co_await offload(analyzer.play.host().pool, check);
}

void MoveQuality::add(const JudgedGame& game, Color side, std::optional<Phase> phase) {
  const std::optional<double> of_game = game.accuracy_of(side, phase);
  if (!of_game) return;
  mean_.add(of_game);
  InGame& own = games_.emplace_back(InGame{*of_game});
  for (const JudgedMove& move : game.moves) {
    if (!is_among(move, side, phase)) continue;
    ++own.moves;
    own.blunders += int(move.classification == Classification::Blunder);
  }
  moves_ += own.moves;
  blunders_ += own.blunders;
}

std::optional<double> MoveQuality::margin(const std::function<double(const InGame&)>& deviation,
                                          double parts) const {
  const auto games = double(games_.size());
  if (games < 4) return std::nullopt;
  double squares = 0;
  for (const InGame& game : games_) squares += std::pow(deviation(game), 2);
  // Student's t, to within 2% from four games on.
  const double t = 1.96 + 2.4 / (games - 2);
  return std::round(parts * t * std::sqrt(squares / (games - 1) / games)) / parts;
}

std::optional<double> MoveQuality::accuracy_margin() const {
  return margin([&](const InGame& game) { return game.accuracy - *accuracy(); }, 10);
}

std::optional<double> MoveQuality::blunder_margin() const {
  const auto deviation = [&](const InGame& game) {
    return (game.blunders - *blunder_rate() * game.moves) * double(games_.size()) / moves_;
  };
  return margin(deviation, 1e4);
}

std::optional<double> MoveQuality::blunder_rate() const {
  if (moves_ == 0) return std::nullopt;
  return std::round(1e4 * blunders_ / moves_) / 1e4;
}

void PlayerQuality::add(const JudgedGame& game, Color side) {
  overall.add(game, side);
  for (const Phase phase : kPhases) by_phase[phase].add(game, side, phase);
  for (const JudgedMove& move : game.moves) {
    if (move.side != side) continue;
    claims_checked += move.claims_checked;
    claims_false += move.false_claims ? int(move.false_claims->size()) : 0;
  }
}

}  // namespace rookery
