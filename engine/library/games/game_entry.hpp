#pragma once

#include <memory>

#include "library/games/game_details.hpp"
#include "library/games/link.hpp"
#include "library/games/review_digest.hpp"
#include "rules/line.hpp"

namespace rookery {

/// What a library has in memory of each game: all that a search or a sum needs. The game's PGN and
/// its whole review stay in the store.
struct GameEntry {
  std::string id;
  /// Rises in the order in which games came.
  std::int64_t number = 0;
  GameDetails details;
  /// The fingerprint that it came with, once an edit has changed that.
  std::string first_fingerprint;
  /// Of its PGN, and of the PGN that was last imported for it.
  std::string digest;
  std::string imported;
  /// The user's side, where that is known by other means than a name.
  std::optional<Color> side;
  /// Whether the library has taken it from the table, where it has ended.
  bool is_from_table = false;
  /// A deleted game keeps its entry, so that no sync brings it back.
  Milliseconds deleted_at = 0;
  /// Null for the standard start.
  std::shared_ptr<const Position> set_up;
  std::vector<Move> moves;
  std::shared_ptr<const ReviewDigest> review;

  // These follow from the rest, and are not stored.
  std::int64_t revision = 0;
  ByColor<std::uint64_t> name_hashes{};
  std::optional<ChessSite> site;
  /// Folded, for searches: the opening, and in a second line the players, the event and the study.
  std::string words;
  /// A few bits of each position's key, so that a search replays only the games that may reach it.
  std::vector<std::uint16_t> short_keys;

  /// `pgn` is the game's text.
  [[nodiscard]] static GameEntry of(const PgnGame& game, std::string_view pgn,
                                    const OpeningBook& book);
  /// The same game after an edit. It keeps its review for as long as it keeps its moves.
  [[nodiscard]] GameEntry revised(const PgnGame& game, std::string_view pgn,
                                  const OpeningBook& book) const;
  /// With no more than it takes to know the game again.
  [[nodiscard]] GameEntry erased() const;

  [[nodiscard]] static Result<GameEntry> read(std::string_view text);
  [[nodiscard]] std::string text() const;

  [[nodiscard]] const Position& start() const;
  [[nodiscard]] Line line(std::size_t plies) const;
  /// How many moves were played before the position first stood on the board, if it did.
  [[nodiscard]] std::optional<std::size_t> plies_to(const Position& wanted) const;
  [[nodiscard]] std::string_view opening_words() const {
    return std::string_view(words).substr(0, words.find('\n'));
  }
  [[nodiscard]] bool is_deleted() const { return deleted_at != 0; }
  [[nodiscard]] bool is_erased() const { return digest.empty(); }
  [[nodiscard]] bool can_be_reviewed() const { return !moves.empty() && !details.is_in_play(); }
  /// Copies differ in their notes and in which tags they have, but do not contradict each other.
  [[nodiscard]] bool is_copy_of(const GameEntry& other) const;
};

using SharedEntry = std::shared_ptr<const GameEntry>;

[[nodiscard]] std::uint64_t name_hash(std::string_view name);

}  // namespace rookery
