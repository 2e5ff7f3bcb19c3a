#include "study/exercises/concepts.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace rookery {
namespace {

struct ThemeText {
  std::string_view theme;
  std::string_view text;
};

/// The most telling first.
constexpr std::array<ThemeText, 23> kIdeas = {{
    {"backRankMate", "The king has no way off its back rank."},
    {"smotheredMate", "The king is walled in by its own pieces."},
    {"mateIn1", "There is a mate in one. Go through every check."},
    {"mate", "There is a forced mate. Start with the moves that leave the fewest answers."},
    {"doubleCheck", "Against two checks at once, only the king can move."},
    {"fork", "Look for a fork: one move that attacks two things."},
    {"skewer", "Look for a skewer: what is attacked must step aside, and something is behind it."},
    {"discoveredAttack", "Look for a discovered attack: one piece stands in another's way."},
    {"trappedPiece", "One of their pieces is running out of squares."},
    {"pin", "Look for a pin: a piece that cannot move does not defend, and cannot flee."},
    {"capturingDefender", "One defender holds their position together."},
    {"deflection", "A defender has a job to do. Can it be drawn away?"},
    {"attraction", "Can a piece be lured to a square where it stands badly?"},
    {"interference", "Can the line between two of their pieces be cut?"},
    {"clearance", "One of your own pieces is in the way."},
    {"intermezzo", "The obvious move can wait. Is there something to do first?"},
    {"hangingPiece", "Something is not defended well enough."},
    {"promotion", "It is about promotion. Count the moves, and what stands in the way."},
    {"zugzwang", "If it were their move, what could they play?"},
    {"sacrifice", "Material is not everything here. What would giving some up achieve?"},
    {"defensiveMove", "First find what they threaten. Only one move meets it."},
    {"quietMove", "The strongest move neither checks nor captures."},
    {"endgame", "In an ending, activity and passed pawns count most. Work out their reply."},
}};

/// Where a theme's own words make no name.
constexpr std::array<ThemeText, 13> kNames = {{
    {"anastasiaMate", "Anastasia's mate"},
    {"attackingF2F7", "Attacking f2 or f7"},
    {"backRankMate", "Back-rank mate"},
    {"bodenMate", "Boden's mate"},
    {"capturingDefender", "Capturing the defender"},
    {"doubleBishopMate", "Mate with two bishops"},
    {"morphysMate", "Morphy's mate"},
    {"pillsburysMate", "Pillsbury's mate"},
    {"queenRookEndgame", "Queen and rook endgame"},
    {"swallowstailMate", "Swallow's tail mate"},
    {"underPromotion", "Underpromotion"},
    {"vukovicMate", "Vuković's mate"},
    {"xRayAttack", "X-ray attack"},
}};

constexpr std::array kIncidental = {"oneMove",  "short",    "long",   "veryLong",       "advantage",
                                    "crushing", "equality", "master", "masterVsMaster", "superGM"};

}  // namespace

std::string concept_name(std::string_view theme) {
  for (const auto& [named, text] : kNames) {
    if (named == theme) return std::string(text);
  }
  std::string name;
  for (const char c : theme) {
    if (!name.empty() && (is_upper(c) || (is_digit(c) && !is_digit(name.back())))) name += ' ';
    name += to_lower(c);
  }
  return capitalized(name);
}

std::string_view theme_named(std::string_view name) {
  for (const auto& [theme, text] : kNames) {
    if (equals_ignoring_case(text, name)) return theme;
  }
  return name;
}

std::vector<std::string> concepts_in(std::string_view themes) {
  std::vector<std::string> concepts;
  for (const std::string_view theme : split_words(themes)) {
    if (std::count(kIncidental.begin(), kIncidental.end(), theme) == 0 &&
        std::count(concepts.begin(), concepts.end(), theme) == 0)
      concepts.emplace_back(theme);
  }
  return concepts;
}

std::string_view idea_of(std::string_view themes) {
  const std::vector<std::string_view> words = split_words(themes);
  for (const auto& [theme, text] : kIdeas) {
    if (std::count(words.begin(), words.end(), theme) > 0) return text;
  }
  return "Go through the checks, captures and threats of both sides. If none works, improve your "
         "worst piece.";
}

}  // namespace rookery
