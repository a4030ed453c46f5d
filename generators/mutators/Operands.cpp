// Rewires, repeats, swaps, adds and removes operands.
#include "generators/core/Attributes.h"
#include "generators/mutators/Mutation.h"
#include "lib/edit/Functions.h"
#include "lib/edit/Ops.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace foldfuzz {

static OpOperand &pickOperand(MutationContext &ctx, Operation *op) {
  return op->getOpOperand(ctx.random.below(op->getNumOperands()));
}

bool RewireOperand::appliesTo(Operation *op) { return op->getNumOperands(); }

LogicalResult RewireOperand::apply(MutationContext &ctx, Operation *op) {
  OpOperand &operand = pickOperand(ctx, op);
  Value old = operand.get();
  return rewire(operand, pickEarlier(ctx, op, old.getType(), old));
}

bool ConstantOperand::appliesTo(Operation *op) { return op->getNumOperands(); }

LogicalResult ConstantOperand::apply(MutationContext &ctx, Operation *op) {
  OpOperand &operand = pickOperand(ctx, op);
  Type type = operand.get().getType();
  // These could only be poison, which should not crowd out the rest.
  if (!hasConstants(type) && !ctx.random.chance(15))
    return failure();
  Value constant = makeConstant(ctx, type, op);
  if (succeeded(rewire(operand, constant)))
    return success();
  release(constant);
  return failure();
}

/// The ordered pairs of operands that have one type and different values.
static SmallVector<std::pair<OpOperand *, OpOperand *>> pairsOf(Operation *op) {
  constexpr size_t maxOperands = 12;
  auto operands = op->getOpOperands().take_front(maxOperands);
  SmallVector<std::pair<OpOperand *, OpOperand *>> pairs;
  for (OpOperand &a : operands)
    for (OpOperand &b : operands)
      if (a.get() != b.get() && a.get().getType() == b.get().getType())
        pairs.emplace_back(&a, &b);
  return pairs;
}

bool RepeatOperand::appliesTo(Operation *op) {
  // No rule looks at the order of a function's results.
  return !isa<func::ReturnOp>(op) && !pairsOf(op).empty();
}

LogicalResult RepeatOperand::apply(MutationContext &ctx, Operation *op) {
  auto [a, b] = ctx.random.pick(pairsOf(op));
  return rewire(*a, b->get());
}

bool RepeatLate::appliesTo(Operation *op) {
  return RepeatOperand::appliesTo(op) && hasRoomBefore(op);
}

/// An op may rely on operands that differ, until a fold makes them equal.
LogicalResult RepeatLate::apply(MutationContext &ctx, Operation *op) {
  if (!ctx.allows("arith"))
    return failure();
  auto [a, b] = ctx.random.pick(pairsOf(op));
  OpBuilder builder(op);
  Value yes = arith::ConstantOp::create(builder, op->getLoc(),
                                        builder.getBoolAttr(true));
  a->set(
      arith::SelectOp::create(builder, op->getLoc(), yes, b->get(), a->get()));
  return success();
}

bool SwapOperands::appliesTo(Operation *op) {
  return RepeatOperand::appliesTo(op);
}

LogicalResult SwapOperands::apply(MutationContext &ctx, Operation *op) {
  auto [a, b] = ctx.random.pick(pairsOf(op));
  auto exchange = [&] {
    Value first = a->get();
    a->set(b->get());
    b->set(first);
  };
  exchange();
  if (isStillValid(op))
    return success();
  exchange();
  return failure();
}

bool FreeOperand::appliesTo(Operation *op) {
  return op->getNumOperands() && hasRoomBefore(op) && !isa<func::ReturnOp>(op);
}

LogicalResult FreeOperand::apply(MutationContext &ctx, Operation *op) {
  OpOperand &operand = pickOperand(ctx, op);
  Value old = operand.get();
  if (isa<BlockArgument>(old) && old.hasOneUse())
    return failure();
  Value unknown = unknownValue(old.getType(), op);
  if (succeeded(rewire(operand, unknown)))
    return success();
  release(unknown);
  return failure();
}

bool DefineLate::appliesTo(Operation *op) { return FreeOperand::appliesTo(op); }

