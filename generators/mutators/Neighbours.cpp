#include "generators/mutators/Neighbours.h"

#include "lib/edit/ImpliedBodies.h"
#include "lib/edit/Ops.h"

#include "mlir/Interfaces/FunctionInterfaces.h"

namespace foldfuzz {

llvm::MapVector<Operation *, unsigned> neighboursOf(Operation *root,
                                                    unsigned reach) {
  llvm::MapVector<Operation *, unsigned> found;
  found[root] = 0;
  for (size_t next = 0; next < found.size(); ++next) {
    auto [op, distance] = found.begin()[next];
    auto add = [&](Operation *other) {
      if (!other || isa<FunctionOpInterface, ModuleOp>(other))
        return;
      if (other->hasTrait<OpTrait::ConstantLike>())
        found.try_emplace(other, distance);
      else if (distance < reach)
        found.try_emplace(other, distance + 1);
    };
    // These link ops that have nothing else in common.
    if (op != root && (op->hasTrait<OpTrait::ConstantLike>() ||
                       (endsBlock(op) && !op->getNumSuccessors() &&
                        isa<FunctionOpInterface>(op->getParentOp()))))
      continue;
    for (Value operand : op->getOperands()) {
      add(operand.getDefiningOp());
      if (isa<BaseMemRefType>(operand.getType()))
        llvm::for_each(operand.getUsers(), add);
    }
    llvm::for_each(op->getUsers(), add);
    if (!hasImpliedBody(op))
      llvm::for_each(opsUnder(op), add);
    add(op->getParentOp());
    for (Block *successor : op->getSuccessors())
      llvm::for_each(llvm::make_pointer_range(*successor), add);
  }
  return found;
}

} // namespace foldfuzz
