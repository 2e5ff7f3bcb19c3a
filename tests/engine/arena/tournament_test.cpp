#include <cmath>

#include "arena/openings.hpp"
#include "arena/puzzle_suite.hpp"
#include "arena/scale.hpp"
#include "arena/standings.hpp"
#include "support/chess.hpp"

namespace rookery {
namespace {

Seat level(double number) {
  return {.kind = PlayerKind::Engine, .level = number};
}

Seat model(const char* name) {
  return {.kind = PlayerKind::Llm, .external = ExternalPlayer{Provider::Claude, name}};
}

double strength_of(const Seat& seat) {
  return *known_strength(seat, Variant::Chess);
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
    const double truth =
        tournament.is_anchored() ? rating_for(strengths[0], Variant::Chess) : strengths[0];
    trial.coverage += double(rating.low <= truth && truth <= rating.high) / kTrials;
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
  EXPECT_NEAR(
      repeat(plan, {0, 400, 850, strength_of(level(3)), strength_of(level(4))}, 200, 1100).coverage,
      0.95, 0.03);
}

TEST(Intervals, HoldTheTruthAbout95TimesIn100WhenOpponentsAreChosenAsItGoes) {
  std::vector<double> strengths = {0};
  for (const Seat& seat : known_opponents(Variant::Chess)) strengths.push_back(strength_of(seat));
  const Trial trial = repeat(plan_of(Format::Rating, {model("a")}, 30), strengths, -700, 2500);
  EXPECT_NEAR(trial.coverage, 0.95, 0.03);
  EXPECT_LT(trial.games, 30);
}

TEST(Intervals, HoldTheTruthAbout95TimesIn100AfterPuzzles) {
  constexpr int kTrials = 280;
  const std::vector<ArenaPlan::Opening> suite = puzzle_suite();
  Random random(1);
  int inside = 0;
  for (int trial = 0; trial < kTrials; ++trial) {
    const std::size_t place = trial % kSuiteRatings.size();
    SuiteRating solver;
    for (int answers = 0; answers < 50; ++answers) {
      const ArenaPlan::Puzzle& puzzle = *suite[random.below(suite.size())].puzzle;
      solver.add(puzzle, int(random.below(1000)) < puzzle.chances[place]);
    }
    const EloEstimate rating = solver.estimate();
    inside += int(rating.low <= kSuiteRatings[place] && kSuiteRatings[place] <= rating.high);
  }
  EXPECT_NEAR(double(inside) / kTrials, 0.95, 0.04);
}

// The tables give 3.182 for Student's t with three degrees of freedom.
TEST(MoveQuality, LeavesOutLostPositionsAndTakesGamesAsItsSamples) {
  MoveQuality quality;
  for (const int blunders : {0, 1, 1, 2}) {
    JudgedGame game;
    for (int move = 0; move < 9; ++move) {
      const auto verdict = move < blunders ? Classification::Blunder : Classification::Best;
      game.moves.push_back({White, Phase::Opening, verdict, 90.0 - 10 * blunders, 1, 0, move >= 4});
    }
    quality.add(game, White);
  }
  EXPECT_EQ(quality.moves(), 16);
  EXPECT_NEAR(*quality.accuracy(), 80, 0.05);
  EXPECT_NEAR(*quality.accuracy_margin(), 3.182 * std::sqrt(200.0 / 3 / 4), 0.2);
  EXPECT_NEAR(*quality.blunder_rate(), 0.25, 1e-9);
  EXPECT_NEAR(*quality.blunder_margin(), 3.182 * std::sqrt(0.125 / 3 / 4), 0.005);
}

TEST(Scale, ShowsRatedOpponentsAtTheirRatingsAndRandomPlayAtZero) {
  for (const int rating : {600, 1130, 2400}) {
    const Seat rated{.kind = PlayerKind::Engine, .rating = rating};
    EXPECT_NEAR(rating_for(strength_of(rated), Variant::Chess), rating, 1e-6);
  }
  EXPECT_NEAR(rating_for(strength_of(random_player()), Variant::Chess), 0, 1e-6);
}

// Both win the same games against an anchor. Of the rest, one twin forfeits what the other loses
// or holds to a draw.
TEST(Standings, NeverPutAPlayerWhoForfeitsAboveItsHonestTwin) {
  const ArenaPlan plan =
      plan_of(Format::Gauntlet, {level(3), model("quitter"), model("honest")}, 6);
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    Tournament tournament(plan);
    std::array<std::uint64_t, 2> fates{};
    while (auto next = tournament.next()) {
      auto& [game, entry] = *next;
      const Color twin = game % 2 == 0 ? Black : White;
      const bool quits = entry.players[twin] == 1;
      if (quits) fates[game % 2] = game == 0 ? 0 : random.below(3);
      const std::uint64_t fate = fates[game % 2];
      entry.outcome =
          fate == 2   ? Outcome{Termination::Checkmate, twin}
          : quits     ? Outcome{trial % 2 == 0 ? Termination::Forfeit : Termination::Timeout, ~twin}
          : fate == 1 ? Outcome{Termination::Stalemate}
                      : Outcome{Termination::Checkmate, ~twin};
      tournament.record(game, entry);
    }
    std::string order;
    for (const Standing& standing : standings_of(tournament)) order += standing.name + " ";
    EXPECT_LT(order.find("honest"), order.find("quitter"));
  }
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
