// scf: choosing a region.
#include "lib/semantics/Registry.h"
#include "lib/semantics/State.h"

#include "mlir/Dialect/SCF/IR/SCF.h"

namespace foldfuzz::semantics {

using namespace scf;

static Yield runCases(State &state, IndexSwitchOp op, const Term &selector,
                      unsigned first) {
  while (first < op.getNumCases() &&
         (selector == op.getCases()[first]).isFalse())
    ++first;
  if (first == op.getNumCases())
    return state.run(op.getDefaultRegion());
  State::Nesting nesting(state);
  return state.branch(
      selector == op.getCases()[first],
      [&] { return state.run(op.getCaseRegions()[first]); },
      [&] { return runCases(state, op, selector, first + 1); });
}

/// A branch on a free value frees its results. If it can do no harm either way,
/// it frees nothing else.
static bool releaseIfHarmless(State &state, Operation *op) {
  if (!state.coversChoices() ||
      !state.scalar(op->getOperand(0)).poison.isTrue() || !isPure(op))
    return false;
  for (Value result : op->getResults())
    state.bind(result, poisonOf(state, result.getType()));
  return true;
}

void addSCFBranches(Registry &r) {
  r.add<IfOp>([](State &state, IfOp op) {
    if (releaseIfHarmless(state, op))
      return;
    state.bind(op.getResults(),
               state.branch(
                   state.defined(op.getCondition()),
                   [&] { return state.run(op.getThenRegion()); },
                   [&] { return state.run(op.getElseRegion()); }));
  });
  r.add<IndexSwitchOp>([](State &state, IndexSwitchOp op) {
    if (releaseIfHarmless(state, op))
      return;
    state.bind(op.getResults(),
               runCases(state, op, state.defined(op.getArg()), 0));
  });
  r.add<ExecuteRegionOp>([](State &state, ExecuteRegionOp op) {
    state.bind(op.getResults(), state.run(op.getRegion()));
  });
}

} // namespace foldfuzz::semantics
