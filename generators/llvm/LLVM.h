// Types and operands for the recipes of the llvm dialect.
#pragma once

#include "generators/core/Types.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

namespace foldfuzz::llvmir {

/// An integer or a float that LLVM has.
Type drawNumberType(BuildContext &ctx, Scalars scalars = Integers | Floats);
LLVM::LLVMPointerType pointerType(BuildContext &ctx);
Type drawAggregateType(BuildContext &ctx, unsigned depth = 0);
/// A number, a vector, a pointer or an aggregate, of a fixed size.
Type drawType(BuildContext &ctx, unsigned depth = 0);
/// The types of the fields or elements of an aggregate; none for other types.
SmallVector<Type> partsOf(Type type);

/// What `llvm.mlir.constant` takes for the type, or null.
Attribute drawAttribute(BuildContext &ctx, Type type);
/// A constant of this dialect, or now and then of `arith` or `ub`.
Value drawConstant(BuildContext &ctx, Type type);
/// A constant of this integer type, or a splat of it.
Value number(BuildContext &ctx, Type type, int64_t value);
/// From the pool, or else a new argument or constant.
Value operandOf(BuildContext &ctx, Type type);
/// A scalar or a vector of numbers.
Value someOperand(BuildContext &ctx, Scalars scalars);
/// A value of any type of this dialect.
Value anyOperand(BuildContext &ctx);
Value someCondition(BuildContext &ctx);

/// Grows a block by a few recipes. In an `llvm.func` they are this dialect's.
void growBlock(BuildContext &ctx);

// Recipes that others build on.
void buildAccess(BuildContext &ctx);
Value newSlot(BuildContext &ctx, Type type);

void addNumberRecipes(RecipeTable &table);
void addMemoryRecipes(RecipeTable &table);

} // namespace foldfuzz::llvmir
