// What a campaign's quick look hands on for confirmation.
#include "lib/support/IR.h"
#include "oracles/Judge.h"

#include <gmock/gmock.h>

namespace foldfuzz {
namespace {

struct Suspects : JudgeSink {
  void onSighting(Sighting sighting) override {
    rules.push_back(sighting.finding.rule);
  }
  void onVerdict(const Step *, int, Verdict, StringRef) override { ++steps; }

  std::vector<std::string> rules;
  unsigned steps = 0;
};

TEST(Lead, ASoundUseOfLoopBoundsIsNone) {
  auto context = makeContext();
  auto module = llvm::cantFail(parseModule(*context, R"(
    func.func @f(%n: index) -> index {
      %sum = affine.for %i = 8 to 12 iter_args(%sofar = %n) -> index {
        %two = affine.apply affine_map<(d0) -> (d0 floordiv 4)>(%i)
        %next = arith.addi %sofar, %two : index
        affine.yield %next : index
      }
      return %sum : index
    })"));
  auto cache = std::make_unique<VerdictCache>();
  CheckOptions options;
  Progress progress;
  Suspects suspects;
  Judge(*context, options, *cache)
      .run(*module, {.rigor = Rigor::Quick}, progress, suspects);
  EXPECT_FALSE(StringRef(printIR(*module)).contains("affine.apply"));
  EXPECT_GT(suspects.steps, 0u);
  EXPECT_THAT(suspects.rules, testing::IsEmpty());
}

} // namespace
} // namespace foldfuzz