/// A rule that builds at an earlier op cannot use such a value.
LogicalResult DefineLate::apply(MutationContext &ctx, Operation *op) {
  if (!ctx.allows("arith"))
    return failure();
  OpOperand &operand = pickOperand(ctx, op);
  OpBuilder builder(op);
  Value condition = unknownValue(builder.getI1Type(), op);
  Value other = unknownValue(operand.get().getType(), op);
  operand.set(arith::SelectOp::create(builder, op->getLoc(), condition,
                                      operand.get(), other));
  return success();
}

bool ToggleOperand::appliesTo(Operation *op) {
  // No verifier counts the operands that stand for the gaps of a static list.
  bool hasStaticList =
      llvm::any_of(op->getName().getAttributeNames(),
                   [](StringRef name) { return name.starts_with("static"); });
  return isMovable(op) && !hasStaticList &&
         (op->hasTrait<OpTrait::VariadicOperands>() ||
          op->hasTrait<OpTrait::AttrSizedOperandSegments>() ||
          op->hasTrait<OpTrait::AtLeastNOperands<2>::Impl>());
}

/// Optional operands are mostly masks, indices, or like the op's other values.
static Type drawOperandType(Random &random, Operation *op) {
  if (auto transfer = dyn_cast<VectorTransferOpInterface>(op))
    return vector::inferTransferOpMaskType(transfer.getVectorType(),
                                           transfer.getPermutationMap());
  SmallVector<Type> types(op->getOperandTypes());
  llvm::append_range(types, op->getResultTypes());
  types.push_back(IndexType::get(op->getContext()));
  Type type = random.pick(types);
  if (auto vector = dyn_cast<VectorType>(type); vector && random.chance(40))
    return vector.clone(IntegerType::get(op->getContext(), 1));
  return random.chance(30) ? getElementTypeOrSelf(type) : type;
}

LogicalResult ToggleOperand::apply(MutationContext &ctx, Operation *op) {
  Random &random = ctx.random;
  constexpr StringLiteral segments = "operandSegmentSizes";
  auto old = op->getAttrOfType<DenseI32ArrayAttr>(segments);
  // Nor does any check that a required segment has its operand.
  auto transfer = dyn_cast<VectorTransferOpInterface>(op);
  bool mayLoseLast = !old || (transfer && transfer.getMask());
  if (op->getNumOperands() > 1 && mayLoseLast && random.chance(35)) {
    unsigned last = op->getNumOperands() - 1;
    Value lost = op->getOperand(last);
    eraseOperand(op, last);
    release(lost);
    return success();
  }
  if (!old) {
    if (op->getNumOperands() == 0)
      return failure();
    Value model = op->getOperands().back();
    op->insertOperands(op->getNumOperands(),
                       random.chance(30) ? model
                                         : unknownValue(model.getType(), op));
    return success();
  }
  SmallVector<int32_t> sizes(old.asArrayRef());
  auto empty = llvm::filter_to_vector(
      llvm::seq(sizes.size()), [&](size_t index) { return !sizes[index]; });
  if (empty.empty())
    return failure();
  size_t segment = random.pick(empty);
  op->insertOperands(llvm::sum_of(ArrayRef(sizes).take_front(segment)),
                     unknownValue(drawOperandType(random, op), op));
  sizes[segment] = 1;
  op->setAttr(segments, DenseI32ArrayAttr::get(ctx.context(), sizes));
  return success();
}

bool MaskOp::appliesTo(Operation *op) {
  return isMovable(op) && isa<vector::MaskableOpInterface>(op);
}

LogicalResult MaskOp::apply(MutationContext &ctx, Operation *op) {
  auto maskable = cast<vector::MaskableOpInterface>(op);
  Type type = maskable.getExpectedMaskType();
  if (!type)
    return failure();
  Value mask = ctx.random.chance(30) ? makeConstant(ctx, type, op)
                                     : unknownValue(type, op);
  Value passthru;
  if (op->getNumResults() && maskable.supportsPassthru() &&
      ctx.random.chance(50))
    passthru = unknownValue(op->getResult(0).getType(), op);
  // The op moves while its wrapper is built, so it cannot mark the place.
  OpBuilder builder(op->getNextNode());
  Operation *wrapper = vector::maskOperation(builder, op, mask, passthru);
  for (auto [inner, outer] : llvm::zip(op->getResults(), wrapper->getResults()))
    inner.replaceAllUsesExcept(outer, op->getNextNode());
  return success();
}

} // namespace foldfuzz
