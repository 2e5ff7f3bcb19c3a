#include "library/insights/insights.hpp"

#include <algorithm>

#include "base/short_sort.hpp"

namespace rookery {
namespace {

/// How much of each list is given.
struct ListLengths {
  std::size_t habits;
  /// The habits after this many get no examples.
  std::size_t habits_with_examples;
  std::size_t examples;
  std::size_t openings;
  std::size_t not_won;
};
constexpr ListLengths kBriefLists{3, 3, 2, 3, 1};
constexpr ListLengths kFullLists{names_of(Habit{}).size(), 3, 3, 12, 5};

/// A game may lose its review while the examples are being read.
Task<> add_example(std::vector<ExampleMove>& examples, const Collection& games, SharedEntry game,
                   int ply) {
  if (auto example = co_await attempt(example_at(games, std::move(game), ply)))
    examples.push_back(std::move(*example));
}

Task<std::vector<HabitCost>> habits_in(const Collection& games, const std::vector<SharedEntry>& own,
                                       const ListLengths& most) {
  struct Total {
    HabitCost shown;
    int cost = 0;
    std::set<const GameEntry*> games;
    std::vector<GameLapse> worst;
  };
  std::vector<Total> totals(names_of(Habit{}).size());
  for (const GameLapse& found : lapses_in(games, own, Classification::Mistake)) {
    Total& total = totals[std::size_t(found.lapse.habit)];
    if (total.games.insert(found.game.get()).second && total.worst.size() < most.examples)
      total.worst.push_back(found);
    const auto& [name, advice, theme] = words_for(found.lapse.habit);
    total.cost += found.lapse.cost;
    total.shown = {
        found.lapse.habit, name, advice, theme, total.shown.times + 1, int(total.games.size()),
        total.cost / 100.0};
  }
  std::erase_if(totals, [](const Total& total) { return total.cost == 0; });
  // What has no reason in common is nothing to work on, whatever it costs.
  const auto rank = [](const Total& total) {
    return total.shown.habit == Habit::Unexplained ? 0 : total.cost;
  };
  short_sort(totals.begin(), totals.end(),
             [&](const Total& a, const Total& b) { return rank(a) > rank(b); });
  std::vector<HabitCost> habits;
  for (Total& total : std::span(totals).first(std::min(totals.size(), most.habits))) {
    if (habits.size() >= most.habits_with_examples) total.worst.clear();
    for (const GameLapse& found : total.worst)
      co_await add_example(total.shown.examples, games, found.game, found.lapse.ply);
    habits.push_back(std::move(total.shown));
  }
  co_return habits;
}

/// Adds up games, each from the user's side.
struct Sums {
  Performance overall;
  PerformanceByOpening by_opening;
  ByPhase<MeanAccuracy> by_phase;
  std::map<ClockShare, std::pair<PlayOnClock, MeanAccuracy>> by_clock;
  std::vector<GameAccuracy> over_time;
  int winning_games = 0;
  std::vector<std::pair<SharedEntry, int>> not_won;

  void add(const SharedEntry& game, Color color) {
    const GameDetails& details = game->details;
    const ReviewDigest::Side& side = game->review->sides[color];
    const int wins_before = overall.results.wins;
    std::vector sums = {&overall};
    if (!details.opening_family().empty())
      sums.push_back(&by_opening[{std::string(details.opening_family()), color}]);
    for (Performance* sum : sums) {
      sum->results.add(details.result, color);
      sum->accuracy.add(side.accuracy);
    }
    for (const Phase phase : kPhases) by_phase[phase].add(side.by_phase[phase]);
    add_clocks(side.by_clock);
    if (side.accuracy)
      over_time.push_back({game->id, details.date, details.players[~color], *side.accuracy});
    if (side.last_winning_ply == 0 || details.result == "*") return;
    ++winning_games;
    if (overall.results.wins == wins_before) not_won.emplace_back(game, side.last_winning_ply);
  }

  void add_clocks(const std::vector<ReviewDigest::OnClock>& of_game) {
    for (std::size_t index = 0; index < std::min(of_game.size(), names_of(ClockShare{}).size());
         ++index) {
      if (of_game[index].moves == 0) continue;
      auto& [shown, accuracy] = by_clock[ClockShare(index)];
      accuracy.add(of_game[index].accuracy);
      shown = {ClockShare(index), shown.moves + of_game[index].moves,
               shown.errors + of_game[index].errors, accuracy.value()};
    }
  }
};

}  // namespace

Task<Insights> insights_into(const Collection& games, std::vector<SharedEntry> own, Detail detail) {
  const ListLengths& most = detail == Detail::Full ? kFullLists : kBriefLists;
  Sums sums;
  for (const SharedEntry& game : own) {
    if (const auto side = games.side_in(*game); side && game->review) sums.add(game, *side);
  }
  Insights insights{.habits = co_await habits_in(games, own, most),
                    .results = sums.overall.view(),
                    .by_opening = sums.by_opening.view(),
                    .winning_positions = {sums.winning_games, int(sums.not_won.size())}};
  insights.by_opening.resize(std::min(insights.by_opening.size(), most.openings));
  for (const Phase phase : kPhases) insights.by_phase[phase] = sums.by_phase[phase].value();
  for (const auto& entry : sums.by_clock) insights.by_clock.push_back(entry.second.first);
  sums.not_won.resize(std::min(sums.not_won.size(), most.not_won));
  for (const auto& [game, ply] : sums.not_won)
    co_await add_example(insights.winning_positions.examples, games, game, ply);
  if (detail == Detail::Full)
    insights.over_time.emplace(sums.over_time.rbegin(), sums.over_time.rend());
  co_return insights;
}

}  // namespace rookery
