#pragma once

#include "tools/catalogue.hpp"

namespace rookery {

/// The schemas of all that a catalogue takes and gives, from which tools/generate writes the docs
/// and the TypeScript types.
[[nodiscard]] Json describe_in_full(const Catalogue& catalogue);

}  // namespace rookery
