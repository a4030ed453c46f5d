// Offsets, sizes and strides, as tensors and memrefs share them.
#pragma once

#include "lib/semantics/Val.h"

#include "mlir/Interfaces/ViewLikeInterface.h"

namespace foldfuzz::semantics {

/// Element i of a dimension is at `offset + i * stride` of the whole.
struct Slice {
  Terms offsets, sizes, strides;
  /// The dimensions that the rank-reduced value has.
  SmallVector<unsigned, 4> kept;

  /// The entries of `all` for the kept dimensions.
  Terms reduce(ArrayRef<Term> all) const;
};

/// The slice that `op` takes of something of `wholeSizes`, as a value of the
/// type `part`. A negative size, or an element out of bounds, is undefined.
Slice sliceOf(State &state, OffsetSizeAndStrideOpInterface op,
              ArrayRef<Term> wholeSizes, ShapedType part);

Array extractSlice(const Array &whole, const Slice &slice);
/// `part` must have the sizes of the slice.
Array insertSlice(State &state, const Array &part, const Array &whole,
                  const Slice &slice);

} // namespace foldfuzz::semantics
