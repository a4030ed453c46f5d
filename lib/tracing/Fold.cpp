#include "lib/tracing/Fold.h"

#include "mlir/IR/Matchers.h"

namespace foldfuzz {

static LogicalResult fold(Operation *op, SmallVectorImpl<OpFoldResult> &results,
                          const FencedPoison *poison) {
  if (!poison)
    return op->fold(results);
  SmallVector<Attribute> constants(op->getNumOperands());
  for (auto [operand, constant] : llvm::zip(op->getOperands(), constants))
    if (matchPattern(operand, m_Constant(&constant)))
      constant = poison->fence(constant);
  LogicalResult folded = op->fold(constants, results);
  for (OpFoldResult &result : results)
    if (auto constant = dyn_cast_if_present<Attribute>(result))
      result = poison->unfence(constant);
  return folded;
}

LogicalResult foldAndReplace(Operation *op, PatternRewriter &rewriter,
                             SmallVectorImpl<Type> &types,
                             const FencedPoison *poison) {
  SmallVector<OpFoldResult> results;
  if (op->hasTrait<OpTrait::ConstantLike>() ||
      failed(fold(op, results, poison)))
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
    Operation *constant = op->getDialect()->materializeConstant(
        rewriter, cast<Attribute>(result), type, op->getLoc());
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
