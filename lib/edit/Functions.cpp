// Changes to what a function takes and returns.
#include "lib/edit/Functions.h"

#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/Dominance.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"

namespace foldfuzz {

static bool hasPlainBody(FunctionOpInterface function) {
  return !function.isExternal() &&
         isa<FunctionType>(function.getFunctionType());
}

/// SymbolTable::symbolKnownUseEmpty reads every attribute of every op, and
/// gives up at an unregistered op with a region.
static bool isReferredTo(FunctionOpInterface function) {
  Operation *scope = function->getParentOp();
  if (!scope)
    return false;
  StringAttr name = SymbolTable::getSymbolName(function);
  auto isTheName = [&](SymbolRefAttr reference) {
    return reference.getLeafReference() == name ? WalkResult::interrupt()
                                                : WalkResult::advance();
  };
  return scope
      ->walk<WalkOrder::PreOrder>([&](Operation *op) {
        if (op == function)
          return WalkResult::skip();
        if (op->isRegistered() && !isa<SymbolUserOpInterface>(op))
          return WalkResult::advance();
        return op->getAttrDictionary().walk(isTheName);
      })
      .wasInterrupted();
}

FunctionOpInterface editableFunction(Operation *op) {
  if (!isa<FunctionOpInterface>(op))
    op = op->getParentWithTrait<OpTrait::IsIsolatedFromAbove>();
  auto function = dyn_cast_if_present<FunctionOpInterface>(op);
  if (!function || !hasPlainBody(function) || isReferredTo(function))
    return nullptr;
  return function;
}

SmallVector<Operation *> returnsOf(FunctionOpInterface function) {
  SmallVector<Operation *> returns;
  for (Block &block : function.getFunctionBody())
    if (!block.empty() && block.back().hasTrait<OpTrait::ReturnLike>())
      returns.push_back(&block.back());
  return returns;
}

Value unknownValue(Type type, Operation *point) {
  FunctionOpInterface function = editableFunction(point);
  if (function && function != point &&
      succeeded(function.insertArgument(function.getNumArguments(), type, {},
                                        point->getLoc())))
    return function.getArguments().back();
  point->getContext()->getOrLoadDialect<ub::UBDialect>();
  OpBuilder builder(point);
  return ub::PoisonOp::create(builder, point->getLoc(), type);
}

void replaceByUnknown(Value value, Operation *point) {
  if (!value.use_empty())
    value.replaceAllUsesWith(unknownValue(value.getType(), point));
}

LogicalResult returnValue(Value value) {
  auto function = dyn_cast_if_present<FunctionOpInterface>(
      value.getParentRegion()->getParentOp());
  if (!function || !editableFunction(function))
    return failure();
  DominanceInfo dominance;
  auto sees = [&](Operation *exit) {
    return dominance.properlyDominates(value, exit);
  };
  SmallVector<Operation *> returns = returnsOf(function);
  if (llvm::none_of(returns, sees) ||
      failed(
          function.insertResult(function.getNumResults(), value.getType(), {})))
    return failure();
  for (Operation *exit : returns)
    exit->insertOperands(exit->getNumOperands(),
                         sees(exit) ? value
                                    : unknownValue(value.getType(), exit));
  return success();
}

void dropIfUnusedArgument(Value value) {
  auto argument = dyn_cast<BlockArgument>(value);
  if (!argument || !argument.use_empty() ||
      !argument.getOwner()->isEntryBlock())
    return;
  auto function =
      dyn_cast<FunctionOpInterface>(argument.getOwner()->getParentOp());
  if (function && editableFunction(function))
    (void)function.eraseArgument(argument.getArgNumber());
}

void dropResult(FunctionOpInterface function, unsigned index) {
  for (Operation *exit : returnsOf(function))
    if (index < exit->getNumOperands())
      exit->eraseOperand(index);
  (void)function.eraseResult(index);
}

void updateSignatures(Operation *root) {
  root->walk<WalkOrder::PreOrder>([](FunctionOpInterface function) {
    if (hasPlainBody(function)) {
      SmallVector<Operation *> returns = returnsOf(function);
      function.setType(FunctionType::get(
          function.getContext(), function.front().getArgumentTypes(),
          returns.empty() ? TypeRange(function.getResultTypes())
                          : TypeRange(returns.front()->getOperands())));
    }
    return WalkResult::skip();
  });
}

} // namespace foldfuzz
