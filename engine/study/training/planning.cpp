#include "study/training/planning.hpp"

#include <cmath>

#include <fmt/format.h>

#include "library/insights/insights.hpp"
#include "study/exercises/choosing.hpp"
#include "study/exercises/finding.hpp"
#include "study/exercises/own_games.hpp"
#include "study/exercises/puzzles.hpp"
#include "study/repertoire/drills.hpp"

namespace rookery {
namespace {

constexpr std::size_t kHabitsTrained = 2;
/// A learner below this gets a step of the guided lessons too.
constexpr int kGuidedBelow = 1200;
/// Puzzles take turns at these distances from the learner's rating.
constexpr std::array kPuzzleLeads = {-100, 0, 100};

struct Planner {
  Study& study;
  Call& call;
  LearnerContext& context;
  std::size_t length;
  /// The ids of all that has been set today, or is in the session.
  Texts taken;
  Session session{context.today()};

  [[nodiscard]] bool has_room() const { return session.items.size() < length; }

  void add(std::optional<Assignment> assignment, Purpose purpose, std::string reason) {
    if (!assignment || !has_room()) return;
    // Many lines start in one position, and so have one id.
    const bool is_drill = assignment->kind == ExerciseKind::Drill;
    if (!is_drill && recency_among(taken, assignment->id) > 0) return;
    taken.push_back(assignment->id);
    session.items.push_back({std::move(*assignment), purpose, std::move(reason)});
  }

  /// `lines` are in the order of their need. A third of the session is kept for other things.
  Task<> add_reviews(std::span<const PickedLine> lines) {
    const std::size_t most = length - length / 3;
    std::vector<Card> due = co_await cards_by_due(context);
    std::erase_if(due, [&](const Card& card) { return card.due > context.today(); });
    // What was missed is forgotten soonest.
    std::stable_partition(due.begin(), due.end(), [](const Card& card) { return card.was_helped; });
    for (const Card& card : due) {
      // What has to wait for another session must not come up as new in this one.
      if (session.items.size() == most) {
        taken.push_back(card.item);
      } else if (card.kind != ExerciseKind::Drill) {
        add(co_await find_stored(context, card.item), Purpose::Due, "Due today");
      } else if (!lines.empty() && lines[0].need == Need::Due) {
        add(lines[0].drill, Purpose::Due, "Due today");
        lines = lines.subspan(1);
      }
    }
  }

  /// Of each habit, an error from the user's own games, and a puzzle if there is room.
  Task<> add_habits() {
    const std::size_t end =
        session.items.size() + std::min(length / 3, (length - session.items.size()) / 2);
    const SharedCollection games = co_await study.library.open(call);
    const std::vector<SharedEntry> latest = games->latest(Library::kUsualGames);
    std::vector<HabitCost> habits = (co_await insights_into(*games, latest, Detail::Brief)).habits;
    std::erase_if(habits, [](const HabitCost& cost) { return cost.habit == Habit::Unexplained; });
    std::vector<HabitCost> trained;
    const auto reason_for = [](const HabitCost& cost) {
      return fmt::format("A habit of yours: {}", to_lower(cost.name));
    };
    for (const HabitCost& cost : habits) {
      if (trained.size() == kHabitsTrained || session.items.size() == end) break;
      auto lesson = co_await new_lesson(*games, latest, cost.habit);
      if (!lesson && !cost.theme) continue;
      if (!lesson) lesson = co_await new_puzzle(*cost.theme);
      add(std::move(lesson), Purpose::Habit, reason_for(cost));
      trained.push_back(cost);
      session.advice.push_back(fmt::format("{}: {}", cost.name, cost.advice));
    }
    for (const HabitCost& cost : trained) {
      if (cost.theme && session.items.size() < end)
        add(co_await new_puzzle(*cost.theme), Purpose::Habit, reason_for(cost));
    }
  }

