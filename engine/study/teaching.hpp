#pragma once

#include "study/sitting.hpp"

/// A tutor's words for what the analysis tools have found. They claim nothing beyond it.
namespace rookery {

struct Teaching {
  std::string text;
  /// Each a move with its `color`: green for good, red for bad, blue for other.
  std::vector<Json> arrows;
};

/// From `analyze_position`.
[[nodiscard]] Teaching explanation_of(Sitting& sitting, const Line& line, const Json& analysis);

/// From `evaluate_move`, for one move or for candidates.
[[nodiscard]] Teaching verdicts_of(const LearnerProfile& profile, const Json& evaluation);

/// `{fen, voice, rate, segments}`: the text in sentences, with its moves as words.
[[nodiscard]] Json speech_json(std::string_view text, const std::optional<Position>& position,
                               const LearnerProfile& profile);

}  // namespace rookery
