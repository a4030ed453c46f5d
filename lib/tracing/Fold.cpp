#include "lib/tracing/Fold.h"

#include "llvm/ADT/SetVector.h"

namespace foldfuzz {

/// Where a constant cannot be materialized, the driver takes the results before
/// it for new ones too, and erases their ops. Without assertions that would
/// leave uses of freed memory, so this ends the process instead.
static void eraseUnused(Operation *folded, ArrayRef<Value> values,
                        PatternRewriter &rewriter) {
  llvm::SmallSetVector<Operation *, 4> makers;
  for (Value value : values) {
    Operation *maker = value.getDefiningOp();
    if (!maker || maker == folded || !maker->use_empty())
      llvm::report_fatal_error(
          "the fold gives an existing value and then a constant that cannot be "
          "materialized, so the driver erases an op that is in use");
    makers.insert(maker);
  }
  for (Operation *maker : makers)
    rewriter.eraseOp(maker);
}

LogicalResult foldAndReplace(Operation *op, PatternRewriter &rewriter,
                             SmallVectorImpl<Type> &types,
                             const FencedConstants &constants) {
  SmallVector<OpFoldResult> results;
  if (op->hasTrait<OpTrait::ConstantLike>() || failed(op->fold(results)))
    return failure();
  if (results.empty()) {
    rewriter.modifyOpInPlace(op, [] {});
    return success();
  }
  if (results.size() != op->getNumResults() ||
      llvm::is_contained(results, OpFoldResult())) {
    types.assign(results.size(), Type());
    return failure();
  }

  SmallVector<Value> values;
  for (auto [result, type] : llvm::zip(results, op->getResultTypes())) {
    if (auto value = dyn_cast<Value>(result)) {
      values.push_back(value);
      continue;
    }
    auto folded = cast<Attribute>(result);
    Operation *constant = op->getDialect()->materializeConstant(
        rewriter, constants.unfence(folded), type, op->getLoc());
    if (!constant) {
      eraseUnused(op, values, rewriter);
      return failure();
    }
    values.push_back(constant->getResult(0));
  }
  llvm::append_range(types, TypeRange(values));
  rewriter.replaceOp(op, values);
  return success();
}

} // namespace foldfuzz
