// Moves a size, offset or stride between static, constant and dynamic.
#include "generators/core/Attributes.h"
#include "generators/mutators/Mutation.h"
#include "lib/edit/Functions.h"
#include "lib/edit/Infer.h"
#include "lib/edit/MixedList.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"

namespace foldfuzz {

static OpFoldResult drawEntry(MutationContext &ctx, Operation *op,
                              const MixedList &list, OpFoldResult old) {
  Random &random = ctx.random;
  OpBuilder builder = builderAbove(op);
  std::optional<int64_t> known = getConstantIntValue(old);
  int64_t number = known && random.chance(65)
                       ? *known
                       : random.pick<int64_t>({0, 1, 1, 1, 2, 3, 4});
  if (list.admits(number) && staticNumber(old) != number && random.chance(60))
    return builder.getIndexAttr(number);
  if (random.chance(20)) {
    Value earlier = pickEarlier(ctx, op, builder.getIndexType());
    return earlier && random.chance(60)
               ? earlier
               : unknownValue(builder.getIndexType(), op);
  }
  if (random.chance(8))
    return makeConstant(ctx, builder.getIndexType(), op);
  IntegerAttr constant =
      builder.getIndexAttr(random.chance(15) ? illegalIndex(random) : number);
  if (random.chance(25))
    return makeDeferred(ctx, constant, op);
  return arith::ConstantOp::create(builder, op->getLoc(), constant).getResult();
}

/// Gives the users of `result` a value of the type `old` that they expect.
static void reconnect(Value result, Type old, Operation *op) {
  if (result.getType() == old || result.use_empty())
    return;
  if (Value cast = makeCast(result, old))
    return result.replaceAllUsesExcept(cast, cast.getDefiningOp());
  result.replaceAllUsesWith(unknownValue(old, op));
  (void)returnValue(result);
}

/// Casts the first operand of `op` to what its sizes now call for.
static void fitSource(Operation *op) {
  Type type = inferSourceType(op);
  if (!type || type == op->getOperand(0).getType())
    return;
  Value old = op->getOperand(0);
  Value cast = makeCast(old, type);
  op->setOperand(0, cast ? cast : unknownValue(type, op));
  release(old);
}

bool MoveSize::appliesTo(Operation *op) { return !mixedListsOf(op).empty(); }

LogicalResult MoveSize::apply(MutationContext &ctx, Operation *op) {
  MixedList list = ctx.random.pick(mixedListsOf(op));
  SmallVector<OpFoldResult> entries = list.get();
  if (entries.empty())
    return failure();
  SmallVector<Type> oldTypes(op->getResultTypes());
  OpFoldResult &entry = entries[ctx.random.below(entries.size())];
  OpFoldResult old = entry;
  if (entries.size() > 1 && ctx.random.chance(12))
    std::swap(entry, entries[ctx.random.below(entries.size())]);
  else
    entry = drawEntry(ctx, op, list, old);
  if (entry == old)
    return failure();
  list.set(entries);
  fitSource(op);
  if (Type type = inferResultType(op))
    op->getResult(0).setType(type);
  for (auto [result, type] : llvm::zip(op->getResults(), oldTypes))
    reconnect(result, type, op);
  if (auto value = dyn_cast<Value>(old))
    release(value);
  return success();
}

} // namespace foldfuzz
