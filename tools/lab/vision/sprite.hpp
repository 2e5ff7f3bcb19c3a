#pragma once

#include <filesystem>
#include <map>
#include <vector>

#include "base/result.hpp"
#include "canvas.hpp"

namespace rookery::lab {

/// A drawing of a piece or a letter, taken apart so that it can be drawn in other styles.
class Sprite {
 public:
  struct Spot {
    Ink ink;
    /// How far inside the silhouette, in the sprite's widths; negative outside.
    float depth = -1;
    /// From 0 on the plain body to 1 on a line that stands out from it.
    float detail = 0;
  };

  [[nodiscard]] static Result<Sprite> read(const std::filesystem::path& file);

  /// The sprite is one unit wide, with the origin in its middle.
  [[nodiscard]] Spot at(Point point) const;
  /// Of the silhouette's top and bottom.
  [[nodiscard]] float top() const { return top_; }
  [[nodiscard]] float bottom() const { return bottom_; }

 private:
  void measure_depths();
  void measure_details();

  int side_ = 0;
  float top_ = 1;
  float bottom_ = -1;
  std::vector<Spot> spots_;
};

/// A piece set or a font, by letter.
using SpriteSet = std::map<char, Sprite>;

/// What draw-sprites.ts wrote.
struct Art {
  /// A set is here as often as it should be drawn.
  std::vector<SpriteSet> pieces;
  std::vector<SpriteSet> fonts;

  [[nodiscard]] static Result<Art> read(const std::filesystem::path& folder);
};

}  // namespace rookery::lab
