// Drawing types and shapes under the program's policy.
#pragma once

#include "generators/core/BuildContext.h"
#include "lib/edit/Retype.h"

namespace foldfuzz {

/// Sets of scalar types, to be joined with `|`.
enum Scalars : uint8_t { Integers = 1, Indices = 2, Floats = 4 };
constexpr Scalars operator|(Scalars a, Scalars b) {
  return static_cast<Scalars>(+a | +b);
}
constexpr Scalars anyScalar = Integers | Indices | Floats;

bool isAmong(Type type, Scalars scalars);
Type drawScalarType(BuildContext &ctx, Scalars scalars = anyScalar);
/// An element of a tensor or memref: rarely one that is not among `anyScalar`.
Type drawElementType(BuildContext &ctx);

/// A run-time size: small, often one, and in some programs zero.
int64_t drawSize(BuildContext &ctx);
/// Run-time sizes of a rank that is at least `minRank`.
Sizes drawSizes(BuildContext &ctx, unsigned minRank = 0);
/// The shape of a type for these run-time sizes: some of them dynamic.
Sizes drawShape(BuildContext &ctx, ArrayRef<int64_t> sizes);

/// Ranked types that fit the run-time sizes. The element is drawn if null.
RankedTensorType drawTensorType(BuildContext &ctx, ArrayRef<int64_t> sizes,
                                Type element = {});
MemRefType drawMemRefType(BuildContext &ctx, ArrayRef<int64_t> sizes,
                          Type element = {});
/// The same with the identity layout.
MemRefType drawPlainMemRefType(BuildContext &ctx, ArrayRef<int64_t> sizes,
                               Type element = {});
/// A vector of rank 0 to 2, now and then scalable.
VectorType drawVectorType(BuildContext &ctx, Type element);

/// A tensor type of this shape with the element of `model`, and nearly always
/// with its encoding.
RankedTensorType reshapedType(BuildContext &ctx, TensorType model,
                              ArrayRef<int64_t> shape);
/// `element` itself for a scalar type, or the same container around it.
Type withElement(Type type, Type element);

/// "tensor" or "memref": the dialect with the ops for such a type.
StringRef dialectOf(Type shaped);

/// The strides of a contiguous buffer, counting an empty dimension as one.
Sizes rowMajorStrides(ArrayRef<int64_t> sizes);

} // namespace foldfuzz
