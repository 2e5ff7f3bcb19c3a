#pragma once

#include <string>

namespace rookery {

struct EngineIdentity {
  std::string name;
  /// A SHA-256 that changes whenever the engine's answers may.
  std::string digest;
};

/// The digest covers the sources of the rules and the search, so every build of them shares it.
[[nodiscard]] EngineIdentity own_identity();

}  // namespace rookery
