#pragma once

#include "library/games/collection.hpp"

namespace rookery {

enum class OwnResult : std::uint8_t { Win, Draw, Loss };
constexpr std::array<std::string_view, 3> names_of(OwnResult /*tag*/) {
  return {"win", "draw", "loss"};
}

/// Whatever is given has to hold.
struct LibraryFilter {
  /// Words among the players, the event, the study and the opening.
  std::string text;
  /// Words of the opening's name and code.
  std::string opening;
  /// These three leave only the user's games.
  std::optional<Color> color;
  std::optional<OwnResult> result;
  bool own = false;
  std::optional<Speed> speed;
  /// Both days are included.
  std::string since;
  std::string until;
  std::string study;
  /// By any order of moves.
  std::optional<Position> position;
};

struct FoundGame {
  /// Valid until the collection changes.
  const SharedEntry* entry;
  std::optional<Color> side;
  /// How many moves were played before the filter's position first stood on the board.
  std::size_t plies = 0;

  const GameEntry* operator->() const { return entry->get(); }
};

/// The newest first. A study's chapters come in their own order.
[[nodiscard]] Result<std::vector<FoundGame>> search_games(const Collection& games,
                                                          LibraryFilter filter);

}  // namespace rookery
