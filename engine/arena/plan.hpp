#pragma once

#include "base/result.hpp"
#include "play/game/record.hpp"

namespace rookery {

enum class Format : std::uint8_t {
  /// Everyone against everyone; of two players, that is a match.
  RoundRobin,
  /// The first against each of the others.
  Gauntlet,
  /// The first against whichever engine level will tell most about it.
  Rating,
};
constexpr std::array<std::string_view, 3> names_of(Format /*tag*/) {
  return {"round-robin", "gauntlet", "rating"};
}

/// All that is stored of an arena. Its results are its games.
struct ArenaPlan {
  struct Opening {
    Variant variant;
    std::string fen;
    std::vector<std::string> moves;

    ROOKERY_FIELDS(variant, fen, moves)
  };

  std::string id;
  std::string name;
  Milliseconds created_at = 0;
  Format format = Format::RoundRobin;
  /// Their names tell them apart.
  std::vector<Seat> entrants;
  /// How many openings any two opponents play, each with both colours; in a rating, the most.
  int pairs = 5;
  std::vector<Opening> openings;
  std::optional<TimeControl> time_control;
  /// A rating ends once it is known to within this many points either way.
  double margin = 150;
  int concurrency = 1;
  std::optional<std::int64_t> token_cap;
  std::optional<std::int64_t> game_token_cap;

  /// Its own token cap, or else the usual one if a model plays.
  [[nodiscard]] std::optional<std::int64_t> cap_in_force() const;
  /// Of its first game. Chess and Chess960 may mix, but no others.
  [[nodiscard]] Variant variant() const {
    return openings.empty() ? Variant::Chess : openings[0].variant;
  }
  void list(Fields& fields);
};

/// Checks a plan, and fills in the rest: names, a rating's opponents, and its share of `openings`.
[[nodiscard]] Result<ArenaPlan> complete(ArenaPlan plan, std::vector<ArenaPlan::Opening> openings,
                                         std::uint64_t seed);

}  // namespace rookery
