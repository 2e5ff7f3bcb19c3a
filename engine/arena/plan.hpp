#pragma once

#include "arena/player_setup.hpp"
#include "review/profile.hpp"

namespace rookery {

enum class Format : std::uint8_t {
  /// Everyone against everyone; of two players, that is a match.
  RoundRobin,
  /// The first against each of the others.
  Gauntlet,
  /// The first against whichever known opponent will tell most about it.
  Rating,
  /// Each player answers the same puzzles. Each answer is a game of one move.
  Puzzles,
};
constexpr std::array<std::string_view, 4> names_of(Format /*tag*/) {
  return {"round-robin", "gauntlet", "rating", "puzzles"};
}

/// All that is stored of an arena. Its results are its games.
struct ArenaPlan {
  struct Puzzle {
    Color solver = White;
    /// Its first move, in UCI. Any mate will do too.
    std::string solution;
    /// How many in a thousand find it, at each of `kSuiteRatings`.
    std::array<int, 7> chances{};

    ROOKERY_FIELDS(solver, solution, chances)
  };

  struct Opening {
    Variant variant;
    std::string fen;
    std::vector<std::string> moves;
    IfAny<Puzzle> puzzle;

    ROOKERY_FIELDS(variant, fen, moves, puzzle)
  };

  std::string id;
  std::string name;
  Milliseconds created_at = 0;
  Format format = Format::RoundRobin;
  /// Their names tell them apart.
  std::vector<Seat> entrants;
  /// By entrant. An arena from before they were recorded has none.
  std::vector<PlayerSetup> setups;
  /// How many openings any two opponents play, each with both colours; in a rating, the most. Or
  /// else how many puzzles there are.
  int pairs = 5;
  std::vector<Opening> openings;
  std::optional<TimeControl> time_control;
  /// A rating ends once it is known to within this many points either way.
  double margin = 150;
  int concurrency = 1;
  std::optional<std::int64_t> token_cap;
  std::optional<std::int64_t> game_token_cap;
  /// The profile by which its games are judged, or "none".
  std::string review = "instant";
  /// Of each Rookery that has run it, with the digest of its engine.
  Texts versions;

  [[nodiscard]] bool has_model() const;
  /// Its own token cap, or else the usual one if a model plays.
  [[nodiscard]] std::optional<std::int64_t> cap_in_force() const;
  /// Of its first game. Chess and Chess960 may mix, but no others.
  [[nodiscard]] Variant variant() const {
    return openings.empty() ? Variant::Chess : openings[0].variant;
  }
  [[nodiscard]] std::optional<Profile> review_profile() const;
  /// Games are counted from 0 here, and their rounds from 1.
  [[nodiscard]] Fixture fixture_of(std::size_t game) const { return {id, name, int(game) + 1}; }
  [[nodiscard]] std::string id_of_game(std::size_t game) const;
  /// Adds this program to `versions`.
  void note_version();
  void list(Fields& fields);
};

/// Checks a plan, and fills in the rest: names, a rating's opponents, and its share of `openings`.
[[nodiscard]] Result<ArenaPlan> complete(ArenaPlan plan, std::vector<ArenaPlan::Opening> openings,
                                         std::uint64_t seed);

}  // namespace rookery
