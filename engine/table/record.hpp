#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "base/clock.hpp"
#include "rules/outcome.hpp"
#include "search/score.hpp"

namespace rookery {

enum class Variant : std::uint8_t { Chess, Chess960 };
constexpr std::array<std::string_view, 2> names_of(Variant /*tag*/) {
  return {"chess", "chess960"};
}

enum class PlayerKind : std::uint8_t { Human, Agent, Engine };
constexpr std::array<std::string_view, 3> names_of(PlayerKind /*tag*/) {
  return {"human", "agent", "engine"};
}

/// What a seat may be told; each level includes those before it.
enum class Assistance : std::uint8_t {
  /// The position and its history.
  None,
  Legal,
  /// The safety report and previews.
  Facts,
  /// Analysis.
  Engine,
};
constexpr std::array<std::string_view, 4> names_of(Assistance /*tag*/) {
  return {"none", "legal", "facts", "engine"};
}

struct Seat {
  PlayerKind kind = PlayerKind::Human;
  /// Empty for the kind's usual name.
  std::string name{};
  /// Used while an engine sits here.
  int level = 5;
  Assistance assistance = Assistance::Facts;
  /// On a relay, the digests of the secrets that open this seat: first that of whoever claimed it,
  /// then those of the clients that have shown its token since.
  std::vector<std::string> keys{};

  [[nodiscard]] std::string display_name() const;
  /// Whether the table moves for it.
  [[nodiscard]] bool is_automated() const { return kind == PlayerKind::Engine; }
  [[nodiscard]] bool is_open() const { return !is_automated() && keys.empty(); }
  /// Takes the same time however much of a key matches.
  [[nodiscard]] bool opens_to(std::string_view key) const;
  bool operator==(const Seat&) const = default;
};

struct TimeControl {
  Milliseconds initial;
  Milliseconds increment;
  bool operator==(const TimeControl&) const = default;
};

struct MoveRecord {
  std::string san;
  std::string uci;
  Color color = White;
  Milliseconds at = 0;
  Milliseconds think_time = 0;
  /// The mover's time after the move, in a game with clocks.
  std::optional<Milliseconds> time_left;
  /// What the agent that made the move was allowed, if one did.
  std::optional<Assistance> assistance;
  std::string comment;
  bool operator==(const MoveRecord&) const = default;
};

/// What the engine made of a position, for spectators.
struct Assessment {
  Score for_white;
  int depth;
  bool operator==(const Assessment&) const = default;
};

struct Rules {
  Variant variant = Variant::Chess;
  std::string start_fen{};
  DrawRule draw_rule = DrawRule::Auto;
  std::optional<TimeControl> time_control{};
  bool operator==(const Rules&) const = default;
};

/// All that is stored of a game. The board and the clocks follow from it.
struct GameRecord {
  std::string id;
  /// Rises by one with each change, so that a store can refuse a write based on an old state.
  int revision = 0;
  Milliseconds created_at = 0;
  Milliseconds updated_at = 0;
  Rules rules;
  bool show_eval = false;
  ByColor<Seat> seats;
  std::vector<MoveRecord> moves;
  Milliseconds turn_started_at = 0;
  std::optional<Color> draw_offer;
  std::optional<Color> takeback_offer;
  std::optional<Outcome> outcome;
  Milliseconds ended_at = 0;
  /// By ply, from the start position on. They come later than the moves, and some never do.
  std::vector<std::optional<Assessment>> assessments{};
  bool operator==(const GameRecord&) const = default;
};

}  // namespace rookery
