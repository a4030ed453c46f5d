// What the recipes of the `spirv` dialect share. They build ops by name, since
// the header of the ops is slow to compile.
#pragma once

#include "generators/core/Types.h"

namespace foldfuzz::spv {

void registerNumberRecipes(RecipeTable &table);
void registerCompositeRecipes(RecipeTable &table);
void registerStatementRecipes(RecipeTable &table);

/// Builds "spirv.NAME". Only `emit` offers its result.
Operation *create(BuildContext &ctx, StringRef name, ValueRange operands,
                  TypeRange results, ArrayRef<NamedAttribute> attributes = {});
Value emit(BuildContext &ctx, StringRef name, ValueRange operands, Type result,
           ArrayRef<NamedAttribute> attributes = {});

/// The scalars that one family of ops takes.
enum class Sort : uint8_t { Integer, Float, Boolean };

/// Whether `type` is such a scalar, or a vector of two to four.
bool isOf(Sort sort, Type type);
/// An integer is now and then signed or unsigned.
Type drawScalar(BuildContext &ctx, Sort sort);
VectorType drawVector(BuildContext &ctx, Type element);
/// A scalar or a vector.
Type drawNumbers(BuildContext &ctx, Sort sort);
/// A vector, an array, a matrix or a struct, of at most `depth` levels.
Type drawComposite(BuildContext &ctx, unsigned depth = 3);

/// A `spirv.Constant` of edge values in any of its forms, or null if the type
/// has none.
Value ownConstant(BuildContext &ctx, Type type);
/// A `spirv.Constant` of an integer, or of a splat of one.
Value ownConstant(BuildContext &ctx, Type type, int64_t number);

/// An argument, poison, `spirv.Undef`, or a constant of this dialect or of
/// `arith`.
Value newOperand(BuildContext &ctx, Type type);
/// The same, unless the pool has one.
Value operandOfType(BuildContext &ctx, Type type);
Value operandOf(BuildContext &ctx, Sort sort);

} // namespace foldfuzz::spv
