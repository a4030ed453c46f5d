// Arithmetic on known indices. It gives nothing unless the result is small, and
// plainly defined.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/AffineExpr.h"

namespace foldfuzz::refinement::numbering {

using Integers = SmallVector<int64_t, 8>;

/// An index is computed only up to this size, so that no sum or product of two
/// overflows.
constexpr bool isSmall(int64_t value) {
  return value > -(int64_t(1) << 31) && value < int64_t(1) << 31;
}

std::optional<int64_t> evaluate(AffineExpr expression, ArrayRef<int64_t> inputs,
                                unsigned numDims);

/// `sizes`, with each dynamic one taken from `dynamic`.
Integers mixed(ArrayRef<int64_t> sizes, ArrayRef<int64_t> dynamic);

// A basis may have no outer bound, and is then one shorter than the indices.
std::optional<Integers> delinearize(int64_t linear, ArrayRef<int64_t> basis,
                                    size_t numIndices);
std::optional<int64_t> linearize(ArrayRef<int64_t> indices,
                                 ArrayRef<int64_t> basis);

} // namespace foldfuzz::refinement::numbering
