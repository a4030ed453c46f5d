// What the recipes for `shape` share: shapes and sizes, in each of their forms.
#pragma once

#include "generators/core/BuildContext.h"

namespace foldfuzz {

/// An extent tensor or a `!shape.shape`, from the pool or new.
Value someShape(BuildContext &ctx);
/// A new one, which has these extents in the concrete run.
Value shapeWith(BuildContext &ctx, ArrayRef<int64_t> extents);

/// The shape of a tensor or memref, with this type.
Value measure(BuildContext &ctx, Value shaped, Type type);

/// How the shapes of a list are meant to be related.
enum class Relation : uint8_t { Equal, Broadcastable };

/// At least `least` shapes, with repeats. Most lists have the relation in the
/// concrete run.
SmallVector<Value> relatedShapes(BuildContext &ctx, Relation relation,
                                 unsigned least);

/// An `index` or a `!shape.size` that is `number` in the concrete run.
Value sizeWith(BuildContext &ctx, int64_t number);

/// The result type of an op on these operands. It can hold an error if any of
/// them can.
Type drawShapeType(BuildContext &ctx, ValueRange operands, int64_t rank);
Type drawSizeType(BuildContext &ctx, ValueRange operands);

/// Records the extents of a shape, offers it, and returns it.
Value offerShape(BuildContext &ctx, Value shape, ArrayRef<int64_t> extents);

void registerShapeConstraintRecipes(RecipeTable &table);
void registerShapeExtentRecipes(RecipeTable &table);

} // namespace foldfuzz
