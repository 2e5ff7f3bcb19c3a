#pragma once

#include "toolbox/game_json.hpp"
#include "toolbox/tool.hpp"

namespace rookery {

/// A relay's caller at one game, and which of its seats they have proved to be theirs.
struct Visit {
  enum Purpose : std::uint8_t {
    /// Anyone may; `side` is only the point of view.
    Watch,
    /// Needs a seat.
    Attend,
    /// Needs a seat, and tells even a stranger first that the game is over.
    Act,
  };

  CallPtr call;
  std::shared_ptr<LiveGame> live;
  /// The digest of the caller's token or, without one, of their identity.
  std::string key;
  /// The side acted for, or seen from. A spectator may have none.
  std::optional<Color> side;

  [[nodiscard]] const Game& game() const { return live->game(); }
  [[nodiscard]] bool holds(Color color) const { return game().seat(color).opens_to(key); }
  /// No evaluation is ever part of what a player is told.
  [[nodiscard]] Audience audience() const;

  /// Whether the caller holds the seat of `side`.
  [[nodiscard]] bool is_seated() const { return side && holds(*side); }
  /// Notes that a seated caller has been told the offers and answers that stand now.
  void mark_news_heard() const;
  /// Changes the game as `side`, unless the seat has been reopened meanwhile.
  void act(LiveGame::Change change, const std::function<void()>& done) const;
};

/// `game_id`, `seat_token` and `side`, after a tool's own parameters.
[[nodiscard]] std::vector<Parameter> with_visit_parameters(std::vector<Parameter> own);
[[nodiscard]] Parameter game_id_parameter();
[[nodiscard]] Parameter seat_token_parameter();

/// Finds the game that has taken this one's place, if any has.
void follow_resets(Table& table, const std::shared_ptr<LiveGame>& live,
                   const std::function<void(const std::shared_ptr<LiveGame>&)>& done);

/// Finds the game that the call names, or that its token or identity has a seat in.
void visit_game(const CallPtr& call, Visit::Purpose purpose,
                const std::function<void(const Visit&)>& done);

}  // namespace rookery
