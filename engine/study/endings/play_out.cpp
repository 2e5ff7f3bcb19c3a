#include "study/endings/play_out.hpp"

#include <fmt/format.h>

#include "insight/material.hpp"
#include "notation/move_writer.hpp"
#include "rules/legal_moves.hpp"
#include "study/endings/opponent.hpp"
#include "study/exercises/lessons.hpp"

namespace rookery {
namespace {

constexpr std::size_t kMovesToHold = 15;
/// In pawns: a promotion, or a rook for the last pawn.
constexpr int kDecisiveGain = 4;
constexpr int kDecisiveLead = 5;
constexpr std::uint64_t kSolvingNodes = 400'000;
constexpr int kLongestMateAsked = 5;

using Change = Study::ExerciseChange;

/// The draw that the move brings about, or lets the opponent bring about, by the rules alone.
std::optional<Termination> draw_after(const Line& after) {
  if (const auto outcome = after.outcome(DrawRule::Auto))
    return outcome->winner ? std::nullopt : std::optional(outcome->termination);
  for (const Move reply : legal_moves(after.position())) {
    const auto outcome = after.after(reply).outcome(DrawRule::Auto);
    if (outcome && !outcome->winner && outcome->termination != Termination::InsufficientMaterial)
      return outcome->termination;
  }
  return std::nullopt;
}

std::string_view words_for(Termination draw) {
  switch (draw) {
    case Termination::Stalemate: return "stalemate";
    case Termination::Threefold: return "a draw by repetition";
    case Termination::FiftyMove: return "a draw by the fifty-move rule";
    default: return "a draw, with too little left to mate";
  }
}

/// Judges one move.
struct Referee {
  Study& study;
  Call& call;
  const Exercise& exercise;
  Move move;

  Goal goal = *exercise.assignment.goal;
  Position start = exercise.setting().position();
  Color learner = start.turn();
  Line before = exercise.line();
  Line after = before.after(move);
  std::string san = to_san(before.position(), move);

  Task<Change> judge() {
    if (const auto draw = goal == Goal::Win ? draw_after(after) : std::nullopt) {
      const std::string why = fmt::format("{} allows {}", san, words_for(*draw));
      const bool is_forced =
          draw == Termination::FiftyMove || move == exercise.solution().moves()[0];
      co_return is_forced ? abandonment(why) : refusal(why, exercise.solution().moves());
    }
    if (const auto end = ending_of(after); !end.empty()) co_return acceptance({}, end);
    const EndingResult seen = co_await assess(study.analyzer, call, after.position());
    if (reaches(goal, -seen.result)) co_return co_await go_on(seen);

    // The move is only to blame if another would have kept the result.
    const EndingResult earlier = co_await assess(study.analyzer, call, before.position());
    if (!reaches(goal, earlier.result)) co_return slipped_away();
    if (earlier.best.moves[0] == move) co_return co_await go_on(seen);
    const std::string reply = to_san(after.position(), seen.best.moves[0]);
    const std::string why =
        seen.result > 0 ? fmt::format("{} loses to {}", san, reply)
                        : fmt::format("{} lets the win go: after {} it is a draw", san, reply);
    co_return refusal(why, earlier.best.moves);
  }

  Task<Change> go_on(const EndingResult& seen) {
    const auto choose = goal == Goal::Win ? best_defence : hardest_try;
    const Move reply = co_await choose(study, call, after, seen);
    const Line next = after.after(reply);
    if (const auto outcome = next.outcome(DrawRule::Auto);
        outcome && !reaches(goal, outcome->winner ? -1 : 0))
      co_return slipped_away();
    const std::string_view end = ending_of(next);
    std::vector<Move> rest;
    if (end.empty()) rest = co_await best_play(study.analyzer, call, next);
    rest.insert(rest.begin(), reply);
    co_return acceptance(rest, end);
  }

  /// Why there is no need to go on, if there is none. What depends on the material is only asked
  /// once the opponent has answered.
  [[nodiscard]] std::string_view ending_of(const Line& line) const {
    if (const auto outcome = line.outcome(DrawRule::Auto))
      return outcome->winner ? "You have won." : "The game is drawn.";
    const Position& now = line.position();
    if (now.turn() != learner) return "";
    const int lead = material_advantage(now, learner);
    if (goal == Goal::Hold) {
      if (!now.pieces(~learner, Pawn) && lead >= 0) return "There is nothing left to fear.";
      const std::size_t plies = line.moves().size() - exercise.setting().moves().size();
      return plies >= 2 * kMovesToHold ? "You have held for long enough." : "";
    }
    const bool has_bared_king = start.pieces(~learner).several() && !now.pieces(~learner).several();
    const bool has_gained = lead - material_advantage(start, learner) >= kDecisiveGain;
    const bool is_simple = lead >= kDecisiveLead && (now.pieces(learner) & now.straight_sliders());
    return is_simple && (has_gained || has_bared_king) ? "The rest is a simple win." : "";
  }

