#pragma once

#include <functional>
#include <memory>

#include "analysis/board/analysis_board.hpp"
#include "analysis/board/game_file.hpp"
#include "search/strength.hpp"
#include "toolbox/tool.hpp"

namespace rookery {

class Importer;

enum class View : std::uint8_t { Play, Analysis, Learn };
constexpr std::array<std::string_view, 3> names_of(View /*tag*/) {
  return {"play", "analysis", "learn"};
}

/// How strongly the engine plays for the agent. Advice never uses it.
struct PlayStrength {
  Strength strength{kStrongestLevel};
  int depth = 16;
  int movetime = 1500;
};

/// One browser tab's place at the table: the open game, and the agent that shares the tab. It tells
/// the page what to show through events: `game`, `suggestion`, `view`, `analysis`, `job`,
/// `exercise`, `study`, `tutor` and `speech`.
///
/// In the page a desk holds every seat. On a relay it is a guest's: it holds the seats that its key
/// opens, and its tab follows the game by itself, so instead of `game` it tells `opened`.
class Desk {
 public:
  explicit Desk(std::function<void(Json)> on_event, std::optional<std::string> guest_key = {})
      : on_event_(std::move(on_event)), guest_key_(std::move(guest_key)) {}

  /// Null until a game is opened.
  [[nodiscard]] const std::shared_ptr<LiveGame>& live() const { return live_; }
  [[nodiscard]] const Game& game() const { return live_->game(); }
  void open(std::shared_ptr<LiveGame> live);
  void publish(std::string_view type, Json content) const;

  [[nodiscard]] bool belongs_to(const std::string& key) const { return guest_key_ == key; }
  [[nodiscard]] bool holds(const Seat& seat) const;
  /// Makes a new game's seats this desk's own.
  void occupy(ByColor<Seat>& seats) const;

  /// The agent's seat; where it has both, the side to move. A guest's agent that has none counts an
  /// open one as its own.
  [[nodiscard]] std::optional<Color> agent_side() const;
  [[nodiscard]] Result<Color> require_agent_side() const;
  /// Claims the seat if it is open. It may have changed hands while the call stood in the queue.
  [[nodiscard]] Result<> seat_agent(Game& game, Color side) const;
  /// What the person allows the agent, whether it plays or only advises.
  [[nodiscard]] Assistance allowance() const;
  /// Limits end with the game, unless the agent has left an unfinished one for it.
  [[nodiscard]] Assistance assistance() const;
  [[nodiscard]] Result<> require(Assistance needed) const;
  /// The id of the unfinished game of chess in which the agent's help is limited, if there is one.
  [[nodiscard]] std::string limiting_game() const;

  /// A page cannot interrupt an agent, so it keeps track of which offers the agent has been shown.
  [[nodiscard]] std::optional<Action> unseen_offer() const;
  void mark_offers_seen();

  /// Calls back when another game is opened.
  Pending on_replaced(std::function<void()> callback);

  /// The wait that the agent has open, and when it began.
  struct OpenWait {
    std::function<void()> dismiss;
    Milliseconds since = 0;
  };

  OpenWait open_wait;
  PlayStrength play_strength;
  AnalysisBoard analysis_board;
  std::shared_ptr<GameFile> game_file;
  /// It becomes the open one with its first game, so what is no PGN costs nothing.
  std::shared_ptr<GameFile> incoming_file;
  /// Who studies here, where a call names nobody, and the time zone that the browser is in.
  std::string learner;
  std::optional<int> utc_offset_minutes;
  std::shared_ptr<Importer> importer;

 private:
  std::function<void(Json)> on_event_;
  std::optional<std::string> guest_key_;
  std::shared_ptr<LiveGame> live_;
  Pending watching_;
  bool draw_offer_seen_ = false;
  bool takeback_offer_seen_ = false;
  std::vector<std::weak_ptr<std::function<void()>>> replaced_callbacks_;
};

[[nodiscard]] Result<> require_assistance(Assistance had, Assistance needed,
                                          std::string_view game = "this game");

}  // namespace rookery
