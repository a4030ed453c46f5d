// Accessors and helpers whose names differ between releases.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/Builders.h"

namespace foldfuzz::compat {

/// Where a vector.gather or vector.scatter starts in its base.
ValueRange startOfLanes(auto op) {
  if constexpr (requires { op.getOffsets(); })
    return op.getOffsets();
  else
    return op.getIndices();
}

/// How far each of its lanes is from there.
Value offsetsOfLanes(auto op) {
  if constexpr (requires { op.getOffsets(); })
    return op.getIndices();
  else
    return op.getIndexVec();
}

/// One size of a result, or null. Not every release can ask for a size alone.
OpFoldResult reifySize(auto &builder, Operation *op, int result, int dim) {
  if constexpr (requires { reifyDimOfResult(builder, op, result, dim); })
    return reifyDimOfResult(builder, op, result, dim).value_or(OpFoldResult());
  else
    return {};
}

} // namespace foldfuzz::compat
