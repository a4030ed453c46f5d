// Which programs a guide takes to be new to the opt program.
#include "fuzzers/campaign/SharedState.h"
#include "lib/feedback/RuleFeatures.h"
#include "lib/support/IR.h"

#include "gtest/gtest.h"

using namespace foldfuzz;

namespace {

TEST(Forwarding, TellsProgramsApartByWhatFeedsAnOp) {
  std::unique_ptr<MLIRContext> context = makeContext();
  auto shared = std::make_unique<SharedState>();
  auto isNew = [&](const std::string &producer) {
    OwningOpRef<ModuleOp> module = tryParse(
        *context,
        "func.func @f() -> f32 { %x = " + producer +
            " : i32 %r = arith.bitcast %x : i32 to f32 return %r : f32 }");
    return shared->forward(operandFeatures(*module));
  };
  EXPECT_TRUE(isNew("arith.constant 1"));
  EXPECT_FALSE(isNew("arith.constant 2"));
  EXPECT_TRUE(isNew("ub.poison"));
  EXPECT_FALSE(isNew("ub.poison"));
}

} // namespace
