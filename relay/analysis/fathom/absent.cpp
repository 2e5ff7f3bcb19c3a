#include "analysis/syzygy.hpp"

namespace rookery {

bool Syzygy::is_built_in() {
  return false;
}

Syzygy::Syzygy(const std::vector<Path>& folders) : files_(TableFiles::in(folders)) {}

std::optional<int> Syzygy::dtz(const Position& /*position*/) const {
  return std::nullopt;
}

std::optional<int> Syzygy::wdl(const Position& /*position*/) const {
  return std::nullopt;
}

}  // namespace rookery
