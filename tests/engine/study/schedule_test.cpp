#include "study/records/schedule.hpp"

#include "study/records/learner.hpp"
#include "support/chess.hpp"

namespace rookery {
namespace {

using enum Grade;

struct Review {
  Grade grade;
  int elapsed_days;
  double stability;
  double difficulty;
};

// The figures are those of ts-fsrs 5.2.3, the reference implementation, with its defaults.
TEST(Memory, FollowsFsrs6) {
  const std::vector<std::vector<Review>> histories = {{{Good, 0, 2.3065, 2.1181},
                                                       {Good, 2, 10.9643, 2.1112},
                                                       {Good, 11, 46.2802, 2.1043},
                                                       {Again, 46, 2.9326, 7.3900},
                                                       {Good, 1, 4.9599, 7.3778},
                                                       {Hard, 4, 8.7683, 8.2445},
                                                       {Easy, 9, 26.0668, 7.6431}},
                                                      {{Again, 0, 0.2120, 6.4133},
                                                       {Again, 1, 0.1009, 8.8063},
                                                       {Good, 1, 0.6832, 8.7927},
                                                       {Good, 3, 2.7511, 8.7792},
                                                       {Again, 0, 0.9138, 9.5839}},
                                                      {{Easy, 0, 8.2956, 1}, {Good, 8, 38.9052, 1}},
                                                      {{Hard, 0, 1.2931, 5.1122}}};
  for (const std::vector<Review>& history : histories) {
    Memory memory;
    for (const Review& review : history) {
      memory = memory.after(review.grade, review.elapsed_days);
      EXPECT_NEAR(memory.stability, review.stability, 1e-4);
      EXPECT_NEAR(memory.difficulty, review.difficulty, 1e-4);
    }
  }
}

TEST(Card, IsDueTheDayAfterALapseHoweverOftenItIsThenRepeated) {
  Card card;
  card.review(Good, 100);
  card.review(Good, 102);
  EXPECT_EQ(card.due, 113);
  card.review(Again, 113);
  card.review(Good, 113);
  card.review(Good, 113);
  EXPECT_EQ(card.due, 114);
  EXPECT_EQ(card.lapses, 1);
}

TEST(Day, BeginsAtTheLearnersMidnight) {
  constexpr Milliseconds kLeapDayAt2330 = 1'709'249'400'000;
  EXPECT_EQ(date_of(day_of(kLeapDayAt2330, 0)), "2024-02-29");
  EXPECT_EQ(date_of(day_of(kLeapDayAt2330, 29)), "2024-02-29");
  EXPECT_EQ(date_of(day_of(kLeapDayAt2330, 30)), "2024-03-01");
}

// Glickman's worked example rates the three games at once, and gets 1464 and 151.4.
TEST(PuzzleRating, AgreesWithGlickmansExample) {
  const PuzzleRating rating =
      PuzzleRating{1500, 200}.after(1400, 30, true).after(1550, 100, false).after(1700, 300, false);
  EXPECT_NEAR(rating.rating, 1464, 1);
  EXPECT_NEAR(rating.deviation, 151.4, 0.5);
}

}  // namespace
}  // namespace rookery
