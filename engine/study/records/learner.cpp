#include "study/records/learner.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/text.hpp"

namespace rookery {
namespace {

constexpr std::array kRatingOfBand = {800, 1300, 1750, 2150};
constexpr double kFirstDeviation = 350;
/// Of a rating that the learner has given as a number.
constexpr double kGivenDeviation = 200;
/// Keeps the rating moving, as people improve.
constexpr double kLeastDeviation = 60;
constexpr double kPuzzleDeviation = 100;
constexpr Rule kDeviationRule = rule::between(0, kFirstDeviation);
constexpr Rule kDayRule = rule::between(0, kLastDay);

/// Stops at the largest count that an import accepts, so that every export can be imported.
void count_up(int& count) {
  count = std::min(count + 1, kLargestCount);
}

}  // namespace

void LearnerProfile::list(Fields& fields) {
  fields("ratingBand", band);
  fields("style", style);
  fields("detail", detail);
  fields("voice", voice);
  fields("speechRate", speech_rate, rule::kSpeechRate);
  fields("utcOffsetMinutes", utc_offset_minutes, rule::kUtcOffset);
  fields("playingRating", playing_rating, rule::kPuzzleRating.if_any());
}

int LearnerProfile::strength() const {
  return playing_rating > 0 ? playing_rating : kRatingOfBand[std::size_t(band)];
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
  if (restart > 0) return {double(restart), kGivenDeviation};
  if (rated_puzzles > 0) return earned;
  return {double(kRatingOfBand[std::size_t(profile.band)]), kFirstDeviation};
}

void Learner::set_playing_rating(int rating) {
  if (rating == profile.playing_rating) return;
  profile.playing_rating = restart = rating;
  const auto nearest = std::min_element(
      kRatingOfBand.begin(), kRatingOfBand.end(),
      [&](int one, int other) { return std::abs(one - rating) < std::abs(other - rating); });
  profile.band = RatingBand(nearest - kRatingOfBand.begin());
}

void Learner::rate(int puzzle_rating, bool solved) {
  if (!replayable) replayable = Replayable{0, earned};
  count_up(replayable->puzzles);
  const PuzzleRating next = rating().after(puzzle_rating, kPuzzleDeviation, solved);
  earned = {std::clamp<double>(next.rating, 0, kHighestRating),
            std::max(next.deviation, kLeastDeviation)};
  count_up(rated_puzzles);
  restart = 0;
}

void Learner::Replayable::list(Fields& fields) {
  fields("replayablePuzzles", puzzles, rule::kCount);
  fields("ratingBefore", before.rating, rule::kPuzzleRating);
  fields("deviationBefore", before.deviation, kDeviationRule);
}

void Learner::list(Fields& fields) {
  fields("learner", name);
  profile.list(fields);
  fields("rating", earned.rating, rule::kPuzzleRating);
  fields("deviation", earned.deviation, kDeviationRule);
  fields("ratedPuzzles", rated_puzzles, rule::kCount);
  fields("changedAt", changed_at, rule::kLargeCount);
  fields("", replayable);
  fields("restartFrom", restart, rule::kPuzzleRating.if_any());
  constexpr std::array<const char*, LearnerProfile::kSettings> kTimes = {
      "ratingBandAt",       "styleAt",        "detailAt", "voiceAt", "speechRateAt",
      "utcOffsetMinutesAt", "playingRatingAt"};
  for (std::size_t setting = 0; setting < kTimes.size(); ++setting)
    fields(kTimes[setting], chosen_at[setting], rule::kLargeCount.if_any());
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
  fields("learner", learner);
  fields("item", item);
  fields("kind", kind);
  fields("concepts", concepts);
  fields("stability", memory.stability, rule::between(0, 36'500));
  fields("difficulty", memory.difficulty, rule::between(0, 10));
  fields("reviewed", reviewed, kDayRule);
  fields("due", due, kDayRule);
  fields("reviews", reviews, rule::kCount);
  fields("lapses", lapses, rule::kCount);
  fields("helped", was_helped);
  fields("unsolved", is_unsolved, rule::kIfAny);
  fields("changedAt", changed_at, rule::kLargeCount);
}

void Attempt::Rated::list(Fields& fields) {
  fields("rated", is_rated);
  fields("puzzleRating", puzzle_rating, rule::kPuzzleRating);
  fields("ratingBand", band);
  fields("restartFrom", restart, rule::kPuzzleRating.if_any());
}

void Attempt::list(Fields& fields) {
  fields("learner", learner);
  fields("item", item);
  fields("concepts", concepts);
  fields("time", time, rule::kLargeCount);
  fields("day", day, kDayRule);
  fields("independent", is_independent);
  fields("rating", rating, rule::kPuzzleRating);
  fields("grade", grade, rule::between(0, int(Grade::Easy)).if_any());
  fields("", rated);
}

std::string key_of(const Learner& learner) {
  return key_of(KeySpace::Learners, {to_lower(learner.name)});
}

std::string key_of(const Card& card) {
  return key_of(KeySpace::Cards, {to_lower(card.learner), card.item});
}

std::string key_of(const Attempt& attempt) {
  return key_of(KeySpace::Attempts,
                {to_lower(attempt.learner), sortable(attempt.time), attempt.item});
}

}  // namespace rookery
