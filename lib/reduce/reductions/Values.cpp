// Replaces a value by an earlier one or by a constant, and drops operands.
#include "lib/edit/Functions.h"
#include "lib/edit/Infer.h"
#include "lib/edit/Ops.h"
#include "lib/edit/Retype.h"
#include "lib/reduce/Reduction.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace foldfuzz {

/// The first few values of this type among the operands of `op`, and then among
/// those before it.
static SmallVector<Value> substitutesAt(Operation *op, Type type) {
  constexpr size_t limit = 4;
  llvm::SmallSetVector<Value, limit> found;
  SmallVector<Value> values(op->getOperands());
  llvm::append_range(values, valuesBefore(op));
  for (Value value : values)
    if (value.getType() == type && value.getDefiningOp() != op &&
        found.size() < limit)
      found.insert(value);
  return llvm::to_vector(found);
}

static void replace(Value value, Value replacement) {
  value.replaceAllUsesWith(replacement);
  if (Operation *op = value.getDefiningOp(); op && op->use_empty())
    op->erase();
}

void reuseEarlierValues(ModuleOp module, Chooser &chooser) {
  for (Value value : valuesUnder(module)) {
    if (value.use_empty())
      continue;
    Operation *definer = value.getDefiningOp();
    Operation *point = definer ? definer : &value.getParentBlock()->front();
    SmallVector<Value> substitutes = substitutesAt(point, value.getType());
    if (!definer)
      llvm::erase_if(substitutes, [&](Value other) {
        return other == value || other.getDefiningOp();
      });
    if (std::optional<Value> substitute = chooser.takeOneOf(substitutes)) {
      replace(value, *substitute);
      // Arguments are merged only if that leaves one fewer.
      if (!definer)
        dropIfUnusedArgument(value);
      return;
    }
  }
}

void replaceByConstants(ModuleOp module, Chooser &chooser) {
  MLIRContext *context = module.getContext();
  for (Operation *op : opsUnder(module)) {
    if (op->getNumResults() != 1 || endsBlock(op) ||
        (!op->getNumOperands() && !op->getNumRegions()))
      continue;
    Type type = op->getResult(0).getType();
    OpBuilder builder(op);
    for (int64_t number : {0, 1, -1}) {
      TypedAttr constant = convertConstant(builder.getIndexAttr(number), type);
      if (!constant || isa<BaseMemRefType>(type) || !chooser.take())
        continue;
      context->getOrLoadDialect<arith::ArithDialect>();
      return replace(op->getResult(0), arith::ConstantOp::create(
                                           builder, op->getLoc(), constant));
    }
    if (chooser.take()) {
      context->getOrLoadDialect<ub::UBDialect>();
      return replace(op->getResult(0),
                     ub::PoisonOp::create(builder, op->getLoc(), type));
    }
  }
}

/// Verifiers read a required operand before they notice that it is missing.
static bool mayBeLeftOut(OpOperand &operand) {
  Operation *op = operand.getOwner();
  if (auto transfer = dyn_cast<VectorTransferOpInterface>(op))
    return operand.get() == transfer.getMask() &&
           &operand == &op->getOpOperands().back();
  return !op->hasTrait<OpTrait::AttrSizedOperandSegments>() &&
         !op->getNumSuccessors() && !endsBlock(op);
}

void dropOperands(ModuleOp module, Chooser &chooser) {
  for (Operation *op : opsUnder(module))
    for (OpOperand &operand : op->getOpOperands())
      if (mayBeLeftOut(operand) && chooser.take()) {
        eraseOperand(op, operand.getOperandNumber());
        if (op->hasTrait<OpTrait::VariadicOperands>() && op->getNumOperands())
          propagateTypes(op);
        return updateSignatures(module);
      }
}

} // namespace foldfuzz
