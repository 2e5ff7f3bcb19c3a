#pragma once

#include <optional>
#include <string>

#include "play/player.hpp"
#include "play/views.hpp"
#include "tools/tab.hpp"

namespace rookery {

inline constexpr Event<GameSnapshot> kGameEvent{"game"};
/// On a relay a tab follows its game by itself, and is only told the id of one that was opened.
inline constexpr Event<std::string> kOpenedEvent{"opened"};

/// The game that a tab has open, and what the tab's agent may do and knows there.
class OpenGame {
 public:
  [[nodiscard]] static OpenGame& of(Tab& tab);

  /// Null until a game is opened.
  [[nodiscard]] const Live& live() const { return live_; }
  [[nodiscard]] const Game& game() const { return live_->game(); }
  /// Null unless a game of chess is open.
  [[nodiscard]] const Line* chess() const { return live_ ? game().board().chess() : nullptr; }

  /// Makes it the open game, and shows it.
  void open(Live live);
  /// The same for a game that the page shows already.
  void follow(Live live);
  /// After each change to the game, and when another is opened.
  [[nodiscard]] Signal<>& changed() { return changed_; }
  /// Never ends, but fails once the position is another.
  Task<> require_same_position();

  /// Makes a new game's seats this tab's own.
  void occupy(ByColor<Seat>& seats) const;
  /// Where the agent has both seats, the side to move. On a relay, an agent that has none counts an
  /// open one as its own.
  [[nodiscard]] std::optional<Color> agent_side() const;
  [[nodiscard]] Result<Player> agent() const;

  /// What the person allows the agent, whether it plays or only advises.
  [[nodiscard]] Assistance allowance() const;
  /// Limits end with the game, unless the agent has left an unfinished one for it.
  [[nodiscard]] Assistance assistance() const;
  /// The id of the unfinished game of chess in which the agent's help is limited, if there is one.
  [[nodiscard]] std::string limiting_game() const;

  /// A page cannot interrupt an agent, so this keeps track of the offers that it has been shown.
  [[nodiscard]] std::optional<Action> unseen_offer() const;
  void mark_offers_seen();

  /// When the agent's open wait began, and how many waits it has begun.
  std::optional<Milliseconds> waiting_since;
  int waits = 0;
  /// Whether the person has asked something that the agent has not been told. That ends its wait.
  bool has_new_question = false;
  /// Whether a tool that is given no position might take another one than this game's.
  bool has_rival_subject = false;

 private:
  [[nodiscard]] bool holds(const Seat& seat) const;

  Tab* tab_ = nullptr;
  Live live_;
  Signal<> changed_;
  Pending following_;
  Pending showing_;
  bool draw_offer_seen_ = false;
  bool takeback_offer_seen_ = false;
};

}  // namespace rookery
