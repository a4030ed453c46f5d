// Puts a cast before a tensor or memref operand.
#include "generators/core/Attributes.h"
#include "generators/mutators/Mutation.h"
#include "lib/edit/Functions.h"

namespace foldfuzz {

/// A type that knows less than `type` about some sizes, or more.
static Type drawCompatible(Random &random, ShapedType type) {
  auto blur = [&](int64_t number, int64_t known) {
    if (random.chance(45))
      return number;
    return ShapedType::isDynamic(number) ? known : ShapedType::kDynamic;
  };
  SmallVector<int64_t> shape =
      llvm::map_to_vector(type.getShape(), [&](int64_t size) {
        return blur(size, random.between(1, 4));
      });
  if (auto tensor = dyn_cast<RankedTensorType>(type)) {
    if (random.chance(10))
      return UnrankedTensorType::get(tensor.getElementType());
    return tensorType(shape, tensor.getElementType(), tensor.getEncoding());
  }
  auto memref = cast<MemRefType>(type);
  if (random.chance(10) || !memref.isStrided())
    return UnrankedMemRefType::get(memref.getElementType(),
                                   memref.getMemorySpace());
  MemRefLayoutAttrInterface layout = memref.getLayout();
  if (random.chance(40)) {
    auto [strides, offset] = memref.getStridesAndOffset();
    for (int64_t &stride : strides)
      stride = blur(stride, 1);
    layout =
        StridedLayoutAttr::get(type.getContext(), blur(offset, 0), strides);
  }
  return MemRefType::get(shape, memref.getElementType(), layout,
                         memref.getMemorySpace());
}

static SmallVector<OpOperand *> castableOperands(Operation *op) {
  SmallVector<OpOperand *> operands;
  for (OpOperand &operand : op->getOpOperands()) {
    Operation *definer = operand.get().getDefiningOp();
    if (isa<RankedTensorType, MemRefType>(operand.get().getType()) &&
        (!definer || isMovable(definer)))
      operands.push_back(&operand);
  }
  return operands;
}

bool InsertCast::appliesTo(Operation *op) {
  return hasRoomBefore(op) && !castableOperands(op).empty();
}

LogicalResult InsertCast::apply(MutationContext &ctx, Operation *op) {
  OpOperand &operand = *ctx.random.pick(castableOperands(op));
  Value value = operand.get();
  Type type = value.getType();
  Type other = drawCompatible(ctx.random, cast<ShapedType>(type));
  Value there = other == type ? nullptr : makeCast(value, other);
  if (!there)
    return failure();
  // The op takes the other type if it can. A terminator cannot tell.
  if (!op->mightHaveTrait<OpTrait::IsTerminator>() && !op->getNumRegions() &&
      !isa<SymbolUserOpInterface>(op) && ctx.random.chance(50) &&
      succeeded(rewire(operand, there)))
    return success();
  // A cast there and back would fold away before any rule saw it, unless the
  // other type knows more. So the value comes from outside where it can.
  Value source = there;
  if (isa<BlockArgument>(value) && editableFunction(op) &&
      ctx.random.chance(70))
    source = unknownValue(other, op);
  Value back = makeCast(source, type);
  operand.set(back);
  if (there.use_empty())
    there.getDefiningOp()->erase();
  release(value);
  return success();
}

} // namespace foldfuzz
