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
/// As JSON.
[[nodiscard]] std::string_view openapi();

}  // namespace rookery::embedded
