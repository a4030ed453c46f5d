// Varies masks, operands, signedness, and the ops beside the guilty one.
#include "lib/edit/Ops.h"

#include "lib/edit/Functions.h"
#include "lib/explain/Varier.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace foldfuzz {

static void unmask(vector::MaskOp mask) {
  Operation *yield = mask.getMaskBlock()->getTerminator();
  mask.getMaskableOp()->moveBefore(mask);
  mask->replaceAllUsesWith(yield->getOperands());
  mask.erase();
}

/// An argument that is a mask or a condition becomes a constant.
static void fixTruth(Varier &varier, BlockArgument argument) {
  for (bool truth : {true, false})
    if (TypedAttr constant = convertConstant(
            BoolAttr::get(argument.getContext(), truth), argument.getType()))
      varier.offer({labelOf(argument), "not constant", /*isDrastic=*/true},
                   truth ? "true" : "false", [&](Copy &copy) {
                     Value old = copy[argument];
                     auto builder =
                         OpBuilder::atBlockBegin(old.getParentBlock());
                     old.replaceAllUsesWith(arith::ConstantOp::create(
                         builder, old.getLoc(), constant));
                   });
}

void varyMasks(Varier &varier) {
  for (Operation *op : varier.ops) {
    auto transfer = dyn_cast<VectorTransferOpInterface>(op);
    if (auto mask = dyn_cast<vector::MaskOp>(op); mask && mask.getMaskableOp())
      varier.offer({"mask of " + labelOf(op), labelOf(mask.getMask())}, "none",
                   [&](Copy &copy) { unmask(cast<vector::MaskOp>(copy[op])); });
    else if (transfer && transfer.getMask())
      varier.offer({"mask of " + labelOf(op), labelOf(transfer.getMask())},
                   "none", [&](Copy &copy) {
                     eraseOperand(copy[op], op->getNumOperands() - 1);
                   });
  }
  varier.module.walk([&](FunctionOpInterface function) {
    for (BlockArgument argument : function.getArguments())
      if (getElementTypeOrSelf(argument).isInteger(1) &&
          !isa<BaseMemRefType>(argument.getType()))
        fixTruth(varier, argument);
  });
}

/// The op that reads its integers with the other signedness, if there is one.
static std::optional<RegisteredOperationName> otherSignOf(Operation *op) {
  constexpr std::pair<StringRef, StringRef> spellings[] = {
      {"si", "ui"}, {"ui", "si"}, {"s", "u"}, {"u", "s"}};
  StringRef name = op->getName().getStringRef();
  for (auto [from, to] : spellings)
    if (size_t at = name.rfind(from); at != StringRef::npos)
      if (auto other = RegisteredOperationName::lookup(
              (name.take_front(at) + to + name.substr(at + from.size())).str(),
              op->getContext()))
        return other;
  return std::nullopt;
}

static void rename(Operation *op, OperationName name) {
  OperationState state(op->getLoc(), name, op->getOperands(),
                       op->getResultTypes(), attributesOf(op));
  op->replaceAllUsesWith(OpBuilder(op).create(state));
  op->erase();
}

void varyOperands(Varier &varier) {
  for (Operation *op : varier.ops) {
    if (endsBlock(op) || !op->isRegistered())
      continue;
    StringRef name = op->getName().getStringRef();
    // Another op at the root would be for another rule.
    if (auto other = otherSignOf(op); other && name != varier.rootOp)
      varier.offer({"op of " + labelOf(op), name.str()}, other->getStringRef(),
                   [&](Copy &copy) { rename(copy[op], *other); });
    if (op->getNumOperands() == 2 && llvm::all_equal(op->getOperandTypes()))
      varier.offer({"operands of " + labelOf(op)}, "swapped", [&](Copy &copy) {
        copy[op]->setOperands(
            {copy[op->getOperand(1)], copy[op->getOperand(0)]});
      });
    if (!editableFunction(op))
      continue;
    // The fault may need two operands to be one value.
    for (OpOperand &operand : op->getOpOperands())
      if (Value old = operand.get();
          llvm::count(op->getOperands(), old) > 1 && !old.getType().isIndex())
        varier.offer({"operand " + std::to_string(operand.getOperandNumber()) +
                          " of " + labelOf(op),
                      labelOf(old)},
                     "a separate value", [&](Copy &copy) {
                       copy[op]->setOperand(
                           operand.getOperandNumber(),
                           unknownValue(old.getType(), copy[op]));
                     });
  }
}

/// An operand that the users of `op` could take in the place of its result.
static Value bypassOf(Operation *op) {
  auto passed = llvm::find_if(op->getOperands(), [&](Value operand) {
    return op->getNumResults() == 1 &&
           operand.getType() == op->getResult(0).getType();
  });
  return passed == op->getOperands().end() ? nullptr : *passed;
}

void varyStatements(Varier &varier) {
  auto isStatement = [](Operation *op) {
    return op && op->getNumResults() == 0 && !endsBlock(op);
  };
  for (Operation *op : varier.ops) {
    Aspect aspect{labelOf(op), "", /*isDrastic=*/true};
    if (isStatement(op))
      varier.offer(aspect, "removed", [&](Copy &copy) { copy[op]->erase(); });
    else if (Value bypass = bypassOf(op))
      varier.offer(aspect, labelOf(bypass), [&](Copy &copy) {
        copy[op]->getResult(0).replaceAllUsesWith(copy[bypass]);
        copy[op]->erase();
      });
    if (Operation *next = op->getNextNode();
        isStatement(op) && next && !endsBlock(next))
      varier.offer(aspect, "after " + labelOf(next),
                   [&](Copy &copy) { copy[op]->moveAfter(copy[next]); });
  }
}

} // namespace foldfuzz
