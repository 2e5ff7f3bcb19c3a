#pragma once

#include <optional>
#include <string>

#include "base/clock.hpp"
#include "insight/opening_book.hpp"
#include "review/line_views.hpp"

namespace rookery {

enum class Speed : std::uint8_t { Bullet, Blitz, Rapid, Classical, Correspondence };
constexpr std::array<std::string_view, 5> names_of(Speed /*tag*/) {
  return {"bullet", "blitz", "rapid", "classical", "correspondence"};
}

/// What a game's tags and moves say of it. What they leave unknown is empty, or 0.
struct GameDetails {
  BySide<std::string> players;
  BySide<int> ratings{};
  std::string result;
  /// YYYY-MM-DD, or as much of that as is known.
  std::string date;
  std::string time;
  /// For putting games in order.
  Milliseconds played_at = 0;
  std::string event;
  std::string round;
  std::optional<Speed> speed;
  std::string eco;
  std::string opening;
  std::string study;
  std::string chapter;
  /// Its address on a site, or the id that it was played under here.
  std::string link;
  /// A digest of the players, the date and the moves.
  std::string fingerprint;

  /// Any thread may call this once the book has been read.
  [[nodiscard]] static GameDetails of(const PgnGame& game, const OpeningBook& book);

  [[nodiscard]] bool was_played_here() const;
  /// Whether it will go on where it is being played, so that a later copy is the better one.
  [[nodiscard]] bool is_in_play() const {
    return result == "*" && !link.empty() && (study.empty() || was_played_here());
  }
  /// Such as "Sicilian Defense", without the variation.
  [[nodiscard]] std::string_view opening_family() const;

  void list(Fields& fields);
};

/// Reads a date with the year first, or such as 29.03.2024, into the form that `GameDetails` has.
[[nodiscard]] std::string plain_date(std::string_view text);

/// Folded, and the same for "Queen’s Indian Defence" and "queens indian defense".
[[nodiscard]] std::string search_words(std::string_view text);

/// Each side's time at the start, by the tag TimeControl.
[[nodiscard]] std::optional<Milliseconds> initial_time_of(const PgnGame& game);

}  // namespace rookery
