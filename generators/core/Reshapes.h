// Ways to split, merge and rearrange the dimensions of a shape.
#pragma once

#include "generators/core/BuildContext.h"

#include "mlir/Dialect/Utils/ReshapeOpsUtils.h"

namespace foldfuzz {

/// The result of expanding or collapsing a ranked value.
struct Regrouping {
  /// The dimensions of the expanded side that make up each collapsed one.
  SmallVector<ReassociationIndices> groups;
  /// The shape of the result's type, and its sizes in the concrete run.
  Sizes shape, sizes;
};

/// Both often undo, or nearly undo, the reshape that made `source`.
Regrouping drawExpansion(BuildContext &ctx, Value source);
Regrouping drawCollapse(BuildContext &ctx, Value source);

/// Builds a chain of two or three reshapes, which mostly take turns.
void regroup(BuildContext &ctx, void (*expand)(BuildContext &),
             void (*collapse)(BuildContext &));

/// Run-time sizes that have factors to split into.
Sizes drawCompositeSizes(BuildContext &ctx);

/// Sizes with as many elements as `sizes`: the same, or of any rank.
Sizes drawRearrangement(BuildContext &ctx, ArrayRef<int64_t> sizes);

} // namespace foldfuzz
