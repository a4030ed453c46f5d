#include "generators/vector/Vectors.h"

#include "generators/core/Operands.h"

#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz {

Dims dimsOf(VectorType type) {
  Dims dims;
  for (auto [size, scalable] :
       llvm::zip(type.getShape(), type.getScalableDims()))
    dims.push_back({size, scalable});
  return dims;
}

VectorType vectorOf(ArrayRef<vector::VectorDim> dims, Type element) {
  Sizes shape;
  SmallVector<bool, 4> scalable;
  for (vector::VectorDim dim : dims) {
    shape.push_back(dim.dim);
    scalable.push_back(dim.isScalable);
  }
  return VectorType::get(shape, element, scalable);
}

Type vectorOrScalar(ArrayRef<vector::VectorDim> dims, Type element) {
  return dims.empty() ? element : vectorOf(dims, element);
}

vector::VectorDim drawDim(BuildContext &ctx, int64_t lanes) {
  int64_t size =
      ctx.chance(8 + ctx.policy.unit) ? 1 : ctx.random.pick({2, 2, 3, 4, 4});
  return {std::clamp<int64_t>(maxLanes / lanes, 1, size),
          ctx.chance(ctx.policy.scalable)};
}

Type drawLaneType(BuildContext &ctx) {
  Type element = getElementTypeOrSelf(drawElementType(ctx));
  return isAmong(element, anyScalar) ? element : drawScalarType(ctx);
}

VectorType drawVector(BuildContext &ctx, const WantedVector &wanted) {
  int64_t rank =
      ctx.chance(6) ? 0 : static_cast<int64_t>(drawSizes(ctx).size());
  Dims dims(std::clamp(rank, wanted.minRank, wanted.maxRank));
  int64_t lanes = maxLanes / wanted.maxElements;
  for (vector::VectorDim &dim : dims) {
    dim = drawDim(ctx, lanes);
    dim.isScalable &= !wanted.fixed;
    lanes *= dim.dim;
  }
  return vectorOf(dims,
                  ctx.chance(10) ? ctx.builder.getI1Type() : drawLaneType(ctx));
}

Value newBroadcast(BuildContext &ctx, VectorType type) {
  Type from = type.getElementType();
  if (ctx.chance(55)) {
    Dims dims = dimsOf(type);
    dims.erase(dims.begin(), dims.begin() + ctx.random.below(dims.size() + 1));
    for (vector::VectorDim &dim : dims)
      if (ctx.chance(30))
        dim = {1, false};
    from = vectorOf(dims, from);
  }
  return ctx.emit<vector::BroadcastOp>(type, valueOfType(ctx, from));
}

Value newElementList(BuildContext &ctx, VectorType type) {
  Type element = type.getElementType();
  // Few different values keep the program short.
  SmallVector<Value> choices(
      std::min<int64_t>(type.getNumElements(), ctx.random.pick({1, 3, 4, 6})));
  bool constants = ctx.chance(ctx.policy.constant);
  for (Value &choice : choices)
    choice = constants && !ctx.chance(ctx.policy.poison)
                 ? newConstant(ctx, element)
             : ctx.chance(30) ? valueOfType(ctx, element)
                              : newValue(ctx, element);
  SmallVector<Value> elements = choices;
  while (std::ssize(elements) < type.getNumElements())
    elements.push_back(ctx.random.pick(choices));
  return ctx.emit<vector::FromElementsOp>(type, elements);
}

static Value newVector(BuildContext &ctx, VectorType type) {
  if (type.getElementType().isSignlessInteger(1) && ctx.chance(70))
    return newMask(ctx, type);
  if (ctx.chance(20))
    return newBroadcast(ctx, type);
  if (!type.isScalable() && type.getNumElements() <= 16 && ctx.chance(12))
    return newElementList(ctx, type);
  if (type.getRank() == 1 && type.getElementType().isIndex() && ctx.chance(30))
    return ctx.emit<vector::StepOp>(type);
  return newValue(ctx, type);
}

Vector someVector(BuildContext &ctx, const WantedVector &wanted) {
  // Folders do most of their work on constants, which the pool does not hold.
  if (ctx.chance(8 + ctx.policy.constant / 4))
    return cast<Vector>(newConstant(ctx, drawVector(ctx, wanted)));
  Value value = reuse(ctx, [&](Value old) {
    auto type = dyn_cast<VectorType>(old.getType());
    return type && isAmong(type.getElementType(), anyScalar) &&
           type.getRank() >= wanted.minRank &&
           type.getRank() <= wanted.maxRank &&
           elementCount(type.getShape()) <= wanted.maxElements &&
           !(wanted.fixed && type.isScalable());
  });
  return cast<Vector>(value ? value : newVector(ctx, drawVector(ctx, wanted)));
}

Value lanesOfType(BuildContext &ctx, Type type) {
  auto vector = dyn_cast<VectorType>(type);
  if (!vector)
    return valueOfType(ctx, type);
  Value old = reuse(ctx, [&](Value value) { return value.getType() == type; });
  return old ? old : newVector(ctx, vector);
}

Value lanesBeside(BuildContext &ctx, Type type, Value other) {
  if (auto broadcast = other.getDefiningOp<vector::BroadcastOp>();
      broadcast && !isa<VectorType>(broadcast.getSourceType()) &&
      ctx.chance(65))
    return isa<VectorType>(type)
               ? ctx.emit<vector::BroadcastOp>(type, broadcast.getSource())
               : broadcast.getSource();
  if (Operation *op = other.getDefiningOp();
      op && op->hasTrait<OpTrait::ConstantLike>() && ctx.chance(70))
    return ctx.chance(2 * ctx.policy.poison) ? poison(ctx, type)
                                             : newConstant(ctx, type);
  return ctx.chance(40) ? newValue(ctx, type) : lanesOfType(ctx, type);
}

void registerVectorRecipes(RecipeTable &table) {
  addLaneRecipes(table);
  addLayoutRecipes(table);
  addMaskRecipes(table);
  addMemoryRecipes(table);
  addReductionRecipes(table);
  addTransferRecipes(table);
}

} // namespace foldfuzz
