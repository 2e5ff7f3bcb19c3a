// The module that a page's first move needs: the engine, and play alone.

#include "bridge.hpp"

namespace rookery {

std::shared_ptr<void> link_features(Bridge& /*bridge*/) {
  return nullptr;
}

}  // namespace rookery
