#include "base/waiters.hpp"

#include <gtest/gtest.h>

namespace rookery {
namespace {

TEST(Waiters, OneWhoHearsMayCancelAnother) {
  Waiters<int> waiters;
  int heard = 0;
  int left = 0;
  Pending second;
  Pending first = waiters.add(
      [&](int value) {
        heard += value;
        second = {};
      },
      [&] { left += 1; });
  second = waiters.add([&](int value) { heard += 10 * value; }, [&] { left += 10; });
  waiters.tell(3);
  first = {};
  EXPECT_EQ(heard, 3);
  EXPECT_EQ(left, 10);
  EXPECT_TRUE(waiters.empty());
}

}  // namespace
}  // namespace rookery
