#pragma once

#include "library/sites/site_import.hpp"

namespace rookery {

enum class ImportState : std::uint8_t { Running, Done, Cancelled, Failed };
constexpr std::array<std::string_view, 4> names_of(ImportState /*tag*/) {
  return {"running", "done", "cancelled", "failed"};
}

/// Imports from the sites, which outlast their callers. To ask for the same again is to follow it.
class Downloads {
 public:
  struct Order {
    /// A player, a game or a study; without one, every account that the library knows.
    std::optional<SiteLink> link;
    /// The user's name, if it was given.
    std::string player;
  };

  struct Progress {
    ImportState state = ImportState::Running;
    GameCounts counts;
    /// That of the game that came last.
    std::string date;
    /// The site that has asked for a pause, while that lasts.
    std::optional<ChessSite> paused_by;
    Failure problem;
  };

  /// `on_games` hears whenever some have been stored.
  Downloads(Host& host, AskSite ask, std::function<void(const SharedCollection&)> on_games)
      : host_(host), client_(host.clock, std::move(ask)), on_games_(std::move(on_games)) {}

  /// Starts it unless it is running, and waits until it has ended or `patience` has.
  Task<Progress> follow(SharedCollection games, SharedBook book, Order order, Task<> patience);
  /// What it has stored stays.
  [[nodiscard]] Result<Progress> cancel(const Collection& games, const Order& order);
  [[nodiscard]] std::size_t running() const;

 private:
  struct Download {
    Progress progress;
    ChessSite site = ChessSite::Lichess;
    Milliseconds ended_at = 0;
    Pending work;
  };

  Task<> run(Download& download, SharedCollection games, SharedBook book, Order order);
  void end(Download& download, ImportState state);

  Host& host_;
  SiteClient client_;
  std::function<void(const SharedCollection&)> on_games_;
  Signal<> ended_;
  /// By owner and link.
  std::map<std::string, std::shared_ptr<Download>> downloads_;
};

}  // namespace rookery
