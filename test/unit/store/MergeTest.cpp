// A merge depends on what is merged, and on nothing else.
#include "lib/store/Merge.h"

#include "lib/support/Random.h"
#include "test/unit/store/Fixture.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace foldfuzz {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::SizeIs;

class Merge : public StoreTest {
protected:
  void mergeInto(StringRef name, ArrayRef<StringRef> inputs) {
    Campaign out = open(name);
    auto paths =
        llvm::map_to_vector(inputs, [&](StringRef n) { return at(n); });
    must(merge(out, paths, [&](Error error) {
      skipped.push_back(llvm::toString(std::move(error)));
    }));
  }

  /// A shard whose findings overlap those of the others.
  void makeShard(StringRef name, Random &random) {
    Campaign shard = open(name);
    auto text = [&] { return std::string(random.between(1, 30), 'x'); };
    for (StringRef rule : {"A", "B", "C", "D"}) {
      if (random.chance(25))
        continue;
      StoredFinding stored{.finding = sampleFinding(rule),
                           .hits = 1 + random.below(9),
                           .firstSeconds = 0.1 * random.between(0, 99),
                           .reduced = random.chance(50)};
      must(shard.saveFinding(stored, {{inputFile, text()}, {name.str(), ""}}));
      if (random.chance(50))
        stored.history.recordReplay(random.chance(50), Moment::now("22.1.8"));
      must(shard.saveFinding(stored));
      for (unsigned i = 0; i < 5; ++i)
        must(shard.addSample(stored.finding.signature, text()));
    }
    for (unsigned i = 0; i < 10; ++i)
      must(shard.corpus().add(text()));
    Stats run = statsOf({.programs = 100},
                        {.seconds = 0.1 * random.between(10, 99), .jobs = 2});
    run.stageSeconds["judge"] = run.seconds / 3;
    run.record({.seconds = run.seconds, .programs = 100});
    must(shard.saveStats(run));
  }

  std::vector<std::string> skipped;
};

TEST_F(Merge, NeitherOrderGroupingNorRepetitionMatters) {
  for (uint64_t seed = 0; seed < 4; ++seed) {
    Random random(seed);
    for (StringRef name : {"a", "b", "c"})
      makeShard(name, random);
    mergeInto("abc", {"a", "b", "c"});
    mergeInto("cba", {"c", "b", "a", "c"});
    mergeInto("b", {"c", "b"});
    mergeInto("a", {"b"});
    mergeInto("a", {"a", "c", "abc"});
    EXPECT_EQ(snapshot("cba"), snapshot("abc"));
    EXPECT_EQ(snapshot("a"), snapshot("abc"));
    Stats stats = open("a").stats();
    EXPECT_EQ(stats.programs, 300U);
    EXPECT_EQ(stats.jobs, 6U);
    EXPECT_EQ(stats.timeline.back().programs, 300U);
    ASSERT_FALSE(llvm::sys::fs::remove_directories(root));
  }
  EXPECT_THAT(skipped, ElementsAre());
}

TEST_F(Merge, CountsOnlyWhatAShardDidSinceTheLastMerge) {
  Campaign shard = open("shard");
  StoredFinding stored = must(addFinding(shard, sampleFinding("A"), 0, {}));
  must(shard.saveStats(statsOf({.programs = 10}, {.seconds = 1})));
  mergeInto("out", {"shard"});
  stored.hits = 4;
  must(shard.saveFinding(stored));
  must(shard.saveStats(statsOf({.programs = 30}, {.seconds = 2})));
  must(addFinding(open("other"), sampleFinding("A"), 0, {}));
  mergeInto("out", {"shard", "other"});
  Campaign out = open("out");
  EXPECT_EQ(out.stats().programs, 30U);
  EXPECT_EQ(must(out.findings()).at(0).hits, 5U);
}

TEST_F(Merge, KeepsTheBestAccountOfAFinding) {
  StoredFinding disputed{.finding = sampleFinding("A"), .reduced = true};
  disputed.finding.certainty = Certainty::Disputed;
  StoredFinding raw{.finding = sampleFinding("A")};
  StoredFinding large{.finding = sampleFinding("A"), .reduced = true};
  StoredFinding small = large;
  must(open("a").saveFinding(disputed, {{reducedFile, "1"}}));
  must(open("b").saveFinding(raw, {{inputFile, "1"}}));
  must(open("c").saveFinding(small, {{reducedFile, "22"}}));
  must(open("d").saveFinding(large, {{reducedFile, "111"}, {testFile, ""}}));
  mergeInto("d", {"a", "b", "c"});
  EXPECT_EQ(must(open("d").readFindingFiles(raw.finding.signature)),
            (FindingFiles{{reducedFile, "22"}}));
}

TEST_F(Merge, OneBadInputDoesNotStopTheRest) {
  must(addFinding(open("good"), sampleFinding("A"), 0, {}));
  mergeInto("out", {"missing", "good"});
  EXPECT_THAT(skipped, ElementsAre(HasSubstr("does not exist")));
  EXPECT_THAT(must(open("out").findings()), SizeIs(1));
}

TEST(History, FollowsAFaultThatComesAndGoes) {
  History history;
  history.recordHit({"1", "22"});
  EXPECT_EQ(history.status, Status::New);
  history.recordReplay(true, {"2", "22"});
  EXPECT_EQ(history.status, Status::StillThere);
  history.recordFailedReplay("does not parse", {"3", "23"});
  EXPECT_EQ(history.status, Status::StillThere);
  history.recordReplay(false, {"4", "23"});
  EXPECT_EQ(history.status, Status::Fixed);
  EXPECT_EQ(history.lastSeen.mlirVersion, "22");
  EXPECT_EQ(history.replayError, "");
  history.recordReplay(true, {"5", "24"});
  EXPECT_EQ(history.status, Status::BackAgain);
  history.recordReplay(true, {"6", "24"});
  EXPECT_EQ(history.status, Status::StillThere);
  EXPECT_EQ(history.firstSeen.mlirVersion, "22");
}

TEST(History, AShardsHitIsNewsOnlyAfterAFix) {
  auto joined = [](bool reproduced, const std::string &shardDate) {
    History main, shard;
    main.recordHit({"1", "22"});
    main.recordReplay(reproduced, {"3", "22"});
    shard.recordHit({shardDate, "22"});
    shard.join(main);
    return shard.status;
  };
  EXPECT_EQ(joined(true, "4"), Status::StillThere);
  EXPECT_EQ(joined(false, "2"), Status::Fixed);
  EXPECT_EQ(joined(false, "4"), Status::BackAgain);
}

} // namespace
} // namespace foldfuzz
