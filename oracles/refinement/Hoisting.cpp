#include "oracles/refinement/Hoisting.h"

#include "lib/claims/Speculation.h"
#include "lib/edit/Symbols.h"

namespace foldfuzz::refinement {

/// How many regions around `op` decide whether it runs.
static unsigned depthOf(Operation *op) {
  unsigned depth = 0;
  for (; op && !isa<FunctionOpInterface>(op); op = op->getParentOp())
    depth += op->getBlock()->isEntryBlock() ? 1 : 2;
  return depth;
}

/// The depths of the ops with the name of `like`, in `function` and in its
/// callees. A pass may build an op anew as it moves it.
static SmallVector<unsigned> depthsOf(Operation *like, Operation *function) {
  SetVector<Operation *> code = symbolsReachedBy(function);
  code.insert(function);
  SmallVector<unsigned> depths;
  for (Operation *symbol : code)
    symbol->walk([&](Operation *op) {
      if (op->getName() == like->getName())
        depths.push_back(depthOf(op));
    });
  return depths;
}

static unsigned numRegionsIn(Operation *function) {
  unsigned count = 0;
  function->walk([&](Region *) { ++count; });
  return count;
}

std::optional<BugKey> claimBehind(const semantics::Condition &fault,
                                  const RefinementQuery &query) {
  Operation *op = fault.op;
  if (!query.isOfPass || !op || !fault.holds.isTrue())
    return std::nullopt;
  // An op also rises where the loop around it is unrolled.
  if (numRegionsIn(query.wholeAfter) < numRegionsIn(query.wholeBefore))
    return std::nullopt;
  auto isDeeper = [own = depthOf(op)](unsigned depth) { return depth > own; };
  if (llvm::count_if(depthsOf(op, query.wholeBefore), isDeeper) <=
      llvm::count_if(depthsOf(op, query.wholeAfter), isDeeper))
    return std::nullopt;
  return disputedSpeculation(op, fault.reason);
}

} // namespace foldfuzz::refinement
