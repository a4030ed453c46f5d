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

vector::VectorDim drawDim(Site &site, int64_t lanes) {
  int64_t size =
      site.chance(8 + site.policy.unit) ? 1 : site.random.pick({2, 2, 3, 4, 4});
  return {std::clamp<int64_t>(maxLanes / lanes, 1, size),
          site.chance(site.policy.scalable)};
}

Type drawLaneType(Site &site) {
  Type element = getElementTypeOrSelf(drawElementType(site));
  return isAmong(element, anyScalar) ? element : drawScalarType(site);
}

VectorType drawVector(Site &site, const WantedVector &wanted) {
  int64_t rank =
      site.chance(6) ? 0 : static_cast<int64_t>(drawSizes(site).size());
  Dims dims(std::clamp(rank, wanted.minRank, wanted.maxRank));
  int64_t lanes = maxLanes / wanted.maxElements;
  for (vector::VectorDim &dim : dims) {
    dim = drawDim(site, lanes);
    dim.isScalable &= !wanted.fixed;
    lanes *= dim.dim;
  }
  return vectorOf(dims, site.chance(10) ? site.builder.getI1Type()
                                        : drawLaneType(site));
}

Value newBroadcast(Site &site, VectorType type) {
  Type from = type.getElementType();
  if (site.chance(55)) {
    Dims dims = dimsOf(type);
    dims.erase(dims.begin(), dims.begin() + site.random.below(dims.size() + 1));
    for (vector::VectorDim &dim : dims)
      if (site.chance(30))
        dim = {1, false};
    from = vectorOf(dims, from);
  }
  return site.emit<vector::BroadcastOp>(type, valueOfType(site, from));
}

Value newElementList(Site &site, VectorType type) {
  Type element = type.getElementType();
  // Few different values keep the program short.
  SmallVector<Value> choices(
      std::min<int64_t>(type.getNumElements(), site.random.pick({1, 3, 4, 6})));
  bool constants = site.chance(site.policy.constant);
  for (Value &choice : choices)
    choice = constants && !site.chance(site.policy.poison)
                 ? newConstant(site, element)
             : site.chance(30) ? valueOfType(site, element)
                               : newValue(site, element);
  SmallVector<Value> elements = choices;
  while (std::ssize(elements) < type.getNumElements())
    elements.push_back(site.random.pick(choices));
  return site.emit<vector::FromElementsOp>(type, elements);
}

static Value newVector(Site &site, VectorType type) {
  if (type.getElementType().isSignlessInteger(1) && site.chance(70))
    return newMask(site, type);
  if (site.chance(20))
    return newBroadcast(site, type);
  if (!type.isScalable() && type.getNumElements() <= 16 && site.chance(12))
    return newElementList(site, type);
  if (type.getRank() == 1 && type.getElementType().isIndex() && site.chance(30))
    return site.emit<vector::StepOp>(type);
  return newValue(site, type);
}

Vector someVector(Site &site, const WantedVector &wanted) {
  // Folders do most of their work on constants, which the pool does not hold.
  if (site.chance(8 + site.policy.constant / 4))
    return cast<Vector>(newConstant(site, drawVector(site, wanted)));
  Value value = reuse(site, [&](Value old) {
    auto type = dyn_cast<VectorType>(old.getType());
    return type && isAmong(type.getElementType(), anyScalar) &&
           type.getRank() >= wanted.minRank &&
           type.getRank() <= wanted.maxRank &&
           elementCount(type.getShape()) <= wanted.maxElements &&
           !(wanted.fixed && type.isScalable());
  });
  return cast<Vector>(value ? value
                            : newVector(site, drawVector(site, wanted)));
}

Value lanesOfType(Site &site, Type type) {
  auto vector = dyn_cast<VectorType>(type);
  if (!vector)
    return valueOfType(site, type);
  Value old = reuse(site, [&](Value value) { return value.getType() == type; });
  return old ? old : newVector(site, vector);
}

Value lanesBeside(Site &site, Type type, Value other) {
  if (auto broadcast = other.getDefiningOp<vector::BroadcastOp>();
      broadcast && !isa<VectorType>(broadcast.getSourceType()) &&
      site.chance(65))
    return isa<VectorType>(type)
               ? site.emit<vector::BroadcastOp>(type, broadcast.getSource())
               : broadcast.getSource();
  if (Operation *op = other.getDefiningOp();
      op && op->hasTrait<OpTrait::ConstantLike>() && site.chance(70))
    return site.chance(2 * site.policy.poison) ? poison(site, type)
                                               : newConstant(site, type);
  return site.chance(40) ? newValue(site, type) : lanesOfType(site, type);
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
