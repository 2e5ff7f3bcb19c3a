#include "study/learner.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <fmt/core.h>

#include "base/text.hpp"
#include "study/keys.hpp"

namespace rookery {
namespace {

constexpr std::array kRatingOfBand = {800.0, 1300.0, 1750.0, 2150.0};
constexpr double kFirstDeviation = 350;
/// Keeps the rating moving, as people improve.
constexpr double kLeastDeviation = 60;
constexpr double kPuzzleDeviation = 100;

/// An imported count may be the largest that can be read back.
void count_up(int& count) {
  count = std::min(count + 1, Fields::kLargestCount);
}

}  // namespace

void LearnerProfile::list(Fields& fields) {
  fields("ratingBand", band);
  fields("style", style);
  fields("detail", detail);
  fields("voice", voice);
  fields("speechRate", speech_rate, 0.5, 2);
  fields("utcOffsetMinutes", utc_offset_minutes, -kWidestUtcOffset, kWidestUtcOffset);
}

PuzzleRating PuzzleRating::after(double opponent, double opponent_deviation, bool won) const {
  constexpr double kQ = std::numbers::ln10 / 400;
  const double weight =
      1 / std::sqrt(1 + 3 * std::pow(kQ * opponent_deviation / std::numbers::pi, 2));
  const double expected = 1 / (1 + std::exp(-kQ * weight * (rating - opponent)));
  const double variance =
      1 / (1 / (deviation * deviation) + std::pow(kQ * weight, 2) * expected * (1 - expected));
  return {rating + kQ * variance * weight * (double(won) - expected), std::sqrt(variance)};
}

PuzzleRating Learner::rating() const {
  return rated_puzzles > 0
             ? earned
             : PuzzleRating{kRatingOfBand[std::size_t(profile.band)], kFirstDeviation};
}

void Learner::rate(int puzzle_rating, bool solved) {
  if (replayable_puzzles == 0) earned_before = earned;
  count_up(replayable_puzzles);
  const PuzzleRating next = rating().after(puzzle_rating, kPuzzleDeviation, solved);
  earned = {std::clamp<double>(next.rating, 0, kHighestRating),
            std::max(next.deviation, kLeastDeviation)};
  count_up(rated_puzzles);
}

void Learner::list(Fields& fields) {
  fields.type("learner");
  fields("learner", name);
  profile.list(fields);
  fields("rating", earned.rating, 0, kHighestRating);
  fields("deviation", earned.deviation, 0, kFirstDeviation);
  fields("ratedPuzzles", rated_puzzles);
  fields("changedAt", changed_at);
  if (fields.is_reading() || replayable_puzzles > 0) {
    fields("replayablePuzzles", replayable_puzzles, 0, rated_puzzles);
    fields("ratingBefore", earned_before.rating, 0, kHighestRating);
    fields("deviationBefore", earned_before.deviation, 0, kFirstDeviation);
  }
  constexpr std::array<const char*, LearnerProfile::kSettings> kTimes = {
      "ratingBandAt", "styleAt", "detailAt", "voiceAt", "speechRateAt", "utcOffsetMinutesAt"};
  for (std::size_t setting = 0; setting < kTimes.size(); ++setting) {
    if (fields.is_reading() || chosen_at[setting] != 0) fields(kTimes[setting], chosen_at[setting]);
  }
}

void Card::review(Grade grade, Day today) {
  const bool is_same_day = reviews > 0 && today <= reviewed;
  const bool is_lapse = grade == Grade::Again;
  // Repeating an answer that one has just seen says nothing about next week.
  if (is_same_day && (was_helped || !is_lapse)) return;
  memory = memory.after(grade, today - reviewed);
  reviewed = today;
  due = today + (is_lapse ? 1 : memory.interval());
  count_up(reviews);
  if (is_lapse) count_up(lapses);
  was_helped = is_lapse;
}

void Card::list(Fields& fields) {
  fields.type("card");
  fields("learner", learner);
  fields("item", item);
  fields("kind", kind);
  fields("concepts", concepts);
  fields("stability", memory.stability, 0, 36'500);
  fields("difficulty", memory.difficulty, 0, 10);
  fields("reviewed", reviewed, 0, kLastDay);
  fields("due", due, 0, kLastDay);
  fields("reviews", reviews);
  fields("lapses", lapses);
  fields("helped", was_helped);
  fields("changedAt", changed_at);
}

void Attempt::list(Fields& fields) {
  fields.type("attempt");
  fields("learner", learner);
  fields("item", item);
  fields("concepts", concepts);
  fields("time", time);
  fields("day", day, 0, kLastDay);
  fields("independent", is_independent);
  fields("rating", rating, 0, kHighestRating);
  if (fields.is_reading() || grade != 0) fields("grade", grade, 0, int(Grade::Easy));
  if (!fields.is_reading() && !is_rated) return;
  fields("rated", is_rated);
  fields("puzzleRating", puzzle_rating, 0, kHighestRating);
  fields("ratingBand", band);
}

std::string key_of(const Learner& learner) {
  return key_of(Drawer::Learners, {to_lower(learner.name)});
}

std::string key_of(const Card& card) {
  return key_of(Drawer::Cards, {to_lower(card.learner), card.item});
}

std::string key_of(const Attempt& attempt) {
  return key_of(Drawer::Attempts,
                {to_lower(attempt.learner), fmt::format("{:016}", attempt.time), attempt.item});
}

}  // namespace rookery
