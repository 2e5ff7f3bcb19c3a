#include "study/learners/ownership.hpp"

#include "study/records/learner.hpp"
#include "support/chess.hpp"
#include "support/fake_host.hpp"

namespace rookery {
namespace {

TEST(Ownership, HoldsForALearnerWhoIsCreatedBetweenTwoReads) {
  FakeHost host;
  const Principal bob{.clearance = Clearance::Member, .identity_key = "bob", .has_player_id = true};
  const Call call{{bob}, host.ports};
  Transaction transaction(host.store);
  std::optional<Result<>> outcome;
  const Pending asking = start(authorize_learners(transaction, call, {"Both"}),
                               [&](Result<> answer) { outcome = std::move(answer); });
  // The first read has found nothing, and its answer is on the way.
  host.store.entries[key_of(KeySpace::Owners, {"both"})] = R"({"owner":"ada"})";
  host.store.entries[key_of(KeySpace::Cards, {"both", "card"})] = "{}";
  host.pass(0);
  ASSERT_TRUE(outcome && !*outcome);
  EXPECT_EQ(outcome->error().code, "forbidden");
}

}  // namespace
}  // namespace rookery
