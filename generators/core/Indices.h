// Sizes, offsets, strides and indices, in each form that a rule may meet.
#pragma once

#include "generators/core/Site.h"

namespace foldfuzz {

/// An integer or index that is `number` in the witness run: an earlier value, a
/// constant, an argument, or one that only folding makes constant.
Value exactNumber(Site &site, Type type, int64_t number);

/// The same, unless the policy wants the op undefined: then it is poison or an
/// illegal number, in any of those forms.
Value numberOperand(Site &site, Type type, int64_t number);

/// `numberOperand` for an index.
Value indexOperand(Site &site, int64_t number);
SmallVector<Value> indexOperands(Site &site, ArrayRef<int64_t> numbers);

/// `number` as an attribute, or an `indexOperand`.
OpFoldResult mixedIndex(Site &site, int64_t number);
SmallVector<OpFoldResult> mixedIndices(Site &site, ArrayRef<int64_t> numbers);

/// Operands for the dynamic dimensions of `shape`, which are to have `sizes`.
SmallVector<Value> dynamicSizes(Site &site, ArrayRef<int64_t> shape,
                                ArrayRef<int64_t> sizes);
/// The same, with attributes for the static dimensions.
SmallVector<OpFoldResult> mixedSizes(Site &site, ArrayRef<int64_t> shape,
                                     ArrayRef<int64_t> sizes);
/// The shape that has these sizes: dynamic wherever one is an operand.
Sizes shapeOf(ArrayRef<OpFoldResult> sizes);

/// The `dim` of a tensor or memref, which is not offered.
Value sizeOf(Site &site, Value shaped, int64_t dimension);

/// An index in [0, bound), by preference one that is already there.
Value indexBelow(Site &site, int64_t bound);
/// The indices of one element of a ranked value.
SmallVector<Value> indicesInto(Site &site, Value shaped);

} // namespace foldfuzz
