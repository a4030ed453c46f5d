#include "fuzzers/campaign/RuleSchedule.h"

#include "lib/feedback/RuleFeatures.h"

#include "llvm/Support/xxhash.h"

#include "gtest/gtest.h"

using namespace foldfuzz;

namespace {

class RuleScheduleTest : public testing::Test {
protected:
  /// Keeps `text` as a program that fires the rule.
  void keep(StringRef text, StringRef rule, uint64_t fired,
            bool hasOwnCode = true) {
    uint64_t id = llvm::xxh3_64bits(rule);
    counters->rules[id].key.assign(rule);
    counters->rules[id].fired = fired;
    counters->rules[id].hasOwnCode = hasOwnCode;
    schedule.add(text, {firingOf(id)});
  }

  /// How many of 1,000 requests start from each text, and stay near each op.
  llvm::StringMap<unsigned> play() {
    llvm::StringMap<unsigned> counts;
    for (uint64_t seed = 0; seed < 1000; ++seed) {
      FuzzRequest request;
      request.seed = seed;
      request.text = StringRef("unaimed");
      schedule.aim(request);
      ++counts[request.text + " " + llvm::join(request.ops, " ") +
               (request.isFine ? "any" : "")];
    }
    return counts;
  }

  std::unique_ptr<Counters> counters = std::make_unique<Counters>();
  RuleSchedule schedule{*counters};
};

TEST_F(RuleScheduleTest, LeavesRequestsAloneUntilARuleHasFired) {
  EXPECT_EQ(play()["unaimed "], 1000U);
}

TEST_F(RuleScheduleTest, PrefersTheRareRuleAndStarvesNoOther) {
  keep("common", "arith.addi/fold", 100000);
  keep("rare", "tensor.pad/fold", 3);
  llvm::StringMap<unsigned> counts = play();
  EXPECT_EQ(counts.size(), 3U);
  EXPECT_GT(counts["rare tensor.pad"], 2 * counts["common arith.addi"]);
  EXPECT_GT(counts["common arith.addi"], 100U);
  EXPECT_GT(counts["unaimed "], 200U);
}

TEST_F(RuleScheduleTest, GivesFewTurnsToRulesThatShareTheirCode) {
  keep("own", "arith.addi/fold", 100000);
  keep("shared", "linalg.abs/fold", 1, /*hasOwnCode=*/false);
  llvm::StringMap<unsigned> counts = play();
  EXPECT_GT(counts["shared linalg.abs"], 0U);
  EXPECT_GT(counts["own arith.addi"], 10 * counts["shared linalg.abs"]);
}

TEST_F(RuleScheduleTest, PrefersTheShorterProgram) {
  keep("a longer one", "arith.addi/fold", 1);
  keep("short", "arith.addi/fold", 2);
  llvm::StringMap<unsigned> counts = play();
  EXPECT_GT(counts["short arith.addi"], 2 * counts["a longer one arith.addi"]);
}

TEST_F(RuleScheduleTest, BuildsTheOpOfARuleThatNoKeptProgramFires) {
  constexpr StringLiteral rule = "tensor.pad/fold";
  counters->rules[llvm::xxh3_64bits(rule)].key.assign(rule);
  counters->rules[llvm::xxh3_64bits(rule)].hasOwnCode = true;
  keep("text", "arith.addi/fold", 100);
  EXPECT_GT(play()["unaimed tensor.pad"], 300U);
}

TEST_F(RuleScheduleTest, NamesNoOpForARuleOfAnyOp) {
  keep("text", "linalg.*/EraseDeadLinalgOp", 1);
  EXPECT_GT(play()["text any"], 600U);
}

} // namespace