  Task<std::optional<Assignment>> new_lesson(const Collection& games,
                                             const std::vector<SharedEntry>& latest, Habit habit) {
    std::vector<GameLapse> lapses = lapses_in(games, latest, Classification::Mistake);
    std::erase_if(lapses, [&](const GameLapse& found) {
      if (found.lapse.habit != habit) return true;
      const Position position = found.game->line(found.lapse.ply - 1).position();
      return recency_among(taken, assignment_id(position, ExerciseKind::Lesson)) > 0;
    });
    const PersonalAdvice advice =
        co_await study.analyzer.advice_for(call, context.learner.profile.strength());
    LessonPicker picker(advice, 1);
    co_await offer_lapses(context, games, lapses, KeySpace::Cards, picker);
    const std::vector<Assignment> picked = picker.picked();
    co_return picked.empty() ? std::nullopt : std::optional(picked[0]);
  }

  Task<std::optional<Assignment>> new_puzzle(std::string_view theme) {
    const int lead = kPuzzleLeads[session.items.size() % kPuzzleLeads.size()];
    const PuzzleQuery query{.theme = std::string(theme),
                            .rating = int(std::lround(context.learner.rating().rating)) + lead,
                            .avoided = taken};
    co_return co_await pick_puzzle(context, query);
  }

  /// An ending is long, so a session has one. The user's own take turns with the classics.
  Task<> add_ending() {
    const auto is_ending = [](const SessionItem& item) { return item.assignment.goal.has_value(); };
    if (!has_room() || std::any_of(session.items.begin(), session.items.end(), is_ending))
      co_return;
    auto ending = co_await first_unsolved(context, classics_for(context), taken);
    if (!ending || context.today() % 2 == 0) {
      if (auto own = co_await spoiled_ending(study, call, context, taken))
        co_return add(std::move(own), Purpose::Habit, "From your games: an ending that got away");
    }
    add(std::move(ending), Purpose::New, "A new ending");
  }

  Task<> add_new_material(std::span<const PickedLine> lines) {
    const auto is_new = [](const PickedLine& line) { return line.need == Need::New; };
    auto line = std::find_if(lines.begin(), lines.end(), is_new);
    const auto add_line = [&] {
      if (line != lines.end()) add(line++->drill, Purpose::New, "A new line of your repertoire");
    };
    add_line();
    co_await add_ending();
    if (context.learner.profile.strength() < kGuidedBelow)
      add(co_await first_unsolved(context, ids_of(context.starter.guided_steps), taken),
          Purpose::New, "A new lesson");
    const Texts imported = co_await ids_in_sets(context);
    add(co_await first_unsolved(context, imported, taken), Purpose::New, "New, from your imports");
    if (session.items.size() + 2 < length) add_line();
    for (std::size_t left = length - session.items.size(); left > 0; --left)
      add(co_await new_puzzle(""), Purpose::New, "A new puzzle");
  }

  /// Spreads each kind evenly over the session, so that no run of one kind gets dull.
  void mix() {
    std::map<ExerciseKind, int> totals;
    for (const SessionItem& item : session.items) ++totals[item.assignment.kind];
    std::map<ExerciseKind, int> seen;
    std::multimap<double, SessionItem> by_place;
    for (SessionItem& item : session.items) {
      const ExerciseKind kind = item.assignment.kind;
      by_place.emplace((seen[kind]++ + 0.5) / totals[kind], std::move(item));
    }
    session.items.clear();
    for (auto& [place, item] : by_place) session.items.push_back(std::move(item));
  }
};

}  // namespace

Task<Session> plan_session(Study& study, Call& call, LearnerContext& context, std::size_t length) {
  Planner planner{study, call, context, length, co_await items_set_today(context)};
  const DrillOrder order{.least = Need::New, .count = length};
  const std::vector<PickedLine> lines = co_await pick_lines(study, context, order);
  co_await planner.add_reviews(lines);
  co_await planner.add_habits();
  co_await planner.add_new_material(lines);
  if (planner.session.items.empty())
    co_return fail("not_found", "There is nothing to train: the puzzles could not be loaded.");
  planner.mix();
  co_return planner.session;
}

}  // namespace rookery
