// What the recipes for `linalg` share: operands of either form, and fills.
#pragma once

#include "generators/core/Shaped.h"

namespace foldfuzz {

/// An op of `linalg` has only tensors, or only memrefs.
Form drawForm(BuildContext &ctx);
Form formOf(Value shaped);
ArrayRef<int64_t> declaredShape(Value ranked);

/// A ranked operand with scalar elements: from the pool, new, or just filled.
Value someInput(BuildContext &ctx, Form form, unsigned minRank = 0);
/// An output like `model`, with exactly this shape. It may be `model`.
Value outputOfShape(BuildContext &ctx, Value model, ArrayRef<int64_t> shape,
                    ArrayRef<int64_t> sizes);
/// The same with any shape that fits the sizes.
Value outputOfSizes(BuildContext &ctx, Value model, ArrayRef<int64_t> sizes);

/// The result types of an op with these outputs: none for memrefs.
SmallVector<Type> resultTypesFor(ValueRange outputs);
/// Offers the results of a destination-style op. Returns what holds its first
/// output afterwards: the result, or the same memref.
Value offerOutputs(BuildContext &ctx, Operation *op);

/// Fills `output` with a scalar of its element type.
Value fill(BuildContext &ctx, Value scalar, Value output);

/// A `linalg.elementwise` that subtracts.
Operation *makeSubtraction(BuildContext &ctx, ValueRange inputs, Value output);

void registerLinalgCopyRecipes(RecipeTable &table);
void registerLinalgGenericRecipes(RecipeTable &table);
void registerLinalgNamedRecipes(RecipeTable &table);
void registerLinalgNearNamedRecipes(RecipeTable &table);
void registerLinalgPackRecipes(RecipeTable &table);

} // namespace foldfuzz
