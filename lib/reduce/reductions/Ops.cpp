// Cuts ops out, with all that they hold: functions and globals too.
#include "lib/edit/Ops.h"
#include "lib/reduce/Reduction.h"

namespace foldfuzz {

/// Users go before what they use, and an op before what it holds.
static void cutOpsUnder(Operation *parent, Chooser &chooser) {
  for (Region &region : llvm::reverse(parent->getRegions()))
    for (Block &block : llvm::reverse(region))
      for (Operation &op : llvm::make_early_inc_range(llvm::reverse(block))) {
        // A chunk that began with a function would take all of it along.
        bool isFunction = op.hasTrait<OpTrait::IsIsolatedFromAbove>();
        if (!isFunction && !endsBlock(&op) && chooser.take())
          cutOut(&op);
        else
          cutOpsUnder(&op, chooser);
      }
}

void cutOps(ModuleOp module, Chooser &chooser) { cutOpsUnder(module, chooser); }

void cutFunctions(ModuleOp module, Chooser &chooser) {
  module.walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (op == module || !op->hasTrait<OpTrait::IsIsolatedFromAbove>() ||
        !chooser.take())
      return WalkResult::advance();
    cutOut(op);
    return WalkResult::skip();
  });
}

} // namespace foldfuzz
