#include <cmath>

#include "arena/openings.hpp"
#include "arena/standings.hpp"
#include "search/level_ratings.hpp"
#include "support/chess.hpp"

namespace rookery {
namespace {

Seat level(double number) {
  return {.kind = PlayerKind::Engine, .level = number};
}

Seat model(const char* name) {
  return {.kind = PlayerKind::Llm, .external = ExternalPlayer{Provider::Claude, name}};
}

ArenaPlan plan_of(Format format, std::vector<Seat> entrants, int pairs) {
  return must(complete({.format = format, .entrants = std::move(entrants), .pairs = pairs},
                       usual_openings(Variant::Chess), 1));
}

/// Players of known strength. Between equals about a fifth of the games are drawn, and each opening
/// favours one colour by up to 100 Elo.
void simulate(Tournament& tournament, const std::vector<double>& strengths, Random& random) {
  double bias = 0;
  while (auto next = tournament.next()) {
    auto& [game, entry] = *next;
    if (game % 2 == 0) bias = 2 * random.fraction() - 1;
    const double lead = strengths[entry.players[White]] - strengths[entry.players[Black]];
    const double even_score = 1 / (1 + std::pow(10, -lead / 400));
    const double spread = even_score * (1 - even_score);
    const double roll = random.fraction() - (even_score + 0.56 * bias * spread);
    entry.outcome = std::abs(roll) < 0.4 * spread
                        ? Outcome{Termination::Stalemate}
                        : Outcome{Termination::Checkmate, roll < 0 ? White : Black};
    tournament.record(game, entry);
  }
}

struct Trial {
  double coverage;
  double games;
};

/// For the first entrant, whose strength is drawn anew each time from [weakest, strongest].
Trial repeat(const ArenaPlan& plan, std::vector<double> strengths, double weakest,
             double strongest) {
  constexpr int kTrials = 2000;
  Random random(1);
  Trial trial{};
  for (int round = 0; round < kTrials; ++round) {
    strengths[0] = weakest + random.fraction() * (strongest - weakest);
    Tournament tournament(plan);
    simulate(tournament, strengths, random);
    const EloEstimate rating = tournament.ratings()[0];
    trial.coverage += double(rating.low <= strengths[0] && strengths[0] <= rating.high) / kTrials;
    trial.games += double(tournament.entries().size()) / kTrials;
  }
  std::printf("Inside the interval: %.3f; games: %.1f\n", trial.coverage, trial.games);
  return trial;
}

TEST(Rating, FollowsTheLogisticCurve) {
  const std::vector<std::optional<double>> anchors = {std::nullopt, 1000};
  EXPECT_NEAR(rate_field(anchors, std::vector<Encounter>{{0, 1, 1000, 750}})[0].elo, 1190.85, 0.1);
  EXPECT_NEAR(rate_field(anchors, std::vector<Encounter>{{1, 0, 1100, 1000}})[0].elo, 600, 0.1);
}

TEST(Rating, SetsNoBoundWhereNoGameDoes) {
  const std::vector<std::optional<double>> anchors = {std::nullopt, std::nullopt, 0};
  // Two players draw with each other, and one of them beats the anchor every time.
  const auto ratings = rate_field(anchors, std::vector<Encounter>{{0, 1, 2, 1}, {1, 2, 2, 2}});
  for (const int player : {0, 1}) {
    EXPECT_TRUE(std::isfinite(ratings[player].low) && std::isfinite(ratings[player].elo));
    EXPECT_TRUE(std::isinf(ratings[player].high));
  }
}

TEST(Intervals, HoldTheTruthAbout95TimesIn100InAMatch) {
  for (const int pairs : {5, 50})
    EXPECT_NEAR(
        repeat(plan_of(Format::RoundRobin, {model("a"), model("b")}, pairs), {0, 0}, -300, 300)
            .coverage,
        0.95, 0.03);
}

TEST(Intervals, HoldTheTruthAbout95TimesIn100InARoundRobin) {
  const ArenaPlan plan =
      plan_of(Format::RoundRobin, {model("a"), model("b"), model("c"), level(3), level(4)}, 5);
  EXPECT_NEAR(repeat(plan, {0, 800, 1250, kLevelRatings[2], kLevelRatings[3]}, 600, 1500).coverage,
              0.95, 0.03);
}

TEST(Intervals, HoldTheTruthAbout95TimesIn100WhenOpponentsAreChosenAsItGoes) {
  std::vector<double> strengths = {0};
  strengths.insert(strengths.end(), kLevelRatings.begin(), kLevelRatings.end());
  const Trial trial = repeat(plan_of(Format::Rating, {model("a")}, 30), strengths, -100, 3000);
  EXPECT_NEAR(trial.coverage, 0.95, 0.03);
  EXPECT_LT(trial.games, 30);
}

TEST(Tournament, PlaysEachOpeningWithBothColoursAndFillsAGap) {
  const ArenaPlan plan = must(
      complete({.format = Format::Gauntlet, .entrants = {level(1), level(1), level(2)}, .pairs = 2},
               usual_openings(Variant::Chess), 1));
  EXPECT_EQ(plan.entrants[1].name, "Engine L1 (2)");
  Tournament tournament(plan);
  tournament.record(1, {{1, 0}});
  std::string order;
  while (const auto next = tournament.next()) {
    const auto& [game, entry] = *next;
    order += std::to_string(10 * entry.players[White] + entry.players[Black]) +
             char('a' + (&tournament.opening_of(game) - plan.openings.data())) + " ";
    tournament.record(game, entry);
  }
  EXPECT_EQ(order, "1a 2a 20a 1b 10b 2b 20b ");
}

TEST(Standings, KeepNamesFromBeingFormulas) {
  for (const char* name : {"=1+1", "+1", "-1", "@A1", "1-0"})
    EXPECT_THAT(standings_csv({{0, name}}), HasSubstr(std::string("\r\n\"'") + name + "\","));
}

}  // namespace
}  // namespace rookery
