#include "analysis/jobs/jobs.hpp"

#include "base/json.hpp"
#include "support/fake_play.hpp"

namespace rookery {
namespace {

class JobsTest : public FakePlayTest {
 protected:
  void restart() { jobs.emplace(play, analysts, archive); }

  std::string submit(const JobOrder& order = {"1. e4 e5 2. Bc4 Bc5 3. Qh5 Nf6 4. Qxf7# 1-0"}) {
    restart();
    return must(host.finish(jobs->submit({}, order, must(select_games(order)))));
  }

  Result<Jobs::Answer> find(const std::string& id, bool revives = false) {
    return host.finish(jobs->find({}, id, revives));
  }

  void expect_review(const std::string& id) {
    host.pass(60'000);
    EXPECT_EQ(to_json(slot_of(*must(find(id)).result))["moves"][5]["reason"]["line"],
              Json({"Nf6", "Qxf7#"}));
  }

  Analysts analysts{host};
  Archive archive{host, host.store, {}};
  std::optional<Jobs> jobs;
};

TEST_F(JobsTest, AFullDiskCostsOnlyTheCheckpoints) {
  host.store.is_full = true;
  const std::string id = submit();
  expect_review(id);
  EXPECT_THAT(must(find(id)).status.problem, HasSubstr("The disk is full."));
}

TEST_F(JobsTest, AFailedJobResumesWithWhatItHadFound) {
  const std::string id = submit();
  host.pass(3 * FakeHost::kSearchTime);
  host.engine_is_broken = true;
  host.pass(FakeHost::kSearchTime);
  restart();
  const JobStatus failed = must(find(id)).status;
  EXPECT_EQ(failed.state, JobState::Failed);
  EXPECT_GT(failed.searches, 0);
  host.engine_is_broken = false;
  EXPECT_TRUE(must(find(id, true)).status.is_active());
  expect_review(id);
  EXPECT_EQ(must(find(id)).status.reused, failed.searches);
}

TEST_F(JobsTest, ADamagedCheckpointIsSearchedAgain) {
  expect_review(submit());
  std::string& stored = host.store.entries.lower_bound("archive\tsurveys")->second;
  const Json sound = must(parse_json(stored));
  for (const char* row : {"null", R"([0, "x"])", R"([0, 1, 1, "e2e5"])", R"([0, 1, 1, ""])"}) {
    Json damaged = sound;
    damaged["answers"].front() = must(parse_json(row));
    stored = to_text(damaged);
    const std::string id = submit();
    expect_review(id);
    EXPECT_GT(must(find(id)).status.searches, 0) << row;
  }
}

TEST_F(JobsTest, ProgressNeverFallsAndEndsAtOne) {
  std::vector<double> progress;
  submit({"1. f3 e5 2. g4 Qh4# 0-1\n\n1. e4 e5 2. Bc4 Bc5 3. Qh5 Nf6 4. Qxf7# 1-0"});
  const Pending listening =
      jobs->changed().listen([&](const JobStatus& status) { progress.push_back(status.progress); });
  host.pass(60'000);
  EXPECT_TRUE(std::is_sorted(progress.begin(), progress.end()));
  EXPECT_EQ(progress.back(), 1);
}

}  // namespace
}  // namespace rookery
