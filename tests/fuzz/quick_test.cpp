// Each target with its seeds and a fixed series of their mutations, which needs no libFuzzer.

#include <gtest/gtest.h>

#include "fuzz/target.hpp"

namespace rookery::fuzz {

std::ostream& operator<<(std::ostream& out, const Target& target) {
  return out << target.name;
}

namespace {

using Fuzz = testing::TestWithParam<Target>;

TEST_P(Fuzz, HoldsForSeededMutations) {
  const Target& target = GetParam();
  const std::vector<std::string> seeds = target.seeds();
  for (const std::string& seed : seeds) ASSERT_NO_THROW(target.check(seed)) << seed;
  Random random(1);
  for (int run = 0; run < target.quick_runs; ++run) {
    std::string input = seeds[random.below(seeds.size())];
    do input = mutated(input, seeds, random);
    while (random.below(2) == 0);
    ASSERT_NO_THROW(target.check(input)) << testing::PrintToString(input);
  }
}

INSTANTIATE_TEST_SUITE_P(Parser, Fuzz, testing::ValuesIn(all_targets()));

}  // namespace
}  // namespace rookery::fuzz
