#pragma once

#include <span>

namespace rookery::lab {

/// One of `parts` runs of nearly equal length.
template <class Item>
std::span<Item> share_of(std::span<Item> items, std::size_t part, std::size_t parts) {
  const std::size_t first = items.size() * part / parts;
  return items.subspan(first, items.size() * (part + 1) / parts - first);
}

}  // namespace rookery::lab
