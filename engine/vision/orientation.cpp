#include "vision/orientation.hpp"

#include <cmath>

#include "notation/letters.hpp"
#include "vision/model.hpp"

namespace rookery::vision {
namespace {

/// A place where boards have coordinates, by the first of its eight patches.
struct Strip {
  Point first;
  float reach;
  bool has_ranks;
};

constexpr float kNear = 0.5F - kInnerLabelOffset;
constexpr float kFar = 0.5F + kInnerLabelOffset;
constexpr float kOutside = kOuterLabelOffset - 0.5F;
constexpr std::array<Strip, 7> kStrips{{
    {{kNear, kNear}, kInnerLabelReach, true},
    {{7 + kFar, kNear}, kInnerLabelReach, true},
    {{-kOutside, 0.5F}, kOuterLabelReach, true},
    {{0.5F, 8 + kOutside}, kOuterLabelReach, false},
    {{kNear, 7 + kFar}, kInnerLabelReach, false},
    {{kFar, 7 + kFar}, kInnerLabelReach, false},
    {{8 + kOutside, 0.5F}, kOuterLabelReach, true},
}};

/// How much better the strip reads as White's coordinates than as Black's. Tiny print is hard to
/// name, but it is still more like the right label than the opposite one.
float evidence_for_white(const GreyImage& image, const Frame& board, const Strip& strip) {
  // No single smudge may decide.
  constexpr float kMostOfLabel = 3;
  const auto label = [&](int line) {
    return kLabels.find(strip.has_ranks ? rank_digit(7 - line) : file_letter(line));
  };
  float evidence = 0;
  for (int line = 0; line < 8; ++line) {
    const Point place = strip.first + (strip.has_ranks ? Point{0, 1} : Point{1, 0}) * float(line);
    const auto scores =
        score(image.cut(board.around(place.x, place.y, strip.reach), kPatchSide)).labels;
    evidence +=
        std::clamp(scores[label(line)] - scores[label(7 - line)], -kMostOfLabel, kMostOfLabel);
  }
  return evidence;
}

/// Logarithms of the odds that a piece stands on its own first to fourth rank rather than on the
/// mirrored one, roughly as in play.
constexpr std::array<float, 4> homeliness(Role role) {
  if (role == Pawn) return {0, 2.8F, 1.4F, 0.6F};
  return role == King ? std::array{2.5F, 1.5F, 0.7F, 0.2F} : std::array{1.2F, 0.6F, 0.7F, 0.2F};
}

}  // namespace

std::optional<Color> bottom_by_coordinates(const GreyImage& image, const Frame& board) {
  // A bare strip mostly stays within the noise. One clear strip is enough, or two faint ones. But
  // the hatching of a printed diagram reaches 10, so one of the two has to be beyond that.
  constexpr float kNoise = 8;
  constexpr float kHatching = 11;
  constexpr float kEnough = 16;
  float for_white = 0;
  bool has_print = false;
  for (const Strip& strip : kStrips) {
    const float evidence = evidence_for_white(image, board, strip);
    if (std::abs(evidence) > kNoise) for_white += evidence;
    has_print = has_print || std::abs(evidence) > kHatching;
    if (has_print && std::abs(for_white) >= kEnough) return for_white > 0 ? White : Black;
  }
  return std::nullopt;
}

std::optional<Color> bottom_by_pieces(std::string_view letters) {
  // Most pictures have White below, and in an ending the pieces stray.
  constexpr float kLeastEvidence = 5;
  for (const char king : {'K', 'k'})
    if (letters.find(king) != letters.rfind(king)) return std::nullopt;  // It is from no game.
  float for_white = 0;
  for (int at = 0; at < 64; ++at) {
    const auto role = role_from_letter(letters[at]);
    if (!role) continue;
    const int row = at / 8;
    const bool suits_white = (letters[at] == letter_of(*role)) == (row >= 4);
    for_white += homeliness(*role)[std::min(row, 7 - row)] * (suits_white ? 1.0F : -1.0F);
  }
  if (std::abs(for_white) < kLeastEvidence) return std::nullopt;
  return for_white > 0 ? White : Black;
}

}  // namespace rookery::vision
