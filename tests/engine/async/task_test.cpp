#include "async/concurrency.hpp"
#include "async/signal.hpp"
#include "support/chess.hpp"
#include "support/fake_host.hpp"

namespace rookery {
namespace {

class TaskTest : public testing::Test {
 protected:
  /// Notes in `log` when it has slept, and when its frame is freed.
  Task<int> nap(int time) {
    const Pending freed([this, time] { log.push_back(-time); });
    co_await sleep_for(clock, time);
    log.push_back(time);
    co_return time;
  }

  Task<> nap_and_fail(int time) {
    co_await nap(time);
    co_await conflict("No.");
    log.push_back(0);
  }

  FakeClock clock;
  std::vector<int> log;
};

TEST_F(TaskTest, AFailureEndsEveryCallerUpToAnAttempt) {
  const auto inner = [&]() -> Task<> {
    co_await nap_and_fail(1);
    log.push_back(0);
  };
  const auto outer = [&]() -> Task<std::string> { co_return refusal(co_await attempt(inner())); };
  EXPECT_EQ(must(clock.finish(outer(), 1)), "No.");
  EXPECT_THAT(log, ElementsAre(1, -1));
}

TEST_F(TaskTest, DroppingATaskFreesItAndStopsItsTimer) {
  EXPECT_FALSE(clock.finish(nap(10), 9));
  clock.pass(100);
  EXPECT_THAT(log, ElementsAre(-10));
}

TEST_F(TaskTest, TheLoserOfARaceIsCancelled) {
  EXPECT_EQ(must(clock.finish(unless(sleep_for(clock, 5), nap(3)), 9)), 3);
  EXPECT_EQ(must(clock.finish(unless(sleep_for(clock, 5), nap(7)), 9)), std::nullopt);
  EXPECT_THAT(log, ElementsAre(3, -3, -7));
}

TEST_F(TaskTest, TheFirstFailureCancelsTheOthers) {
  std::vector<Task<>> tasks;
  for (const int time : {9, 2}) tasks.push_back(nap_and_fail(time));
  EXPECT_EQ(refusal(clock.finish(all_of(std::move(tasks)), 20)), "No.");
  EXPECT_THAT(log, ElementsAre(2, -2, -9));
}

TEST_F(TaskTest, AGroupFinishesWorkWhoseCallerHasLeft) {
  TaskGroup group;
  EXPECT_FALSE(clock.finish(group.to_the_end(nap(10)), 1));
  clock.pass(9);
  EXPECT_THAT(log, ElementsAre(10, -10));
}

TEST_F(TaskTest, AMillionStepsThatNeverWaitNeedNoStack) {
  const auto one = []() -> Task<int> { co_return 1; };
  const auto count = [&]() -> Task<int> {
    int sum = 0;
    for (int step = 0; step < 1'000'000; ++step) sum += co_await one();
    co_return sum;
  };
  EXPECT_EQ(must(clock.finish(count())), 1'000'000);
}

TEST_F(TaskTest, AnExceptionBecomesAFailure) {
  const auto buggy = [&]() -> Task<> {
    co_await nap(1);
    throw std::runtime_error("A bug.");
  };
  EXPECT_EQ(clock.finish(buggy(), 1).error().code, "internal");
}

TEST(Signal, AListenerMayDropAnother) {
  Signal<int> signal;
  int heard = 0;
  Pending second;
  const Pending first = signal.listen([&](int value) {
    heard += value;
    second = {};
  });
  second = signal.listen([&](int value) { heard += 10 * value; });
  signal.emit(3);
  EXPECT_EQ(heard, 3);
}

}  // namespace
}  // namespace rookery
