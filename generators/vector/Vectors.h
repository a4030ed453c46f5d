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
vector::VectorDim drawDim(BuildContext &ctx, int64_t lanes);
/// A scalar type, and by preference one that tensors and memrefs have too.
Type drawLaneType(BuildContext &ctx);

/// What a recipe asks of a vector operand.
struct WantedVector {
  int64_t minRank = 0;
  int64_t maxRank = 4;
  /// Whether it must have no scalable dimension.
  bool fixed = false;
  int64_t maxElements = maxLanes;
};

using Vector = TypedValue<VectorType>;

VectorType drawVector(BuildContext &ctx, const WantedVector &wanted = {});
/// From the pool or new.
Vector someVector(BuildContext &ctx, const WantedVector &wanted = {});
/// A vector or scalar of this type. A new vector often comes from an op that
/// rules look through: a broadcast, a list of elements, a mask or a step.
Value lanesOfType(BuildContext &ctx, Type type);
/// The same, to be combined with `other`: often a broadcast of the same scalar.
Value lanesBeside(BuildContext &ctx, Type type, Value other);

/// Broadcasts of a scalar or of a smaller vector, and `from_elements`.
Value newBroadcast(BuildContext &ctx, VectorType type);
Value newElementList(BuildContext &ctx, VectorType type);

/// A mask for vectors of this shape: all set, all clear, or anything between.
Value someMask(BuildContext &ctx, VectorType shape);
Value newMask(BuildContext &ctx, VectorType shape);

/// Offers the results of a maskable op that was just built, or at times those
/// of a `vector.mask` around it. Returns the outer op.
Operation *offerMaybeMasked(BuildContext &ctx, Operation *op,
                            bool mayMask = true);

/// One op on a given vector, with its other operands drawn. `shuffle` takes no
/// scalable vector.
Value extractFrom(BuildContext &ctx, Vector source);
Value insertInto(BuildContext &ctx, Vector destination);
Value shuffle(BuildContext &ctx, Vector first);

void addLaneRecipes(RecipeTable &table);
void addLayoutRecipes(RecipeTable &table);
void addMaskRecipes(RecipeTable &table);
void addMemoryRecipes(RecipeTable &table);
void addReductionRecipes(RecipeTable &table);
void addTransferRecipes(RecipeTable &table);

} // namespace foldfuzz
