// The large net is a download of its own, which JavaScript hands to each module that searches.

#include <string>

#include <emscripten/bind.h>

#include "search/net/network.hpp"

namespace rookery::network {
namespace {

std::optional<Network> loaded;

/// False if the bytes are no net. A module keeps the first net that it is given.
bool load_net(const std::string& bytes) {
  if (!loaded)
    loaded = Network::read({reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()});
  return loaded.has_value();
}

}  // namespace

const Network& large_net() {
  return loaded ? *loaded : small_net();
}

EMSCRIPTEN_BINDINGS(rookery_net) {
  emscripten::function("loadNet", &load_net);
}

}  // namespace rookery::network
