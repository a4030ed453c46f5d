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

void addSCFBranches(Registry &r) {
  r.add<IfOp>([](State &state, IfOp op) {
    state.bind(op.getResults(),
               state.branch(
                   state.defined(op.getCondition()),
                   [&] { return state.run(op.getThenRegion()); },
                   [&] { return state.run(op.getElseRegion()); }));
  });
  r.add<IndexSwitchOp>([](State &state, IndexSwitchOp op) {
    state.bind(op.getResults(),
               runCases(state, op, state.defined(op.getArg()), 0));
  });
  r.add<ExecuteRegionOp>([](State &state, ExecuteRegionOp op) {
    state.bind(op.getResults(), state.run(op.getRegion()));
  });
}

} // namespace foldfuzz::semantics
