// ub: poison and unreachable code.
#include "lib/semantics/Registry.h"
#include "lib/semantics/State.h"

#include "mlir/Dialect/UB/IR/UBOps.h"

namespace foldfuzz::semantics {

void addUBOps(Registry &r) {
  r.add<ub::PoisonOp>([](State &state, ub::PoisonOp op) {
    return poisonOf(state, op.getType());
  });
  r.add<ub::UnreachableOp>([](State &state, ub::UnreachableOp) {
    state.undefinedIf(Term::boolean(true), "it is reached");
  });
}

} // namespace foldfuzz::semantics
