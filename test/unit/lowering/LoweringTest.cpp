// Passes that misbehave, as the pipeline of --lower-with.
#include "lib/lowering/Lowering.h"
#include "lib/compat/Create.h"
#include "lib/support/IR.h"
#include "oracles/refinement/Refinement.h"
#include "test/unit/Release.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassRegistry.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace foldfuzz {
namespace {

using testing::HasSubstr;

struct Aborts : PassWrapper<Aborts, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Aborts)
  StringRef getArgument() const override { return "test-aborts"; }
  void runOnOperation() override { abort(); }
};

struct NeedsFolds : PassWrapper<NeedsFolds, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(NeedsFolds)
  StringRef getArgument() const override { return "test-needs-folds"; }
  void runOnOperation() override {
    Block scratch;
    OpBuilder builder(&getContext());
    builder.setInsertionPointToEnd(&scratch);
    Location loc = builder.getUnknownLoc();
    Value zero = compat::create<arith::ConstantIndexOp>(builder, loc, 0);
    if (builder.createOrFold<arith::AddIOp>(loc, zero, zero) != zero)
      signalPassFailure();
  }
};

/// Whether an op without semantics may be replaced by its operand.
RefinementResult dropScaling(const std::string &pipeline) {
  PassRegistration<Aborts> aborts;
  PassRegistration<NeedsFolds> needsFolds;
  std::unique_ptr<MLIRContext> context = makeContext();
  llvm::cantFail(prepareLowering(*context, pipeline));
  OwningOpRef<ModuleOp> module = llvm::cantFail(parseModule(*context, R"(
    func.func @before(%x: i32, %shift: i8) -> i32 {
      %0 = tosa.apply_scale %x, %x, %shift {rounding_mode = SINGLE_ROUND}
        : (i32, i32, i8) -> i32
      return %0 : i32
    }
    func.func @after(%x: i32, %shift: i8) -> i32 {
      return %x : i32
    })"));
  return RefinementChecker({.lowerWith = pipeline})
      .check({module->lookupSymbol<FunctionOpInterface>("before"),
              module->lookupSymbol<FunctionOpInterface>("after")});
}

TEST(LoweringTest, RefutesThroughPassesThatWorkWithoutFolds) {
  REQUIRES_MLIR(22);
  RefinementResult result = dropScaling("tosa-to-arith{include-apply-rescale}");
  EXPECT_EQ(result.verdict, Verdict::Refuted);
  EXPECT_EQ(result.certainty, Certainty::Definite);
}

TEST(LoweringTest, OnlyDisputesThroughPassesThatNeedFolds) {
  REQUIRES_MLIR(22);
  RefinementResult result =
      dropScaling("test-needs-folds,tosa-to-arith{include-apply-rescale}");
  EXPECT_EQ(result.verdict, Verdict::Refuted);
  EXPECT_EQ(result.certainty, Certainty::Disputed);
}

TEST(LoweringTest, ACrashDecidesNothing) {
  REQUIRES_MLIR(22);
  RefinementResult result = dropScaling("test-aborts");
  EXPECT_EQ(result.verdict, Verdict::Unsupported);
  EXPECT_THAT(result.note, HasSubstr("the lowering fails: aborted"));
}

} // namespace
} // namespace foldfuzz
