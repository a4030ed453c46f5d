// Cuts all but one op and what it is made from, in one step.
#include "lib/edit/Ops.h"
#include "lib/reduce/Reduction.h"

#include "mlir/IR/SymbolTable.h"

namespace foldfuzz {

using OpSet = llvm::SmallPtrSet<Operation *, 16>;

static void addProducers(Operation *op, unsigned depth, OpSet &kept) {
  op->walk([&](Operation *inner) { kept.insert(inner); });
  for (Operation *outer = op; outer; outer = outer->getParentOp())
    kept.insert(outer);
  for (Value input : inputsOf(op))
    if (Operation *producer = input.getDefiningOp())
      if (depth || producer->hasTrait<OpTrait::ConstantLike>())
        addProducers(producer, depth ? depth - 1 : 0, kept);
}

void keepOnlyAround(StringRef opName, ModuleOp module, Chooser &chooser) {
  // Few rules look further than two ops up.
  constexpr unsigned depth = 2;
  SmallVector<Operation *> ops = opsUnder(module);
  for (Operation *focus : ops) {
    if (focus->getName().getStringRef() != opName || !chooser.take())
      continue;
    OpSet kept;
    addProducers(focus, depth, kept);
    for (Operation *op : llvm::reverse(ops))
      if (!kept.contains(op) && kept.contains(op->getParentOp()) &&
          !endsBlock(op) &&
          (!isa<SymbolOpInterface>(op) || op->getNumRegions()))
        cutOut(op);
    return;
  }
}

} // namespace foldfuzz
