#include "study/tutor/explanations.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "notation/fen.hpp"
#include "notation/speech.hpp"
#include "study/exercises/concepts.hpp"
#include "study/openings/explorer.hpp"

namespace rookery {
namespace {

constexpr int kPauseAfterStatement = 250;
constexpr int kPauseAfterQuestion = 700;

/// A beginner is spared the number.
std::string describe_score(const ScoreView& score, const LearnerProfile& profile) {
  if (score.mate_in_white) {
    const int moves = *score.mate_in_white;
    return fmt::format("{} mates in {}.", title_of(moves > 0 ? White : Black), std::abs(moves));
  }
  const int lead = *score.cp_white;
  const int size = std::abs(lead);
  const std::string words = size < 40 ? "The position is about level"
                                      : fmt::format("{} is {}", title_of(lead > 0 ? White : Black),
                                                    size < 100   ? "slightly better"
                                                    : size < 250 ? "clearly better"
                                                                 : "winning");
  if (profile.band == RatingBand::Beginner) return words + ".";
  return fmt::format("{} ({}).", words, score.display);
}

/// Stronger players follow longer lines.
std::string describe_line(const Position& position, const Texts& sans,
                          const LearnerProfile& profile) {
  return start_of_line(position, sans, 3 + 2 * std::size_t(profile.band));
}

std::string describe_verdict(const MoveVerdict& verdict) {
  const std::string& san = verdict.move.san;
  const std::string_view grade = name_of(verdict.classification);
  const RemarksView& said = verdict.remarks;
  if (said.praise) return *said.praise + ".";
  if (!said.why) return fmt::format("{} is {}.", san, grade == "best" ? "the best move" : grade);
  return fmt::format("{} is {}{} {}. {}.", san, verdict.uncertain ? "probably " : "",
                     grade == "inaccuracy" ? "an" : "a", grade, *said.why);
}

}  // namespace

Task<Explanation> explain_position(LearnerContext& context, const Position& position,
                                   const PositionAnalysis& analysis) {
  const LearnerProfile& profile = context.learner.profile;
  const RankedLine& best = analysis.lines[0];
  const bool is_brief = profile.detail == Verbosity::Brief;
  std::vector<TutorArrow> arrows = {{best.move, ArrowColor::Green}};
  Texts sentences;
  if (const auto* opening = context.starter.openings->at(position); opening != nullptr && !is_brief)
    sentences.push_back(fmt::format("This is the {}.", opening->name));
  sentences.push_back(describe_score(best.score, profile));
  sentences.push_back(fmt::format("The best move is {}.", best.move.san));
  if (!best.line.motifs.empty())
    sentences.push_back(fmt::format("The idea: {}.", to_lower(concept_name(best.line.motifs[0]))));
  if (!is_brief && best.line.pv_san.size() > 1)
    sentences.push_back(
        fmt::format("Play may go {}.", describe_line(position, best.line.pv_san, profile)));
  for (const RankedLine& other : std::span(analysis.lines).subspan(1)) {
    if (profile.detail != Verbosity::Thorough) break;
    sentences.push_back(
        fmt::format("If {} instead: {}", other.move.san, describe_score(other.score, profile)));
    arrows.push_back({other.move, ArrowColor::Blue});
  }
  const std::vector<Plan> plans = co_await latest_plans(context, {position});
  for (const Plan& plan : plans) {
    if (is_brief || plan.plans.empty()) continue;
    const auto own = std::find_if(
        plan.plans.begin(), plan.plans.end(),
        [&](const std::string& text) { return text.starts_with(title_of(position.turn())); });
    sentences.push_back(fmt::format("Advice from {}. {}", plan.source,
                                    own != plan.plans.end() ? *own : plan.plans[0]));
  }
  if (profile.style == TeachingStyle::Socratic)
    sentences.push_back(fmt::format("What does {} achieve, and what would you answer as {}?",
                                    best.move.san, title_of(~position.turn())));
  co_return {join(sentences, " "), std::move(arrows)};
}

Explanation explain_candidates(const LearnerProfile& profile, const MoveEvaluation& evaluation) {
  std::vector<TutorArrow> arrows;
  Texts sentences;
  bool has_best = false;
  bool has_error = false;
  for (const MoveVerdict& verdict : *evaluation.candidates) {
    const bool is_bad = verdict.remarks.why.has_value();
    const ArrowColor color = is_bad ? ArrowColor::Red : ArrowColor::Blue;
    sentences.push_back(describe_verdict(verdict));
    arrows.push_back({verdict.move, verdict.was_engine_choice ? ArrowColor::Green : color});
    has_best = has_best || verdict.was_engine_choice;
    has_error = has_error || is_bad;
  }
  if (!has_best) {
    sentences.push_back(fmt::format("The engine prefers {}.", evaluation.engine_best.move.san));
    arrows.push_back({evaluation.engine_best.move, ArrowColor::Green});
  }
  if (profile.detail == Verbosity::Thorough)
    sentences.push_back("With best play: " + describe_score(evaluation.eval_before, profile));
  if (profile.style == TeachingStyle::Socratic) {
    sentences.emplace_back(has_error ? "What could have warned you before the move?"
                                     : "What is the idea behind it?");
  }
  return {join(sentences, " "), std::move(arrows)};
}

Explanation explain_set_move(const LearnerProfile& profile, const MoveEvaluation& evaluation) {
  const MoveVerdict& verdict = evaluation.candidates->front();
  if (verdict.classification >= Classification::Mistake)
    return explain_candidates(profile, evaluation);
  Texts sentences = {verdict.remarks.praise.value_or(verdict.move.san + " is sound") + ".",
                     describe_score(verdict.eval_after, profile)};
  if (profile.detail != Verbosity::Brief && !verdict.refutation_pv_san.empty())
    sentences.push_back(fmt::format("Be ready for {}.", verdict.refutation_pv_san[0]));
  if (profile.style == TeachingStyle::Socratic)
    sentences.emplace_back("What is the idea behind it?");
  return {join(sentences, " "), {{verdict.move, ArrowColor::Green}}};
}

SpeechPlan SpeechPlan::of(std::string_view text, const std::optional<Position>& position,
                          const LearnerProfile& profile) {
  SpeechPlan plan{.voice = profile.voice, .rate = profile.speech_rate};
  if (position) plan.fen = to_exact_fen(*position);
  for (const std::string& sentence : spoken_sentences(text, position))
    plan.segments.push_back(
        {sentence, sentence.ends_with('?') ? kPauseAfterQuestion : kPauseAfterStatement});
  return plan;
}

}  // namespace rookery
