#pragma once

#include "library/games/reviewer.hpp"
#include "library/sites/downloads.hpp"

namespace rookery {

/// The library feature's service: it keeps each caller's games, and has them reviewed.
class Library : public KeptGames {
 public:
  struct Ports {
    /// Without it, games come only as PGN.
    AskSite ask_site;
    /// Whether all who play at this host's table count as its one user, as in a browser.
    bool has_one_user = true;
    std::size_t most_games = limits::kGamesOnARelay;
    /// So many of a user's latest games are reviewed unasked.
    std::size_t background_reviews = 200;
  };

  /// How many of the latest games a tool counts by default, and for how many reviews it waits.
  static constexpr std::size_t kUsualGames = 50;
  static constexpr std::size_t kUsualGamesAwaited = 10;

  Library(Analyzer& analyzer_service, Ports lent);

  /// The caller's own collection, with all that has been stored or played so far.
  Task<SharedCollection> open(const Call& call);
  /// Read already, so that any thread may use it.
  Task<SharedBook> book();

  Task<std::string> pgn_of(const Call& call, std::string id) override;
  Task<std::optional<int>> rating_of(const Call& call) override;
  Task<std::optional<Color>> side_of(const Call& call, Dictionary<std::string> tags) override;

  Analyzer& analyzer;
  const Ports ports;
  /// After a change to any collection.
  Signal<> changed;

 private:
  struct OpenCollection {
    SharedCollection games;
    Pending listening;
  };

  [[nodiscard]] SharedCollection collection_of(const Principal& who);

  /// The one that was used last comes first.
  std::list<OpenCollection> open_;

 public:
  Reviewer reviewer{analyzer};
  Downloads downloads{analyzer.play.host(), ports.ask_site,
                      [this](const SharedCollection& games) { reviewer.keep_up(games); }};
};

inline constexpr Event<Nothing> kLibraryEvent{"library"};

void add_library(Catalogue& catalogue);

}  // namespace rookery
