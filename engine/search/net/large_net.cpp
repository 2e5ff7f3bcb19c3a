// Not in WASM, where wasm/late_net.cpp takes its place.

#include "search/net/network.hpp"

namespace rookery::network {

const Network& large_net() {
  static const Network kNet = *Network::read(large_net_bytes());
  return kNet;
}

}  // namespace rookery::network
