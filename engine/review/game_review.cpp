#include "review/game_review.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "notation/glyphs.hpp"
#include "notation/pgn_commands.hpp"
#include "review/accuracy.hpp"
#include "review/evaluation.hpp"
#include "review/line_views.hpp"
#include "review/reason.hpp"

namespace rookery {
namespace {

constexpr std::size_t kMostTurningPoints = 3;
constexpr double kClearLead = 0.3;
constexpr double kWinningLead = 0.6;

/// By how many officers are left, and whether those of one side have come out.
Phase phase_of(const Position& position) {
  constexpr int kLastOpeningMove = 15;
  const int officers = (position.officers(White) | position.officers(Black)).count();
  if (officers <= 6) return Phase::Endgame;
  const auto has_developed = [&](Color side) {
    int at_home = 0;
    for (const Square square : position.pieces(side))
      at_home += int(square.rank() == home_rank(side));
    return at_home < 4;
  };
  const bool is_under_way = officers <= 10 || has_developed(White) || has_developed(Black) ||
                            position.move_number() > kLastOpeningMove;
  return is_under_way ? Phase::Middlegame : Phase::Opening;
}

/// 1 for a clear lead, -1 for the opponent's, and 0 for neither.
int standing_of(Score score) {
  const double chances = winning_chances(score);
  return int(chances >= kClearLead) - int(chances <= -kClearLead);
}

std::vector<std::size_t> turning_points_of(const std::vector<ReviewedMove>& moves) {
  std::vector<std::size_t> points;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const ReviewedMove& move = moves[index];
    if (move.is_bad() && standing_of(move.best.score) != standing_of(move.played.score))
      points.push_back(index);
  }
  while (points.size() > kMostTurningPoints) {
    points.erase(std::max_element(points.begin(), points.end(), [&](std::size_t a, std::size_t b) {
      return moves[a].accuracy < moves[b].accuracy;
    }));
  }
  return points;
}

int glyph_of(const ReviewedMove& move) {
  constexpr int kOnlyMove = 7;
  constexpr std::array kByClassification = {0, 0, 0, 6, 2, 4};
  return move.is_only_move ? kOnlyMove
                           : kByClassification[std::size_t(move.judgement.classification)];
}

void annotate_move(PgnNotes& notes, const ReviewedMove& move) {
  // A move takes one such sign, and the author's stands.
  const bool is_judged = std::any_of(notes.nags.begin(), notes.nags.end(), judges_move);
  if (glyph_of(move) != 0 && !is_judged) notes.nags.push_back(glyph_of(move));
  const Evaluation after = Evaluation(move.played.score, move.mover()).a_ply_later();
  const PgnCommands commands = read_commands(notes);
  if (!commands.centipawns && !commands.mate_in && after.mate_in() != 0)
    notes.comments.push_back(evaluation_command(after.centipawns(), after.mate_in()));
  if (!move.is_bad()) return;
  const std::string verdict =
      fmt::format("{}. {}", capitalized(name_of(move.judgement.classification)),
                  reason_against(move.position, move.played, move.best));
  if (std::count(notes.comments.begin(), notes.comments.end(), verdict) == 0)
    notes.comments.push_back(verdict);
}

void add_better_line(MoveTree& tree, MoveTree::Node parent, const ReviewedMove& move) {
  const std::size_t plies = show_line(move.position, move.best.moves).pv_san.size();
  if (tree.child_with(parent, move.best.moves[0]) != MoveTree::kRoot) return;
  for (std::size_t ply = 0; ply < plies; ++ply) parent = tree.add(parent, move.best.moves[ply]);
}

}  // namespace

GameReview review_of(const Survey& survey) {
  const std::vector<Survey::Finding> findings = survey.findings();
  GameReview review{survey.plan().engine};
  if (findings.empty()) return review;
  const std::vector<Position>& positions = survey.positions();
  std::vector<Score> for_white = {
      Evaluation(findings[0].best.score, positions[0].turn()).for_side(White)};
  for (std::size_t ply = 0; ply < findings.size(); ++ply)
    for_white.push_back(
        Evaluation(findings[ply].played.score, positions[ply].turn()).for_side(White));
  const std::vector<double> weights = move_weights(for_white);

  Phase phase = Phase::Opening;
  for (std::size_t ply = 0; ply < findings.size(); ++ply) {
    const Survey::Finding& found = findings[ply];
    const Judgement judgement = judge(found.best.score, found.played.score);
    phase = std::max(phase, phase_of(positions[ply]));
    review.moves.push_back({
        .position = positions[ply],
        .played = found.played,
        .best = found.best,
        .judgement = judgement,
        .phase = phase,
        .accuracy = move_accuracy(found.best.score, found.played.score),
        .weight = weights[ply],
        .is_uncertain = judgement.classification != Classification::Best &&
                        disagree(judgement, judge(found.glanced_best, found.glanced_played)),
        .is_only_move = found.rival && judgement.classification == Classification::Best &&
                        is_only_move(found.played.score, *found.rival),
        .misses_win = judgement.is_bad() && winning_chances(found.best.score) >= kWinningLead &&
                      standing_of(found.played.score) < 1,
    });
  }
  review.turning_points = turning_points_of(review.moves);
  return review;
}

PgnGame annotated(PgnGame game, const GameReview& review) {
  if (!game.tag("Annotator")) game.tags.push_back({"Annotator", review.engine.name});
  MoveTree::Node parent = MoveTree::kRoot;
  for (const ReviewedMove& move : review.moves) {
    const MoveTree::Node node = game.tree.first_child(parent);
    annotate_move(game.tree.edit_notes(node), move);
    if (move.is_bad()) add_better_line(game.tree, parent, move);
    parent = node;
  }
  return game;
}

}  // namespace rookery
