// What a campaign's quick look hands on for confirmation.
#include "lib/support/IR.h"
#include "oracles/OracleSet.h"

#include <gmock/gmock.h>

namespace foldfuzz {
namespace {

struct QuickRun : RunContext {
  QuickRun(OracleSet &oracles, Progress &progress)
      : RunContext({.rigor = Rigor::Quick}, progress), oracles(oracles) {}

  void flush() override {}
  OracleResult askOracles(const Rewrite &rewrite) override {
    ++steps;
    return oracles.ask(rewrite, *this);
  }

  OracleSet &oracles;
  unsigned steps = 0;
};

TEST(QuickRun, ASoundUseOfLoopBoundsIsNoCandidate) {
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
  OracleSet oracles(*context, options, *cache);
  QuickRun run(oracles, progress);
  DriverTarget(*context, *makeOptimizer(*context)).run(*module, run);
  EXPECT_FALSE(StringRef(printIR(*module)).contains("affine.apply"));
  EXPECT_GT(run.steps, 0u);
  EXPECT_THAT(run.result.candidates, testing::IsEmpty());
}

} // namespace
} // namespace foldfuzz
