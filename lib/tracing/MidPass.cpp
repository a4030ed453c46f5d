#include "lib/tracing/MidPass.h"

#include "mlir/Interfaces/SideEffectInterfaces.h"

namespace foldfuzz {

bool holds(ModuleOp module, const void *op) {
  return module
      ->walk([&](Operation *each) { return WalkResult(failure(each == op)); })
      .wasInterrupted();
}

bool hasDanglingUse(ModuleOp module) {
  DenseSet<const void *> present;
  module->walk([&](Block *block) {
    present.insert(block);
    for (Value argument : block->getArguments())
      present.insert(argument.getAsOpaquePointer());
    for (Operation &op : *block)
      for (Value result : op.getResults())
        present.insert(result.getAsOpaquePointer());
  });
  auto check = [&](Operation *op) {
    return WalkResult(success(
        llvm::all_of(op->getOperands(),
                     [&](Value value) {
                       return present.contains(value.getAsOpaquePointer());
                     }) &&
        llvm::all_of(op->getSuccessors(),
                     [&](Block *block) { return present.contains(block); })));
  };
  return module->walk(check).wasInterrupted();
}

FunctionOpInterface functionOf(Operation *op) {
  auto function = dyn_cast<FunctionOpInterface>(op);
  return function ? function : op->getParentOfType<FunctionOpInterface>();
}

bool isSelfContained(const Change &change, const Shadow &shadow) {
  if (change.before.empty())
    return llvm::all_of(change.after, [](Operation *op) {
      return op->getParentOfType<FunctionOpInterface>() && isPure(op);
    });
  if (change.before.front()->getParentOfType<FunctionOpInterface>())
    return true;
  return llvm::equal(
      change.after, change.before, [&](Operation *now, Operation *was) {
        return isa<FunctionOpInterface>(now) && shadow.twin(now) == was;
      });
}

} // namespace foldfuzz
