// Crossover: copies an op of another program, with some of what it depends on.
#include "generators/mutators/Mutation.h"
#include "lib/edit/Functions.h"
#include "lib/edit/Ops.h"
#include "lib/support/IR.h"

#include "mlir/IR/IRMapping.h"
#include "llvm/ADT/SetVector.h"

namespace foldfuzz {

/// The ops that one splice may add.
static constexpr unsigned maxSplicedOps = 12;

static bool canTravel(MutationContext &ctx, Operation *op) {
  auto findSymbolUser = [](Operation *inner) {
    return isa<SymbolUserOpInterface>(inner) ? WalkResult::interrupt()
                                             : WalkResult::advance();
  };
  return isMovable(op) && countOps(op) < maxSplicedOps && ctx.allows(op) &&
         !op->walk(findSymbolUser).wasInterrupted();
}

/// `root` and the ops that it most directly depends on.
static llvm::SmallSetVector<Operation *, 16> sliceOf(MutationContext &ctx,
                                                     Operation *root) {
  llvm::SmallSetVector<Operation *, 16> slice;
  slice.insert(root);
  unsigned size = 1 + countOps(root);
  uint64_t budget = ctx.random.between(2, maxSplicedOps);
  for (size_t next = 0; next < slice.size(); ++next)
    for (Value input : inputsOf(slice[next])) {
      Operation *definer = input.getDefiningOp();
      if (definer && canTravel(ctx, definer) &&
          (size < budget || definer->hasTrait<OpTrait::ConstantLike>()) &&
          slice.insert(definer))
        size += 1 + countOps(definer);
    }
  return slice;
}

bool Splice::appliesTo(Operation *op) {
  return isa<FunctionOpInterface>(op->getParentOp()) &&
         !op->hasTrait<OpTrait::ConstantLike>();
}

LogicalResult Splice::apply(MutationContext &ctx, Operation *op) {
  SmallVector<Operation *> donorOps = opsUnder(ctx.donor);
  auto roots = llvm::filter_to_vector(donorOps, [&](Operation *root) {
    return root->getNumResults() && !root->hasTrait<OpTrait::ConstantLike>() &&
           canTravel(ctx, root);
  });
  if (roots.empty())
    return failure();
  Operation *root = ctx.random.pick(roots);
  auto slice = sliceOf(ctx, root);

  IRMapping mapping;
  OpBuilder builder(op);
  for (Operation *original : donorOps) {
    if (!slice.contains(original))
      continue;
    for (Value input : inputsOf(original))
      if (!mapping.contains(input)) {
        Value earlier = pickEarlier(ctx, op, input.getType());
        mapping.map(input, earlier && ctx.random.chance(85)
                               ? earlier
                               : unknownValue(input.getType(), op));
      }
    builder.clone(*original, mapping);
  }
  for (Value result : root->getResults())
    putToUse(ctx, mapping.lookup(result), op);
  return success();
}

} // namespace foldfuzz
