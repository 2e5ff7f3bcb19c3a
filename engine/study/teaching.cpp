#include "study/teaching.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/json.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "notation/speech.hpp"
#include "study/concepts.hpp"
#include "study/explorer.hpp"
#include "study/moves.hpp"

namespace rookery {
namespace {

constexpr int kPauseAfterStatement = 250;
constexpr int kPauseAfterQuestion = 700;

Json arrow_of(const Json& move, std::string_view color) {
  Json arrow;
  for (const char* field : {"san", "uci", "from", "to", "promotion"}) arrow[field] = move[field];
  arrow["color"] = color;
  return arrow;
}

/// A beginner is spared the number.
std::string standing_of(const Json& score, const LearnerProfile& profile) {
  if (!score["mateInWhite"].is_null()) {
    const int moves = score["mateInWhite"];
    return fmt::format("{} mates in {}.", title_of(moves > 0 ? White : Black), std::abs(moves));
  }
  const int lead = score["cpWhite"];
  const int size = std::abs(lead);
  const std::string words = size < 40 ? "The position is about level"
                                      : fmt::format("{} is {}", title_of(lead > 0 ? White : Black),
                                                    size < 100   ? "slightly better"
                                                    : size < 250 ? "clearly better"
                                                                 : "winning");
  if (profile.band == RatingBand::Beginner) return words + ".";
  return fmt::format("{} ({}).", words, score.value("display", ""));
}

/// Stronger players follow longer lines.
std::string line_text(const Position& position, const Json& sans, const LearnerProfile& profile) {
  const std::size_t plies = 3 + 2 * std::size_t(profile.band);
  const Line line =
      continued(Line(position), join(sans.get<std::vector<std::string>>(), " ")).value_or(Line());
  return line_to_text(position,
                      std::span(line.moves()).first(std::min(plies, line.moves().size())));
}

std::string verdict_text(const Json& verdict) {
  const std::string san = verdict["move"]["san"];
  const std::string classification = verdict["classification"];
  if (verdict["uncertain"] == true)
    return fmt::format("The engine's two looks at {} disagree, so it is hard to judge.", san);
  if (verdict["why"].is_null())
    return fmt::format("{} is {}.", san,
                       classification == "best" ? "the best move" : classification);
  return fmt::format("{} is {} {}. {}.", san, classification == "inaccuracy" ? "an" : "a",
                     classification, verdict.value("why", ""));
}

}  // namespace

Teaching explanation_of(Sitting& sitting, const Line& line, const Json& analysis) {
  const LearnerProfile& profile = sitting.learner.profile;
  const Position& position = line.position();
  const Json& lines = analysis["lines"];
  const Json& best = lines[0];
  const bool is_brief = profile.detail == Verbosity::Brief;
  Teaching teaching{"", {arrow_of(best, "green")}};
  std::vector<std::string> sentences;
  if (const auto* opening = sitting.library.openings().at(position);
      opening != nullptr && !is_brief)
    sentences.push_back(fmt::format("This is the {}.", opening->name));
  sentences.push_back(standing_of(best, profile));
  sentences.push_back(fmt::format("The best move is {}.", best.value("san", "")));
  if (!best["motifs"].empty()) {
    sentences.push_back(
        fmt::format("The idea: {}.", to_lower(concept_name(best["motifs"][0].get<std::string>()))));
  }
  if (!is_brief && best["pvSan"].size() > 1)
    sentences.push_back(
        fmt::format("Play may go {}.", line_text(position, best["pvSan"], profile)));
  for (std::size_t rank = 1; profile.detail == Verbosity::Thorough && rank < lines.size(); ++rank) {
    sentences.push_back(fmt::format("If {} instead: {}", lines[rank].value("san", ""),
                                    standing_of(lines[rank], profile)));
    teaching.arrows.push_back(arrow_of(lines[rank], "blue"));
  }
  for (const Plan& plan : plans_at(sitting, position)) {
    if (is_brief || plan.plans.empty()) continue;
    const auto own = std::find_if(
        plan.plans.begin(), plan.plans.end(),
        [&](const std::string& text) { return text.starts_with(title_of(position.turn())); });
    sentences.push_back(fmt::format("Advice from {}. {}", plan.source,
                                    own != plan.plans.end() ? *own : plan.plans[0]));
  }
  if (profile.style == TeachingStyle::Socratic)
    sentences.push_back(fmt::format("What does {} achieve, and what would you answer as {}?",
                                    best.value("san", ""), title_of(~position.turn())));
  teaching.text = join(sentences, " ");
  return teaching;
}

Teaching verdicts_of(const LearnerProfile& profile, const Json& evaluation) {
  const Json& best = evaluation["engineBest"];
  const Json verdicts = evaluation.value("candidates", Json::array({evaluation}));
  Teaching teaching;
  std::vector<std::string> sentences;
  bool has_best = false;
  bool has_error = false;
  for (const Json& verdict : verdicts) {
    const bool is_bad = !verdict["why"].is_null() && verdict["uncertain"] == false;
    const bool is_best = verdict["wasEngineChoice"];
    sentences.push_back(verdict_text(verdict));
    teaching.arrows.push_back(arrow_of(verdict["move"], is_best  ? "green"
                                                        : is_bad ? "red"
                                                                 : "blue"));
    has_best = has_best || is_best;
    has_error = has_error || is_bad;
  }
  if (!has_best) {
    sentences.push_back(fmt::format("The engine prefers {}.", best.value("san", "")));
    teaching.arrows.push_back(arrow_of(best, "green"));
  }
  if (profile.detail == Verbosity::Thorough)
    sentences.push_back("With best play: " + standing_of(evaluation["evalBefore"], profile));
  if (profile.style == TeachingStyle::Socratic) {
    sentences.emplace_back(has_error ? "What could have warned you before the move?"
                                     : "What is the idea behind it?");
  }
  teaching.text = join(sentences, " ");
  return teaching;
}

Json speech_json(std::string_view text, const std::optional<Position>& position,
                 const LearnerProfile& profile) {
  Json segments = Json::array();
  for (const std::string& sentence : spoken_sentences(text, position)) {
    segments.push_back(
        {{"text", sentence},
         {"pauseMs", sentence.ends_with('?') ? kPauseAfterQuestion : kPauseAfterStatement}});
  }
  return {{"fen", position ? Json(to_exact_fen(*position)) : Json()},
          {"voice", profile.voice},
          {"rate", profile.speech_rate},
          {"segments", std::move(segments)}};
}

}  // namespace rookery
