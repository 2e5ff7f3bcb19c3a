#include "sprite.hpp"

#include <fstream>
#include <iterator>
#include <memory>
#include <set>

#include <stb/stb_image.h>

namespace rookery::lab {
namespace {

namespace fs = std::filesystem;

/// Most screens and books show pieces like these, so they are drawn more often.
const std::map<std::string, int> kCommonSets{
    {"cburnett", 2}, {"cburnett-ours", 2}, {"chessnut", 2}, {"dejavu", 2}, {"dmuysi", 2}};

Result<std::vector<SpriteSet>> read_sets(const fs::path& folder) {
  if (!fs::is_directory(folder)) return bad_request("There is no folder " + folder.string() + ".");
  std::vector<SpriteSet> sets;
  for (const fs::path& style : std::set<fs::path>(fs::directory_iterator(folder), {})) {
    SpriteSet set;
    for (const fs::path& file : std::set<fs::path>(fs::directory_iterator(style), {})) {
      auto sprite = Sprite::read(file);
      if (!sprite) return fail(sprite.error());
      set.emplace(char(std::stoi(file.stem())), std::move(*sprite));
    }
    const auto common = kCommonSets.find(style.filename());
    sets.insert(sets.end(), common == kCommonSets.end() ? 1 : common->second, set);
  }
  return sets;
}

}  // namespace

Result<Sprite> Sprite::read(const fs::path& file) {
  std::ifstream stream(file, std::ios::binary);
  const std::vector<stbi_uc> png(std::istreambuf_iterator<char>(stream), {});
  Sprite sprite;
  int height = 0;
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load_from_memory(png.data(), int(png.size()), &sprite.side_, &height, nullptr, 4),
      stbi_image_free);
  if (!pixels || height != sprite.side_)
    return bad_request(file.string() + " is not a square PNG.");
  sprite.spots_.resize(std::size_t(height) * height);
  const stbi_uc* rgba = pixels.get();
  for (Spot& spot : sprite.spots_) {
    spot.ink = {float(vision::grey_of(rgba[0], rgba[1], rgba[2])), float(rgba[3]) / 255};
    rgba += 4;
  }
  sprite.measure_depths();
  sprite.measure_details();
  return sprite;
}

void Sprite::measure_depths() {
  const auto is_solid = [this](int x, int y) {
    return std::min(x, y) >= 0 && std::max(x, y) < side_ && spots_[y * side_ + x].ink.cover > 0.5F;
  };
  std::vector<Point> outline;
  for (int y = 0; y <= side_; ++y) {
    for (int x = 0; x <= side_; ++x) {
      if (is_solid(x, y) != is_solid(x - 1, y)) outline.push_back({float(x) - 0.5F, float(y)});
      if (is_solid(x, y) != is_solid(x, y - 1)) outline.push_back({float(x), float(y) - 0.5F});
    }
  }
  for (const Point point : outline) {
    top_ = std::min(top_, (point.y + 0.5F) / float(side_) - 0.5F);
    bottom_ = std::max(bottom_, (point.y + 0.5F) / float(side_) - 0.5F);
  }
  for (int y = 0; y < side_; ++y) {
    for (int x = 0; x < side_; ++x) {
      auto nearest = float(side_ * side_);
      for (const Point point : outline) {
        const Point way = point - Point{float(x), float(y)};
        nearest = std::min(nearest, dot(way, way));
      }
      spots_[y * side_ + x].depth = std::sqrt(nearest) / float(is_solid(x, y) ? side_ : -side_);
    }
  }
}

void Sprite::measure_details() {
  constexpr float kOutlineDepth = 0.04F;
  std::vector<float> body;
  for (const Spot& spot : spots_)
    if (spot.depth > kOutlineDepth) body.push_back(spot.ink.grey);
  if (body.empty()) return;
  std::sort(body.begin(), body.end());
  for (Spot& spot : spots_) {
    const float contrast = std::abs(spot.ink.grey - body[body.size() / 2]);
    if (spot.depth > kOutlineDepth) spot.detail = std::clamp(contrast / 90 - 0.3F, 0.0F, 1.0F);
  }
}

Sprite::Spot Sprite::at(Point point) const {
  const float x = (point.x + 0.5F) * float(side_) - 0.5F;
  const float y = (point.y + 0.5F) * float(side_) - 0.5F;
  if (std::min(x, y) < 0 || std::max(x, y) >= float(side_ - 1)) return {};
  Spot mean{.depth = 0};
  for (const int row : {int(y), int(y) + 1}) {
    for (const int column : {int(x), int(x) + 1}) {
      const float share = (1 - std::abs(x - float(column))) * (1 - std::abs(y - float(row)));
      const Spot& spot = spots_[row * side_ + column];
      mean.ink.grey += share * spot.ink.cover * spot.ink.grey;
      mean.ink.cover += share * spot.ink.cover;
      mean.depth += share * spot.depth;
      mean.detail += share * spot.detail;
    }
  }
  mean.ink.grey /= std::max(mean.ink.cover, 1e-6F);
  return mean;
}

Result<Art> Art::read(const fs::path& folder) {
  auto pieces = read_sets(folder / "pieces");
  if (!pieces) return fail(pieces.error());
  auto fonts = read_sets(folder / "labels");
  if (!fonts) return fail(fonts.error());
  return Art{std::move(*pieces), std::move(*fonts)};
}

}  // namespace rookery::lab
