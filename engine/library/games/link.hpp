#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace rookery {

enum class ChessSite : std::uint8_t { Lichess, ChessCom };
constexpr std::array<std::string_view, 2> names_of(ChessSite /*tag*/) {
  return {"lichess", "chesscom"};
}
[[nodiscard]] constexpr std::string_view title_of(ChessSite site) {
  return site == ChessSite::Lichess ? "Lichess" : "Chess.com";
}

/// What an address on one of the two sites names. Its parts are safe to put into a path.
struct SiteLink {
  enum Kind : std::uint8_t { Player, Game, Study };

  ChessSite site;
  Kind kind;
  /// A Chess.com game's is such as "live/123".
  std::string id;
  std::string chapter;
  /// Whose page a Chess.com game was opened from, if the address says.
  std::string viewer;

  [[nodiscard]] static std::optional<SiteLink> read(std::string_view address);
  /// The same for every address of one thing.
  [[nodiscard]] std::string text() const;
};

[[nodiscard]] bool is_user_name(std::string_view name);
/// Whether it is so many ASCII letters and digits.
[[nodiscard]] bool is_plain_id(std::string_view id, std::size_t length);

}  // namespace rookery
