// The algebraic traits, which MLIR's folder applies to any op that has them.
#include "lib/claims/Claim.h"

namespace foldfuzz {

/// The two sides start as the op on free operands, whose results are returned.
static void judgeLaw(Operation *op, StringRef law, ClaimJudge &judge,
                     function_ref<void(Standalone &, Standalone &)> build) {
  auto before = Standalone::cut(op, Standalone::Context::None);
  if (!before)
    return;
  before->addResults(before->op->getResults());
  Standalone after = before->clone();
  build(*before, after);
  judge.judge(
      {law.str(), std::move(*before), std::move(after), "canonicalize"});
}

/// Makes f(x) into f(f(x)).
static void applyTwice(Standalone &side) {
  Operation *inner = side.beforeOp().clone(*side.op);
  side.op->setOperand(0, inner->getResult(0));
}

static void replaceByOperand(Standalone &side) {
  side.op->getResult(0).replaceAllUsesWith(side.op->getOperand(0));
  side.op->erase();
}

void commutativeClaims(Operation *op, const Standalone &, ClaimJudge &judge) {
  if (op->getNumOperands() < 2)
    return;
  judgeLaw(op, "the order of its operands does not matter", judge,
           [](Standalone &, Standalone &after) {
             SmallVector<Value> operands(after.op->getOperands());
             std::rotate(operands.begin(), operands.begin() + 1,
                         operands.end());
             after.op->setOperands(operands);
           });
}

void idempotentClaims(Operation *op, const Standalone &, ClaimJudge &judge) {
  if (op->getNumOperands() == 1)
    return judgeLaw(
        op, "f(f(x)) is f(x)", judge,
        [](Standalone &before, Standalone &) { applyTwice(before); });
  judgeLaw(op, "f(x, x) is x", judge,
           [](Standalone &before, Standalone &after) {
             before.op->setOperand(1, before.op->getOperand(0));
             replaceByOperand(after);
           });
}

void involutionClaims(Operation *op, const Standalone &, ClaimJudge &judge) {
  judgeLaw(op, "f(f(x)) is x", judge,
           [](Standalone &before, Standalone &after) {
             applyTwice(before);
             replaceByOperand(after);
           });
}

} // namespace foldfuzz
