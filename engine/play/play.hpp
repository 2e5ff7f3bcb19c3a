#pragma once

#include <string>

#include "insight/opening_book.hpp"
#include "play/arguments.hpp"
#include "play/open_game.hpp"
#include "play/table/table.hpp"
#include "tools/catalogue.hpp"

namespace rookery {

/// The play feature's service: it starts, finds and deletes games. `Player` acts in them.
class Play : public AssistanceLimits {
 public:
  struct Settings {
    Analyst& engine;
    Pacing pacing{};
    ExternalPlayers* external_players = nullptr;
    Pool* engine_pool = nullptr;
    /// Set where another core plays the tab's games.
    bool only_follows = false;
  };

  Play(Host& host, const Settings& settings);

  [[nodiscard]] Host& host() const { return ports_.host; }
  [[nodiscard]] GameStore& games() { return games_; }
  [[nodiscard]] Table& table() { return table_; }
  [[nodiscard]] Predictor& predictor() { return ports_.predictor; }

  /// The game is the caller's own.
  Task<Live> create(Call& call, const RuleArguments& rules, ByColor<Seat> seats,
                    std::string left_game_id = {});
  /// The same for a game whose seats are the tab's, and that is opened there.
  Task<Live> create_in_tab(Call& call, const RuleArguments& rules, ByColor<Seat> seats,
                           std::string left_game_id = {});
  /// The tab's open game. If there is none, one begins between the person and their agent.
  Task<OpenGame*> open_game(Call& call);
  /// Ends it first, which releases all who wait on it.
  Task<> remove(const Principal& who, std::string id);

  /// Empty while its list cannot be fetched.
  Task<SharedBook> openings();
  Task<std::string> pgn_of(GameState game, bool annotations);

  Task<> require(const Call& call, Assistance needed,
                 std::optional<bool> is_about_open_game) override;

 private:
  GameStore games_;
  TablePorts ports_;
  Table table_;
  bool only_follows_;
  SharedBook openings_;
  const SharedBook no_openings_ = std::make_shared<OpeningBook>();
};

/// What a first game in the page needs: the board tools that play, and the person's controls.
void add_page_play(Catalogue& catalogue);
/// The page's other tools that are about the open game.
void add_page_extras(Catalogue& catalogue);
/// The tools and routes of a host where strangers play.
void add_shared_play(Catalogue& catalogue);

}  // namespace rookery
