#include "library/games/reviewer.hpp"

#include <algorithm>

#include "analysis/jobs/game_judge.hpp"

namespace rookery {
namespace {

/// So that the analyst's queue tells these searches from those of jobs.
constexpr std::uint64_t kReviewerAsCaller = 1;

bool lacks_review(const Collection& games, const std::string& id, Profile profile) {
  const SharedEntry game = games.find(id).value_or(nullptr);
  return game && game->can_be_reviewed() && games.reviews.unreadable.count(id) == 0 &&
         (!game->review || game->review->profile < profile);
}

}  // namespace

Reviewer::Reviewer(Analyzer& analyzer)
    : analyzer_(analyzer),
      following_jobs_(
          analyzer.jobs.changed().listen([this](const JobStatus& /*job*/) { news_.emit(); })),
      working_(start(work())) {}

void Reviewer::keep_up(const SharedCollection& games) {
  if (!games->reviews.problem && std::count(waiting_.begin(), waiting_.end(), games) == 0)
    waiting_.push_back(games);
  news_.emit();
}

Task<> Reviewer::review(SharedCollection games, std::vector<SharedEntry> wanted, Profile profile) {
  const auto lacks = [&](const SharedEntry& game) {
    return lacks_review(*games, game->id, profile);
  };
  Collection::ReviewQueue& queue = games->reviews;
  queue.problem.reset();
  std::reverse(wanted.begin(), wanted.end());
  for (const SharedEntry& game : wanted) {
    if (!lacks(game)) continue;
    std::erase(queue.asked, std::pair(game->id, profile));
    queue.asked.emplace_front(game->id, profile);
  }
  keep_up(games);
  co_await games->changed.until(
      [&] { return queue.problem || std::none_of(wanted.begin(), wanted.end(), lacks); });
  if (queue.problem) co_await fail(*queue.problem);
}

std::optional<Reviewer::Order> Reviewer::next_in(Collection& games) {
  for (auto& asked = games.reviews.asked; !asked.empty(); asked.pop_front()) {
    const auto& [id, profile] = asked.front();
    if (lacks_review(games, id, profile)) return Order{*games.find(id), profile, true};
  }
  for (const SharedEntry& game : games.latest(games.reviews.latest)) {
    if (!game->review && lacks_review(games, game->id, Profile::Quick))
      return Order{game, Profile::Quick, false};
  }
  return std::nullopt;
}

// What nobody has asked for gives way to all that somebody has. A checkpoint keeps its progress.
bool Reviewer::has_to_wait(const Collection& games, const Order& order) const {
  const auto has_asked = [](const SharedCollection& other) {
    return !other->reviews.asked.empty();
  };
  return !order.is_asked && (games.reviews.latest == 0 || analyzer_.jobs.active() > 0 ||
                             std::any_of(waiting_.begin(), waiting_.end(), has_asked));
}

Task<> Reviewer::work() {
  for (;;) {
    std::erase_if(waiting_, [](const SharedCollection& games) {
      return games->reviews.problem || !next_in(*games);
    });
    const auto ready = std::find_if(waiting_.begin(), waiting_.end(), [&](const auto& games) {
      return !has_to_wait(*games, *next_in(*games));
    });
    if (ready == waiting_.end()) {
      co_await news_.next();
      continue;
    }
    Collection& games = **ready;
    waiting_.splice(waiting_.end(), waiting_, ready);
    co_await take_turn(games, *next_in(games));
  }
}

Task<> Reviewer::take_turn(Collection& games, Order order) {
  const Result<bool> done = co_await attempt(
      beats(review_game(games, order), news_.until([&] { return has_to_wait(games, order); })));
  if (done) co_return;
  if (done.error().code == "unreadable") {
    games.reviews.unreadable.insert(order.game->id);
  } else {
    games.reviews.problem = done.error();
    games.reviews.asked.clear();
  }
  games.changed.emit();
}

Task<> Reviewer::review_game(Collection& games, Order order) {
  const std::string& id = order.game->id;
  // Another tab or process may have reviewed it.
  co_await games.catch_up();
  if (!lacks_review(games, id, order.profile)) co_return;
  const PgnGame game = co_await games.game_of(order.game);
  const Analysts& analysts = analyzer_.analysts;
  const Searches::Plan plan{.analyst = analysts[analysts.usual],
                            .budget = analysts.settings.budget_of(order.profile, analysts.usual),
                            .caller = kReviewerAsCaller};
  GameJudge judge{plan, *co_await analyzer_.play.openings(), analyzer_.archive,
                  analyzer_.play.host().clock};
  // Nobody waits for it, so it leaves half of the machine to whatever the user is doing.
  if (!order.is_asked) judge.width = std::max<std::size_t>(plan.analyst.review_width() / 2, 1);
  const GameReview found = co_await judge.review(game);
  KeptReview review{order.profile, found.engine, ReviewView::of(game, found)};
  review.view.annotated_pgn.reset();
  co_await games.change([&](Collection::Change& change) -> Task<> {
    const SharedEntry entry = change.find(id);
    if (entry->is_deleted() || entry->digest != order.game->digest) co_return;
    if (entry->moves != game.moves_played()) co_await fail("unreadable", "The game is damaged.");
    co_await change.put_review(*entry, game, review);
  });
}

}  // namespace rookery
