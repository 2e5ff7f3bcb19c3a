#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "access/principal.hpp"
#include "base/clock.hpp"
#include "base/shared_list.hpp"
#include "fields/fields.hpp"
#include "rules/outcome.hpp"
#include "search/score.hpp"

namespace rookery {

enum class Variant : std::uint8_t { Chess, Chess960, Connect4 };
constexpr std::array<std::string_view, 3> names_of(Variant /*tag*/) {
  return {"chess", "chess960", "connect4"};
}

enum class PlayerKind : std::uint8_t { Human, Agent, Engine, Llm };
constexpr std::array<std::string_view, 4> names_of(PlayerKind /*tag*/) {
  return {"human", "agent", "engine", "llm"};
}

enum class Provider : std::uint8_t { Claude, OpenAi, Command, Uci, Random };
constexpr std::array<std::string_view, 5> names_of(Provider /*tag*/) {
  return {"claude", "openai", "command", "uci", "random"};
}

inline constexpr std::string_view kNoThinking = "none";

/// A player whom the table asks for each move: a model, a program or another engine.
struct ExternalPlayer {
  Provider provider;
  /// A model's id. A program has only a name here: how to run it is never stored.
  std::string model;
  /// Empty to leave it to the provider.
  std::string effort;
  /// Names the settings that an arena's file has given a model. They are not stored either.
  std::string setup;
  bool operator==(const ExternalPlayer&) const = default;
  void list(Fields& fields);
};

/// "Claude Opus 5.5" for "claude-opus-5-5"; other models go by their ids.
[[nodiscard]] std::string model_label(std::string_view id);

/// What answers have cost.
struct Usage {
  /// Besides those that were cached.
  std::int64_t input_tokens = 0;
  std::int64_t output_tokens = 0;
  std::int64_t cache_read_tokens = 0;
  std::int64_t cache_write_tokens = 0;
  int replies = 0;
  int illegal_tries = 0;
  /// Of the replies whose model had a price, in the currency of those prices.
  std::optional<double> cost;
  /// Requests that were withdrawn or timed out. Their tokens are estimates.
  int unanswered = 0;

  [[nodiscard]] std::int64_t tokens() const {
    return input_tokens + output_tokens + cache_read_tokens + cache_write_tokens;
  }
  Usage& operator+=(const Usage& other);
  bool operator==(const Usage&) const = default;
  void list(Fields& fields);
};

/// An external player's turn so far.
struct Deliberation {
  Usage usage{};
  /// Why each reply came to nothing, as the next prompt will say.
  std::vector<std::string> feedback;
  bool operator==(const Deliberation&) const = default;
  ROOKERY_FIELDS(usage, feedback)
};

struct Seat {
  PlayerKind kind = PlayerKind::Human;
  /// Empty for the kind's usual name.
  std::string name;
  /// Used while an engine sits here.
  double level = 5;
  Assistance assistance = Assistance::Facts;
  /// On a relay, the digests of the secrets that open this seat: first that of whoever claimed it,
  /// then those of the clients that have shown its token since.
  std::vector<std::string> keys;
  /// Every `Llm` is one, and so is an `Engine` other than ours.
  std::optional<ExternalPlayer> external;
  /// An engine with one plays like people of that rating, whatever its level. A person has one, as
  /// it stood at the start, for as long as the game counts towards it.
  std::optional<int> rating;
  /// Whether a rated engine moves at once, and does not take a person's time.
  bool is_instant = false;

  [[nodiscard]] std::string display_name() const;
  /// Whether the table moves for it.
  [[nodiscard]] bool is_automated() const {
    return kind == PlayerKind::Engine || kind == PlayerKind::Llm;
  }
  [[nodiscard]] bool is_rated_opponent() const { return kind == PlayerKind::Engine && rating; }
  /// Whether it reads briefings, and so is bound by its assistance.
  [[nodiscard]] bool is_briefed() const {
    return kind == PlayerKind::Agent || kind == PlayerKind::Llm;
  }
  /// Whether it is a model behind an API.
  [[nodiscard]] bool spends_tokens() const {
    return external &&
           (external->provider == Provider::Claude || external->provider == Provider::OpenAi);
  }
  [[nodiscard]] bool is_open() const { return !is_automated() && keys.empty(); }
  /// Takes the same time however much of a key matches.
  [[nodiscard]] bool opens_to(std::string_view key) const;
  bool operator==(const Seat&) const = default;
  /// As it is stored.
  void list(Fields& fields);
};

enum class Emotion : std::uint8_t {
  Neutral,
  Happy,
  Sad,
  Angry,
  Surprised,
  Nervous,
  Confident,
  Thinking
};
constexpr std::array<std::string_view, 8> names_of(Emotion /*tag*/) {
  return {"neutral", "happy", "sad", "angry", "surprised", "nervous", "confident", "thinking"};
}

/// What a player chooses to show, true or not.
struct Mood {
  Emotion emotion = Emotion::Neutral;
  std::string statement;
  bool operator==(const Mood&) const = default;
  ROOKERY_FIELDS(emotion, statement)
};

/// What a player has to be told of their opponent's offers and answers.
enum class News : std::uint8_t {
  DrawOffered,
  TakebackRequested,
  DrawDeclined,
  TakebackDeclined,
  TakebackGranted,
};
constexpr std::array<std::string_view, 5> names_of(News /*tag*/) {
  return {"draw-offered", "takeback-requested", "draw-declined", "takeback-declined",
          "takeback-granted"};
}
[[nodiscard]] constexpr bool is_offer(News news) {
  return news <= News::TakebackRequested;
}

struct TimeControl {
  Milliseconds initial;
  Milliseconds increment;
  bool operator==(const TimeControl&) const = default;
  void list(Fields& fields);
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
  /// For a model's move: all that its turn took, and the model that answered in the end.
  std::optional<Usage> usage;
  std::string model;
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
  std::string start_fen;
  DrawRule draw_rule = DrawRule::Auto;
  std::optional<TimeControl> time_control;
  bool operator==(const Rules&) const = default;
};

/// A game's place in an arena.
struct Fixture {
  std::string arena_id;
  std::string arena_name;
  int round;
  bool operator==(const Fixture&) const = default;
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
  SharedList<MoveRecord> moves;
  Milliseconds turn_started_at = 0;
  std::optional<Color> draw_offer;
  std::optional<Color> takeback_offer;
  std::optional<Outcome> outcome;
  Milliseconds ended_at = 0;
  /// By ply, from the start position on. They come later than the moves, and some never do.
  SharedList<std::optional<Assessment>> assessments;
  /// Also on replies that led to no move, and on moves that were taken back.
  ByColor<Usage> spent{};
  Deliberation deliberation{};
  /// For both sides together.
  std::optional<std::int64_t> token_cap;
  std::optional<Fixture> fixture;
  ByColor<Mood> moods{};
  /// The game that a reset or a rematch has put in this one's place, if any.
  std::string next_game_id;
  /// Who asked for that game, if it is a rematch.
  std::optional<Color> rematch_by;
  /// By the side that has not been told yet.
  ByColor<std::vector<News>> unheard;
  /// What the request that a model is answering will count as if no answer comes.
  std::optional<Usage> open_request;
  /// An unfinished game of chess that an agent left for this one. The assistance that the agent had
  /// there still limits it here.
  std::string left_game_id;
  /// On a relay, the key of whoever made it; empty if they could not be told from others.
  std::string owner;
  bool operator==(const GameRecord&) const = default;
};

}  // namespace rookery
