// Changes the rank of a chain of values. What that means for an attribute is a
// guess, which the verifier must judge.
#pragma once

#include "lib/edit/Retype.h"

#include "mlir/IR/BuiltinTypes.h"

namespace foldfuzz {

inline bool isRankedShape(Type type) {
  return isa<RankedTensorType, MemRefType, VectorType>(type);
}
/// Empty unless `isRankedShape(type)`.
inline ArrayRef<int64_t> rankedShapeOf(Type type) {
  return isRankedShape(type) ? cast<ShapedType>(type).getShape()
                             : ArrayRef<int64_t>();
}
inline size_t rankOf(Type type) { return rankedShapeOf(type).size(); }
Type withoutDim(Type type, unsigned dim);

/// The values of `chain` all have one rank. Signatures and inferred types are
/// left to the caller.
void dropDimension(const Chain &chain, unsigned dim);
/// The new dimension gets the number `dim`, and each op takes all of it.
void addDimension(const Chain &chain, unsigned dim, int64_t size);

} // namespace foldfuzz
