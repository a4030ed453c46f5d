// The offsets, sizes and strides of slices and subviews.
#pragma once

#include "generators/core/BuildContext.h"

#include "llvm/ADT/SmallBitVector.h"

namespace foldfuzz {

struct DrawnSlice {
  SmallVector<OpFoldResult> offsets, sizes, strides;
  /// The sizes in the concrete run.
  Sizes extents;
  /// The unit dimensions that a rank reduction leaves out.
  llvm::SmallBitVector dropped;

  /// The entries of a per-dimension list that are not dropped.
  Sizes kept(ArrayRef<int64_t> all) const;
  /// The shape of the slice's own type.
  Sizes shape() const;
};

/// A slice of a ranked value that is in bounds in the concrete run: all of it,
/// a corner, a thin strip, any window, or nearly or exactly the one that an
/// earlier op took.
DrawnSlice drawSlice(BuildContext &ctx, Value whole);

/// The least rank to ask of a value to slice. Which unit dimension a slice
/// drops matters only with three or more.
unsigned drawSlicedRank(BuildContext &ctx);

/// A source for inserting `slice` into the tensor `destination`.
Value sliceSource(BuildContext &ctx, const DrawnSlice &slice,
                  Value destination);

} // namespace foldfuzz
