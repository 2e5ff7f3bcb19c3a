#pragma once

#include <optional>
#include <string>
#include <vector>

#include "fields/fields.hpp"
#include "human/rating.hpp"
#include "play/game/game.hpp"
#include "search/strength.hpp"

/// Arguments that many tools share.
namespace rookery {

/// Cuts up a line such as "1. e4 e5", or Connect Four's "4, 4, 3".
[[nodiscard]] std::vector<std::string> moves_in_text(std::string_view text);

namespace rule {

inline constexpr Rule kMove{
    .most = limits::kMoveCharacters, .split = moves_in_text, .is_token = true};
inline constexpr Rule kLine = kMove.up_to(limits::kGamePlies);
inline constexpr Rule kFen{.most = limits::kFenCharacters, .is_token = true};
inline constexpr Rule kPly = between(1, limits::kGamePlies);
inline constexpr Rule kComment = text(limits::kCommentCharacters);
inline constexpr Rule kSide = kAny.also("w=white b=black red=white yellow=black");
inline constexpr Rule kColorLetter = kAny.also("white=w black=b red=w yellow=b");
inline constexpr Rule kChessVariant = one_of("chess chess960");
inline constexpr Rule kLevel = between(kWeakestLevel, kStrongestLevel);
inline constexpr Rule kRating = between(human::kLowestRating, human::kHighestRating);
/// A person's may lie beyond those that the engine imitates.
inline constexpr Rule kAnyRating = between(1, 4000);
inline constexpr Rule kTokenCap = between(1, 1e15);
inline constexpr Rule kMinutes = between(0, 1440, "Omit for no clock");
inline constexpr Rule kIncrement = between(0, 600);
/// An id, or a link that holds one.
inline constexpr Rule kGameId = text(256);

}  // namespace rule

struct ClockArguments {
  std::optional<double> initial_minutes;
  int increment_seconds = 0;

  [[nodiscard]] Result<std::optional<TimeControl>> time_control() const;
  /// As an object of its own.
  void list(Fields& fields);
};

/// How a new game is played.
struct RuleArguments {
  std::optional<Variant> variant;
  std::string fen;
  ClockArguments clock;
  DrawRule draw_rule = DrawRule::Auto;
  bool show_eval = false;
  std::optional<std::int64_t> token_cap;

  /// All but `token_cap`, which only some callers may give.
  void list(Fields& fields);
};

/// How an engine plays: at a level, or like people of a rating.
struct StrengthArguments {
  std::optional<double> level;
  std::optional<int> rating;

  [[nodiscard]] bool is_given() const { return level || rating; }
  [[nodiscard]] Result<> apply_to(Seat& seat) const;
};

/// A move as its squares, for callers who give no text.
struct SquareArguments {
  std::string from;
  std::string to;
  std::string promotion;

  [[nodiscard]] bool is_given() const { return !from.empty() || !to.empty(); }
  /// The move that these or else `text` give, if any. `name` is what the caller calls `text`.
  [[nodiscard]] Result<std::string> move_or(const std::string& text, std::string_view name,
                                            const Position& position) const;
  void list(Fields& fields);
};

struct MoodArguments {
  std::optional<Emotion> emotion;
  std::string statement;

  void list(Fields& fields, const Rule& emotion_rule = rule::kAny);
};

[[nodiscard]] constexpr ColorLetter letter_for(Color color) {
  return ColorLetter(color);
}

[[nodiscard]] std::string game_link(std::string_view site, std::string_view id,
                                    std::string_view invitation = {});
/// From an id or a link.
[[nodiscard]] std::string game_id_in(std::string_view text);

}  // namespace rookery
