// What the recipes for `vector` share: types, operands and masks.
#pragma once

#include "generators/core/Types.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace foldfuzz {

/// Recipes make no vector with more elements than this.
constexpr int64_t maxLanes = 64;

using Dims = SmallVector<vector::VectorDim, 4>;

Dims dimsOf(VectorType type);
VectorType vectorOf(ArrayRef<vector::VectorDim> dims, Type element);
/// The same, but `element` itself where there are no dimensions.
Type vectorOrScalar(ArrayRef<vector::VectorDim> dims, Type element);

/// A dimension by which a vector of `lanes` elements may grow.
vector::VectorDim drawDim(Site &site, int64_t lanes);
/// A scalar type, and by preference one that tensors and memrefs have too.
Type drawLaneType(Site &site);

/// What a recipe asks of a vector operand.
struct WantedVector {
  int64_t minRank = 0;
  int64_t maxRank = 4;
  /// Whether it must have no scalable dimension.
  bool fixed = false;
  int64_t maxElements = maxLanes;
};

using Vector = TypedValue<VectorType>;

VectorType drawVector(Site &site, const WantedVector &wanted = {});
/// From the pool or new.
Vector someVector(Site &site, const WantedVector &wanted = {});
/// A vector or scalar of this type. A new vector often comes from an op that
/// rules look through: a broadcast, a list of elements, a mask or a step.
Value lanesOfType(Site &site, Type type);
/// The same, to be combined with `other`: often a broadcast of the same scalar.
Value lanesBeside(Site &site, Type type, Value other);

/// Broadcasts of a scalar or of a smaller vector, and `from_elements`.
Value newBroadcast(Site &site, VectorType type);
Value newElementList(Site &site, VectorType type);

/// A mask for vectors of this shape: all set, all clear, or anything between.
Value someMask(Site &site, VectorType shape);
Value newMask(Site &site, VectorType shape);

/// Offers the results of a maskable op that was just built, or at times those
/// of a `vector.mask` around it. Returns the outer op.
Operation *offerMaybeMasked(Site &site, Operation *op, bool mayMask = true);

/// One op on a given vector, with its other operands drawn. `shuffle` takes no
/// scalable vector.
Value extractFrom(Site &site, Vector source);
Value insertInto(Site &site, Vector destination);
Value shuffle(Site &site, Vector first);

void addLaneRecipes(RecipeTable &table);
void addLayoutRecipes(RecipeTable &table);
void addMaskRecipes(RecipeTable &table);
void addMemoryRecipes(RecipeTable &table);
void addReductionRecipes(RecipeTable &table);
void addTransferRecipes(RecipeTable &table);

} // namespace foldfuzz
