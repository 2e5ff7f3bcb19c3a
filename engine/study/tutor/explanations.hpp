#pragma once

#include "analysis/views.hpp"
#include "study/learners/context.hpp"

/// A tutor's words for what an analysis has found. They claim nothing beyond it.
namespace rookery {

/// For a good move, a bad one and any other.
enum class ArrowColor : std::uint8_t { Green, Red, Blue };
constexpr std::array<std::string_view, 3> names_of(ArrowColor /*tag*/) {
  return {"green", "red", "blue"};
}

struct TutorArrow {
  Spread<MoveView> move;
  ArrowColor color;

  ROOKERY_FIELDS(move, color)
};

struct Explanation {
  std::string text;
  std::vector<TutorArrow> arrows;

  ROOKERY_FIELDS(text, arrows)
};

/// Of the one move of `evaluation`, which the learner was meant to play. It recommends another only
/// where this one is an error.
[[nodiscard]] Explanation explain_set_move(const LearnerProfile& profile,
                                           const MoveEvaluation& evaluation);

struct SpeechSegment {
  std::string text;
  int pause_ms;

  ROOKERY_FIELDS(text, pause_ms)
};

/// A text in sentences, with its moves as words.
struct SpeechPlan {
  /// The words are out of date once the board shows another position.
  std::optional<std::string> fen;
  std::string voice;
  double rate;
  std::vector<SpeechSegment> segments;

  [[nodiscard]] static SpeechPlan of(std::string_view text, const std::optional<Position>& position,
                                     const LearnerProfile& profile);

  ROOKERY_FIELDS(fen, voice, rate, segments)
};

Task<Explanation> explain_position(LearnerContext& context, const Position& position,
                                   const PositionAnalysis& analysis);
[[nodiscard]] Explanation explain_candidates(const LearnerProfile& profile,
                                             const MoveEvaluation& evaluation);

}  // namespace rookery
