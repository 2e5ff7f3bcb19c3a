#pragma once

#include <optional>
#include <string>

#include "play/arguments.hpp"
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

/// A position, and moves that are played from it.
struct LineArguments {
  std::string fen;
  Texts moves;
  std::optional<Variant> variant;

  /// Before the moves: `fen`, or else the tab's open game, or else the standard start.
  [[nodiscard]] Result<Line> start(Call& call) const;
  [[nodiscard]] Result<Line> line(Call& call) const;
  /// `fen` and `moves`.
  void list(Fields& fields, std::string_view about_fen = {});
};

}  // namespace rookery
