// The sizes of a reshaped tensor or memref.
#pragma once

#include "lib/semantics/Val.h"

#include "mlir/Dialect/Utils/ReshapeOpsUtils.h"

namespace foldfuzz::semantics {

using Groups = SmallVector<ReassociationIndices, 4>;

/// The entries of `all` for one group of dimensions.
inline ArrayRef<Term> groupOf(ArrayRef<Term> all,
                              const ReassociationIndices &group) {
  return group.empty() ? ArrayRef<Term>()
                       : all.slice(group.front(), group.size());
}

/// The product of each group. Without groups, a size other than 1 is undefined.
Terms collapsedSizes(State &state, ArrayRef<Term> sizes, const Groups &groups);

/// The sizes in `outputShape`, which must collapse to `sourceSizes`.
Terms expandedSizes(State &state, ArrayRef<OpFoldResult> outputShape,
                    ArrayRef<Term> sourceSizes, const Groups &groups);

/// The sizes in `shape`, which must hold as many elements as `sourceSizes`.
Terms reshapedSizes(State &state, const Array &shape,
                    ArrayRef<Term> sourceSizes);

} // namespace foldfuzz::semantics
