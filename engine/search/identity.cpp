#include "search/identity.hpp"

#include "base/version.hpp"

namespace rookery {

EngineIdentity own_identity() {
  return {"Rookery " + std::string(kVersion), ROOKERY_ENGINE_DIGEST};
}

}  // namespace rookery
