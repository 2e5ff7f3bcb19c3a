#include <fmt/format.h>

#include "picture/art.hpp"
#include "picture/drawing.hpp"
#include "picture/layout.hpp"

namespace rookery {

std::string draw_svg(const Scene& scene, int size) {
  const Layout layout = Layout::of(scene, kUsualPicture);
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{0}" viewBox="0 0 {1} {1}" role="img">)"
      R"(<title>{2}</title><rect width="{1}" height="{1}" fill="#{3:06x}"/>)",
      size, kUsualPicture, layout.title, Layout::kFrame);
  for (const auto& [x, y, color, piece] : layout.tiles) {
    svg += fmt::format(
        R"(<rect x="{0}" y="{1}" width="{2}" height="{2}" fill="#{3:06x}" shape-rendering="crispEdges"/>)",
        x, y, layout.square, color);
    if (piece == 0) continue;
    svg += fmt::format(R"-(<g transform="translate({} {}) scale({})">{}</g>)-", x, y,
                       double(layout.square) / art::kPieceBox, art::piece_svg(piece));
  }
  svg += fmt::format(
      R"(<g fill="#{:06x}" font-family="DejaVu Sans, sans-serif" font-weight="bold" font-size="{}" text-anchor="middle">)",
      Layout::kLabel, layout.margin * 5 / 8);
  for (const auto& [x, y, text] : layout.labels) {
    svg += fmt::format(R"(<text x="{}" y="{}">{}</text>)", x + layout.margin / 2,
                       y + layout.margin * 23 / 32, text);
  }
  return svg + "</g></svg>";
}

}  // namespace rookery
