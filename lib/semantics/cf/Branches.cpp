// cf: branches between blocks, and assertions.
#include "lib/semantics/Registry.h"
#include "lib/semantics/State.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"

namespace foldfuzz::semantics {

using namespace cf;

static void runSwitch(State &state, SwitchOp op) {
  Term flag = state.defined(op.getFlag());
  Term unmatched = Term::boolean(true);
  for (auto [i, block] : llvm::enumerate(op.getCaseDestinations())) {
    APInt value = op.getCaseValues()->getValues<APInt>()[i];
    Term matches = flag == Term(value.sextOrTrunc(flag.width()));
    state.unspecifiedIf(matches & !unmatched, "two cases match the flag");
    state.jump(unmatched & matches, block, state.get(op.getCaseOperands(i)));
    unmatched &= !matches;
  }
  state.jump(unmatched, op.getDefaultDestination(),
             state.get(op.getDefaultOperands()));
}

void addCFBranches(Registry &r) {
  r.addMover<BranchOp>([](State &state, BranchOp op) {
    state.jump(Term::boolean(true), op.getDest(), state.get(op.getOperands()));
  });
  r.addMover<CondBranchOp>([](State &state, CondBranchOp op) {
    Term condition = state.defined(op.getCondition());
    state.jump(condition, op.getTrueDest(),
               state.get(op.getTrueDestOperands()));
    state.jump(!condition, op.getFalseDest(),
               state.get(op.getFalseDestOperands()));
  });
  r.addMover<SwitchOp>(runSwitch);
  r.add<AssertOp>([](State &state, AssertOp op) {
    state.abortIf(!state.defined(op.getArg()), "the assertion fails");
  });
}

} // namespace foldfuzz::semantics
