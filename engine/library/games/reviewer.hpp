#pragma once

#include <list>

#include "analysis/analyzer.hpp"
#include "library/games/collection.hpp"

namespace rookery {

/// Reviews collections' games in the background, one at a time. Collections take turns. In each,
/// the games that someone has asked for come first, and then the user's latest.
class Reviewer {
 public:
  explicit Reviewer(Analyzer& analyzer);

  /// For when a collection may have more to review, or less.
  void keep_up(const SharedCollection& games);
  /// Ends once all of these have a review at that profile or a deeper one. If it is cancelled they
  /// are reviewed all the same.
  Task<> review(SharedCollection games, std::vector<SharedEntry> wanted, Profile profile);

 private:
  struct Order {
    SharedEntry game;
    Profile profile;
    bool is_asked;
  };

  [[nodiscard]] static std::optional<Order> next_in(Collection& games);
  [[nodiscard]] bool has_to_wait(const Collection& games, const Order& order) const;
  Task<> work();
  Task<> take_turn(Collection& games, Order order);
  Task<> review_game(Collection& games, Order order);

  Analyzer& analyzer_;
  std::list<SharedCollection> waiting_;
  /// When a collection joins or asks for something else, and when a job makes progress.
  Signal<> news_;
  Pending following_jobs_;
  Pending working_;
};

}  // namespace rookery
