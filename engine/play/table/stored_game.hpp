#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "play/game/game.hpp"
#include "storage/store.hpp"

/// A game's stored form: a header, and pages of moves and of assessments. So a move writes the same
/// amount however long the game is. Whatever a release has written, every later one must read.
namespace rookery {

/// A record without its moves and assessments, and what a list says of them.
struct GameHeader {
  GameRecord record;
  std::string fen;
  Color turn = White;
  int plies = 0;

  [[nodiscard]] static GameHeader of(const Game& game);
  /// A text in format 1 held the whole game, so its record has the moves too.
  [[nodiscard]] static Result<GameHeader> read(std::string_view text);
};

/// The key of the header, and the prefix of the game's other keys.
[[nodiscard]] std::string game_key(std::string_view id);

/// The prefix of its transcript's keys. They stand apart, so that opening a game does not read
/// them.
[[nodiscard]] std::string transcript_key(std::string_view id);

/// Adds the entries that differ between two states, on condition that `before` is the stored one.
/// A new game has no `before`.
void write_game(Batch& batch, const GameRecord* before, const GameHeader& after);
/// From all the entries under its key.
[[nodiscard]] Result<GameRecord> read_game(const std::vector<StoreEntry>& entries);

}  // namespace rookery