  [[nodiscard]] Change acceptance(const std::vector<Move>& rest, std::string_view end) const {
    const std::string remark = is_checkmate(after.position()) ? san + " is checkmate."
                               : goal == Goal::Win            ? san + " keeps the win."
                                                              : san + " holds.";
    return [played = move, rest, remark, end](LearnerContext& context, Exercise& open) -> Task<> {
      co_await open.accept(context, played, rest, remark);
      if (!end.empty()) open.answer.text += fmt::format(" {}", end);
    };
  }

  [[nodiscard]] Change refusal(const std::string& why, const std::vector<Move>& better) const {
    // A hint that has been given stands, unless it was this move.
    const bool keeps_hint = move != exercise.solution().moves()[0];
    return [played = move, why, better, keeps_hint](LearnerContext& context, Exercise& open) {
      if (!keeps_hint) open.expect(better);
      return open.refuse(context, played, why);
    };
  }

  [[nodiscard]] Change slipped_away() const {
    return abandonment(fmt::format("The {} has slipped away in the last few moves",
                                   goal == Goal::Win ? "win" : "draw"));
  }

  [[nodiscard]] Change abandonment(const std::string& why) const {
    return [played = move, why](LearnerContext& context, Exercise& open) {
      return open.abandon(context, played, why);
    };
  }
};

void make_ending(Assignment& assignment, Goal goal) {
  assignment.kind = ExerciseKind::Ending;
  assignment.goal = goal;
  assignment.concepts = "endgame";
}

std::string prompt_for(Goal goal) {
  return goal == Goal::Win ? "Win this ending." : "Hold this ending to a draw.";
}

}  // namespace

Assignment ending_with(const Line& line, Goal goal) {
  Assignment ending = assignment_after(line, ExerciseKind::Ending);
  make_ending(ending, goal);
  ending.title =
      fmt::format("An ending to {} as {}", name_of(goal), title_of(line.position().turn()));
  ending.prompt = prompt_for(goal);
  return ending;
}

Task<Assignment> ending_after(Study& study, Call& call, Line line) {
  if (const auto outcome = line.outcome(DrawRule::Auto))
    co_return conflict("There is nothing to play out. " + describe(*outcome));
  const EndingResult seen = co_await assess(study.analyzer, call, line.position());
  if (!seen.is_clear)
    co_return conflict("The engine cannot tell whether this is won. Set it as a position instead.");
  const auto goal = goal_in(seen.result);
  if (!goal) co_return conflict("The side to move is lost here, so it has nothing to play for.");
  co_return ending_with(line, *goal);
}

Task<> find_solution(Study& study, Call& call, Assignment& assignment) {
  const Line line = co_await read_line(assignment.fen, assignment.moves);
  if (line.outcome(DrawRule::Auto)) co_await conflict("The game is over in this position.");
  assignment.asked = 1;
  if (!assignment.goal) {
    const ScoredLine best = (co_await study.analyzer.search(call, line, kSolvingNodes))[0];
    const int mate = moves_to_mate(best.score).value_or(0);
    assignment.solution = moves_text(line.position(), best.moves);
    if (mate > 0 && mate <= kLongestMateAsked && int(best.moves.size()) == 2 * mate - 1) {
      assignment.asked = 2 * mate - 1;
      assignment.concepts = fmt::format("mate mateIn{}", mate);
      co_return;
    }
    if (!is_ending(line.position())) co_return;
    const EndingResult seen = co_await assess(study.analyzer, call, line.position());
    const auto goal = seen.is_clear ? goal_in(seen.result) : std::nullopt;
    if (!goal) co_return;
    make_ending(assignment, *goal);
    if (assignment.prompt == kUsualPrompt) assignment.prompt = prompt_for(*goal);
  }
  assignment.solution = moves_text(line.position(), co_await best_play(study.analyzer, call, line));
}

Task<Change> judge_ending_move(Study& study, Call& call, const Exercise& exercise, Move move) {
  Referee referee{study, call, exercise, move};
  co_return co_await referee.judge();
}

}  // namespace rookery
