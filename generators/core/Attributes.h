// Edge constants, scalar types, encodings and flags. These need only a source
// of choices, so mutators use them too.
#pragma once

#include "lib/edit/WellFormed.h"
#include "lib/support/LLVM.h"
#include "lib/support/Random.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"

namespace foldfuzz {

/// Signless, at least one bit wide, and now and then of an odd width.
Type randomIntegerType(Random &random, MLIRContext &context);
/// Now and then one without infinities, NaNs or a negative zero.
Type randomFloatType(Random &random, MLIRContext &context);

/// Identities, boundaries of this and of narrower widths, and their neighbours.
APInt edgeInteger(Random &random, unsigned width);
/// Identities, zeros, NaNs, infinities, extremes, ties and integer boundaries.
APFloat edgeFloat(Random &random, const llvm::fltSemantics &semantics);
/// A number that is illegal as most sizes, offsets, strides, bases and steps.
int64_t illegalIndex(Random &random);

/// Whether `arith.constant` can have this type, with few enough elements to
/// write down.
bool hasConstants(Type type);
/// A scalar, splat or dense constant of edge values; null unless
/// `hasConstants(type)`.
TypedAttr edgeConstant(Random &random, Type type);
/// `number`, wrapped to an integer or index type or splat over a shape of one;
/// null unless `hasConstants(type)`.
TypedAttr integerConstant(Type type, int64_t number);
/// A `dense_resource`, with or without its data; null unless the type is a
/// shaped one that has constants.
TypedAttr resourceConstant(Random &random, Type type);

/// A `sparse` constant with one element that is not zero; null unless the type
/// is a tensor type that has constants, and has elements.
TypedAttr sparseConstant(Random &random, Type type);

/// An encoding that is valid for the type: a built-in one, or one of `extra`.
Attribute randomEncoding(Random &random, RankedTensorType type,
                         ArrayRef<Attribute> extra = {});
/// A memory space other than the default.
Attribute randomMemorySpace(Random &random, MLIRContext &context);

/// Draws the overflow, exactness, fast-math and rounding flags that `op` can
/// have. Returns whether it can have any.
bool drawFlags(Random &random, Operation *op);

} // namespace foldfuzz
