// libFuzzer's entry points. ROOKERY_FUZZ names the target, and ROOKERY_SEEDS a folder for its
// seeds.

#include <algorithm>
#include <cstdlib>
#include <fstream>

#include "fuzz/target.hpp"

namespace {

using namespace rookery;

const fuzz::Target& chosen() {
  static const fuzz::Target kTarget = [] {
    const char* name = std::getenv("ROOKERY_FUZZ");
    for (const fuzz::Target& target : fuzz::all_targets()) {
      if (name != nullptr && target.name == name) return target;
    }
    throw std::invalid_argument("ROOKERY_FUZZ names no target.");
  }();
  return kTarget;
}

const std::vector<std::string>& seeds() {
  static const std::vector<std::string> kSeeds = chosen().seeds();
  return kSeeds;
}

}  // namespace

extern "C" {

std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t most);

int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  const char* folder = std::getenv("ROOKERY_SEEDS");
  for (std::size_t index = 0; folder != nullptr && index < seeds().size(); ++index)
    std::ofstream(folder + ("/seed-" + std::to_string(index)), std::ios::binary) << seeds()[index];
  return 0;
}

// Whole words get further into a parser than libFuzzer's bytes do alone.
std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t most, unsigned seed) {
  Random random(seed);
  if (random.below(2) == 0) return LLVMFuzzerMutate(data, size, most);
  return fuzz::mutated({data, size}, seeds(), random).copy(data, most);
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  chosen().check({data, size});
  return 0;
}
}
