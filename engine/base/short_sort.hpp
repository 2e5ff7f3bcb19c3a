#pragma once

#include <utility>

namespace rookery {

/// A stable sort for a few items. Each use of the library's adds 4 KB to the page's download.
template <class Iterator, class IsBefore>
void short_sort(Iterator first, Iterator last, IsBefore is_before) {
  for (Iterator next = first; next != last; ++next) {
    for (Iterator at = next; at != first && is_before(*at, *(at - 1)); --at)
      std::swap(*at, *(at - 1));
  }
}

}  // namespace rookery
