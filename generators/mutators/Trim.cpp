// Cuts a large program down to the part around one op, with room to grow.
#include "generators/mutators/Mutation.h"
#include "lib/edit/Ops.h"
#include "lib/edit/Symbols.h"
#include "lib/support/IR.h"

#include "mlir/Interfaces/FunctionInterfaces.h"

namespace foldfuzz {

/// Cuts all but the ops of `function` that are nearest to `op` in the text.
static void keepOnlyAround(Operation *op, Operation *function) {
  constexpr size_t kept = maxMutatedOps * 2 / 3;
  SmallVector<Operation *> ops = opsUnder(function);
  size_t at = llvm::find(ops, op) - ops.begin();
  size_t first = std::min(at - std::min(at, kept / 2),
                          ops.size() - std::min(ops.size(), kept));
  llvm::SmallPtrSet<Operation *, 32> staying;
  for (Operation *near : ArrayRef(ops).drop_front(first).take_front(kept))
    for (Operation *outer = near; outer; outer = outer->getParentOp())
      staying.insert(outer);
  for (Operation *other : llvm::reverse(ops)) {
    // Rules need the constants that the remaining ops use.
    bool isNeeded = other->hasTrait<OpTrait::ConstantLike>() &&
                    llvm::any_of(other->getUsers(), [&](Operation *user) {
                      return staying.contains(user) && !endsBlock(user);
                    });
    if (!isNeeded && !staying.contains(other) && isMovable(other))
      cutOut(other);
  }
}

bool Trim::appliesTo(Operation *op) { return isMovable(op); }

LogicalResult Trim::apply(MutationContext &ctx, Operation *op) {
  auto function = op->getParentOfType<FunctionOpInterface>();
  unsigned size = countOps(ctx.module);
  keepOnlyWhatIsUsedBy(function);
  keepOnlyAround(op, function);
  keepOnlyWhatIsUsedBy(function);
  if (countOps(ctx.module) >= size)
    cutOut(op);
  return success();
}

} // namespace foldfuzz
