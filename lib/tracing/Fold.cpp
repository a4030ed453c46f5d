#include "lib/tracing/Fold.h"

namespace foldfuzz {

LogicalResult foldAndReplace(Operation *op, PatternRewriter &rewriter,
                             SmallVectorImpl<Type> &types,
                             const FencedPoison *poison) {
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
  SmallVector<Operation *> constants;
  for (auto [result, type] : llvm::zip(results, op->getResultTypes())) {
    if (auto value = dyn_cast<Value>(result)) {
      values.push_back(value);
      continue;
    }
    auto folded = cast<Attribute>(result);
    Operation *constant = op->getDialect()->materializeConstant(
        rewriter, poison ? poison->unfence(folded) : folded, type,
        op->getLoc());
    if (!constant) {
      for (Operation *unused : constants)
        rewriter.eraseOp(unused);
      return failure();
    }
    constants.push_back(constant);
    values.push_back(constant->getResult(0));
  }
  llvm::append_range(types, TypeRange(values));
  rewriter.replaceOp(op, values);
  return success();
}

} // namespace foldfuzz
