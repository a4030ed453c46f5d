// cf: branches between blocks, and assertions.
#include "lib/semantics/Registry.h"
#include "lib/semantics/State.h"
#include "lib/semantics/Switch.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"

namespace foldfuzz::semantics {

using namespace cf;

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
  r.addMover<SwitchOp>([](State &state, SwitchOp op) {
    runSwitch(state, op, state.defined(op.getFlag()));
  });
  r.add<AssertOp>([](State &state, AssertOp op) {
    state.abortIf(!state.defined(op.getArg()), "the assertion fails");
  });
}

} // namespace foldfuzz::semantics
