// Ways to split, merge and rearrange the dimensions of a shape.
#pragma once

#include "generators/core/Site.h"

#include "mlir/Dialect/Utils/ReshapeOpsUtils.h"

namespace foldfuzz {

/// The result of expanding or collapsing a ranked value.
struct Regrouping {
  /// The dimensions of the expanded side that make up each collapsed one.
  SmallVector<ReassociationIndices> groups;
  /// The shape of the result's type, and its sizes in the witness run.
  Sizes shape, sizes;
};

/// Both often undo, or nearly undo, the reshape that made `source`.
Regrouping drawExpansion(Site &site, Value source);
Regrouping drawCollapse(Site &site, Value source);

/// Builds a chain of two or three reshapes, which mostly take turns.
void regroup(Site &site, void (*expand)(Site &), void (*collapse)(Site &));

/// Run-time sizes that have factors to split into.
Sizes drawCompositeSizes(Site &site);

/// Sizes with as many elements as `sizes`: the same, or of any rank.
Sizes drawRearrangement(Site &site, ArrayRef<int64_t> sizes);

} // namespace foldfuzz
