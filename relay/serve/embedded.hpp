#pragma once

#include <string_view>
#include <vector>

/// What the build packs into the program; tools/embed/site.ts writes it.
namespace rookery::embedded {

struct File {
  std::string_view path;
  std::string_view content;
  std::string_view gzipped;
};

/// Empty if the program was built before the site.
[[nodiscard]] std::vector<File> site();
/// The content of one of them, or nothing.
[[nodiscard]] inline std::string_view file(std::string_view path) {
  for (const File& known : site()) {
    if (known.path == path) return known.content;
  }
  return {};
}
/// As JSON.
[[nodiscard]] std::string_view openapi();

}  // namespace rookery::embedded
