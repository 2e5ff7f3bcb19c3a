#pragma once

#include <optional>
#include <string>

#include "notation/pgn_game.hpp"
#include "play/arguments.hpp"
#include "play/shown_board.hpp"
#include "review/profile.hpp"
#include "tools/call.hpp"

/// Arguments that the tools which search have in common.
namespace rookery {

namespace rule {

inline constexpr Rule kDepth = between(4, 22).clamped();
inline constexpr Rule kMovetime = between(100, kLongestSearch).clamped();
inline constexpr Rule kProfile = about("A fixed effort, instead of depth");
inline constexpr Rule kTimeout = between(0, 300, "How long to wait for the result").clamped();
inline constexpr Rule kPlayerName = text(255);
inline constexpr Rule kKeptGame = kGameId.about("A played or imported game");
inline constexpr Rule kOwnRating = kAnyRating.about("The user's; default as their games show");
inline constexpr Rule kGameNumber = between(1, 1e7);

}  // namespace rule

/// Who is to search, and how hard.
struct Effort {
  std::optional<Profile> profile;
  std::optional<int> depth;
  std::optional<int> movetime_ms;
  std::optional<AnalystKind> analyst;
  std::optional<bool> reproducible;

  [[nodiscard]] bool names_budget() const { return profile || depth || movetime_ms; }
  /// `analyst` and `reproducible`.
  void list_analyst(Fields& fields);
};

/// Lent by the feature that keeps a player's games, so that any tool can be given one's id.
class KeptGames {
 public:
  virtual ~KeptGames() = default;

  /// Empty if the caller has no such game, or if it is still being played here.
  virtual Task<std::string> pgn_of(const Call& call, std::string id) = 0;
  /// That of the user whose games they are, if it is known.
  virtual Task<std::optional<int>> rating_of(const Call& call) = 0;
  /// The side that the user had in a game with these tags, if its names tell.
  virtual Task<std::optional<Color>> side_of(const Call& call, Dictionary<std::string> tags) = 0;
};

/// Of a game in the caller's library, or else of one that was played here. With `to_evaluate`, one
/// that hides its evaluation is refused.
Task<std::string> pgn_of_game(const Call& call, std::string id, bool to_evaluate = false);

/// As `read_own_pgn`, on the host's pool if the game is very long.
Task<PgnGame> read_kept_pgn(const Host& host, std::string pgn);

/// A position by its place in a game.
struct GamePlace {
  std::string game_id;
  std::optional<int> ply;

  [[nodiscard]] bool is_given() const { return !game_id.empty() || ply; }
  void list(Fields& fields);
};

/// A position, and moves that are played from it.
struct LineArguments {
  std::string fen;
  Texts moves;
  std::optional<Variant> variant;
  GamePlace place;

  [[nodiscard]] bool names_start() const { return !fen.empty() || place.is_given(); }
  /// Before the moves: `fen` or `place`, or else `line_in_view`, or else the standard start.
  Task<Line> start(Call& call) const;
  Task<Line> line(Call& call) const;
  /// All but `variant`.
  void list(Fields& fields, std::string_view about_fen = {});
};

}  // namespace rookery
