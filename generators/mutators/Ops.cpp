// Inserts, duplicates and deletes ops.
#include "lib/edit/Ops.h"
#include "generators/mutators/Mutation.h"
#include "lib/edit/Functions.h"

#include "llvm/ADT/SetVector.h"

namespace foldfuzz {

bool InsertOps::appliesTo(Operation *op) {
  // The first ops of a function are mostly constants, with little to build on.
  return hasRoomBefore(op) && !op->hasTrait<OpTrait::ConstantLike>();
}

LogicalResult InsertOps::apply(MutationContext &ctx, Operation *op) {
  // A new value in a region often finds no use, and cannot be returned.
  if (ctx.random.chance(50))
    while (!isa<FunctionOpInterface>(op->getParentOp()))
      op = op->getParentOp();
  if (ctx.random.chance(25))
    op = &op->getBlock()->back();
  SmallVector<Value> values =
      ctx.generator.extend(op, ctx.random, ctx.contributors);
  for (Value value : llvm::SmallSetVector<Value, 4>(llvm::from_range, values))
    putToUse(ctx, value, op);
  return success();
}

bool DuplicateOp::appliesTo(Operation *op) {
  return isMovable(op) && !op->hasTrait<OpTrait::ConstantLike>();
}

LogicalResult DuplicateOp::apply(MutationContext &ctx, Operation *op) {
  if (!ctx.allows(op))
    return failure();
  OpBuilder builder(ctx.context());
  builder.setInsertionPointAfter(op);
  Operation *twin = builder.clone(*op);
  // Many rules match an op that is applied to its own result.
  SmallVector<std::pair<OpOperand *, OpResult>> links;
  for (OpOperand &operand : twin->getOpOperands())
    for (OpResult result : op->getResults())
      if (operand.get().getType() == result.getType())
        links.emplace_back(&operand, result);
  if (!links.empty() && ctx.random.chance(70)) {
    auto [operand, result] = ctx.random.pick(links);
    result.replaceAllUsesWith(twin->getResult(result.getResultNumber()));
    operand->set(result);
  }
  for (Value result : twin->getResults())
    if (result.use_empty() && twin->getNextNode())
      putToUse(ctx, result, twin->getNextNode());
  return success();
}

/// Erases `op`, and the constants that only it used.
static void remove(Operation *op) {
  llvm::SmallSetVector<Operation *, 4> constants;
  for (Value operand : op->getOperands())
    if (Operation *definer = operand.getDefiningOp())
      if (definer->hasTrait<OpTrait::ConstantLike>() && definer->hasOneUse())
        constants.insert(definer);
  cutOut(op);
  for (Operation *constant : constants)
    cutOut(constant);
}

bool DeleteOp::appliesTo(Operation *op) { return isMovable(op); }

LogicalResult DeleteOp::apply(MutationContext &ctx, Operation *op) {
  for (Value result : op->getResults())
    if (ctx.random.chance(70))
      if (Value earlier = pickEarlier(ctx, op, result.getType()))
        result.replaceAllUsesWith(earlier);
  remove(op);
  return success();
}

} // namespace foldfuzz
