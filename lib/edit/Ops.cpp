// Changes to one op of any dialect.
#include "lib/edit/Ops.h"

#include "lib/edit/Functions.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/Dominance.h"
#include "llvm/ADT/SetVector.h"

namespace foldfuzz {

static constexpr StringLiteral operandSegments = "operandSegmentSizes";
static constexpr StringLiteral resultSegments = "resultSegmentSizes";

SmallVector<Operation *> opsUnder(Operation *root) {
  SmallVector<Operation *> ops;
  root->walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (op != root)
      ops.push_back(op);
  });
  return ops;
}

bool allOps(Operation *root, function_ref<bool(Operation *)> test) {
  auto visit = [&](Operation *op) { return WalkResult(success(test(op))); };
  return !root->walk(visit).wasInterrupted();
}

SmallVector<Value> valuesUnder(Operation *root) {
  SmallVector<Value> values;
  for (Region &region : root->getRegions())
    for (Block &block : region) {
      llvm::append_range(values, block.getArguments());
      for (Operation &op : block) {
        llvm::append_range(values, op.getResults());
        if (op.getNumRegions())
          llvm::append_range(values, valuesUnder(&op));
      }
    }
  return values;
}

SmallVector<Value> valuesBefore(Operation *point) {
  SmallVector<Value> values;
  auto addFrom = [&](Block *block, Operation *last) {
    for (Operation *op = last; op; op = op->getPrevNode())
      llvm::append_range(values, op->getResults());
    llvm::append_range(values, block->getArguments());
  };
  DominanceInfo dominance;
  while (Block *block = point->getBlock()) {
    addFrom(block, point->getPrevNode());
    for (Block &other : llvm::reverse(*block->getParent()))
      if (&other != block && !other.empty() &&
          dominance.isReachableFromEntry(&other) &&
          dominance.properlyDominates(&other, block))
        addFrom(&other, &other.back());
    point = block->getParentOp();
    if (point->hasTrait<OpTrait::IsIsolatedFromAbove>())
      break;
  }
  return values;
}

SmallVector<Value> inputsOf(Operation *op) {
  llvm::SetVector<Value> inputs;
  op->walk([&](Operation *user) {
    for (Value input : user->getOperands())
      if (!op->isAncestor(input.getParentRegion()->getParentOp()))
        inputs.insert(input);
  });
  return llvm::to_vector(inputs);
}

bool endsBlock(Operation *op) {
  return !op->getNextNode() && op->mightHaveTrait<OpTrait::IsTerminator>() &&
         !op->getParentOp()->hasTrait<OpTrait::NoTerminator>();
}

SmallVector<NamedAttribute> attributesOf(Operation *op) {
  return llvm::filter_to_vector(
      op->getAttrDictionary(), [](NamedAttribute attribute) {
        return attribute.getName() != operandSegments &&
               attribute.getName() != resultSegments;
      });
}

void eraseOperand(Operation *op, unsigned index) {
  op->eraseOperand(index);
  if (!op->hasTrait<OpTrait::AttrSizedOperandSegments>())
    return;
  SmallVector<int32_t> sizes(
      op->getAttrOfType<DenseI32ArrayAttr>(operandSegments).asArrayRef());
  unsigned end = 0;
  --*llvm::find_if(sizes, [&](int32_t size) { return (end += size) > index; });
  op->setAttr(operandSegments, DenseI32ArrayAttr::get(op->getContext(), sizes));
}

/// Puts in place of `op` a twin that takes over its regions and `results`.
static Operation *rebuild(Operation *op, ValueRange results,
                          NamedAttrList attributes) {
  for (StringRef name : {operandSegments, resultSegments})
    if (Attribute sizes = op->getAttr(name))
      attributes.set(name, sizes);
  Operation *twin = OpBuilder(op).insert(
      Operation::create(op->getLoc(), op->getName(), results.getTypes(),
                        op->getOperands(), std::move(attributes), nullptr,
                        op->getSuccessors(), op->getNumRegions()));
  for (auto [to, from] : llvm::zip(twin->getRegions(), op->getRegions()))
    to.takeBody(from);
  for (auto [from, to] : llvm::zip(results, twin->getResults()))
    from.replaceAllUsesWith(to);
  op->erase();
  return twin;
}

Operation *withAttributes(Operation *op, const NamedAttrList &attributes) {
  return rebuild(op, op->getResults(), attributes);
}

Operation *withoutResult(Operation *op, unsigned index) {
  SmallVector<Value> results(op->getResults());
  results.erase(results.begin() + index);
  return rebuild(op, results, op->getAttrDictionary());
}

void cutOut(Operation *op) {
  FunctionOpInterface function = editableFunction(op);
  if (function == op)
    function = nullptr;
  for (Value result : op->getResults()) {
    if (function)
      for (Operation *exit : returnsOf(function))
        for (unsigned i = exit->getNumOperands(); i--;)
          if (exit->getOperand(i) == result && exit->getBlock()->isEntryBlock())
            dropResult(function, i);
    replaceByUnknown(result, op);
  }
  SmallVector<Value> inputs = inputsOf(op);
  op->erase();
  for (Value input : inputs) {
    if (!function || !input.use_empty())
      continue;
    if (isa<BlockArgument>(input))
      dropIfUnusedArgument(input);
    else
      (void)returnValue(input);
  }
}

} // namespace foldfuzz
