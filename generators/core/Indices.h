// Sizes, offsets, strides and indices, in each form that a rule may meet.
#pragma once

#include "generators/core/BuildContext.h"

namespace foldfuzz {

/// An integer or index that is `number` in the concrete run: an earlier value,
/// a constant, an argument, or one that only folding makes constant.
Value exactNumber(BuildContext &ctx, Type type, int64_t number);

/// The same, unless the policy wants the op undefined: then it is poison or an
/// illegal number, in any of those forms.
Value numberOperand(BuildContext &ctx, Type type, int64_t number);

/// `numberOperand` for an index.
Value indexOperand(BuildContext &ctx, int64_t number);
SmallVector<Value> indexOperands(BuildContext &ctx, ArrayRef<int64_t> numbers);

/// `number` as an attribute, or an `indexOperand`.
OpFoldResult mixedIndex(BuildContext &ctx, int64_t number);
SmallVector<OpFoldResult> mixedIndices(BuildContext &ctx,
                                       ArrayRef<int64_t> numbers);

/// Operands for the dynamic dimensions of `shape`, which are to have `sizes`.
SmallVector<Value> dynamicSizes(BuildContext &ctx, ArrayRef<int64_t> shape,
                                ArrayRef<int64_t> sizes);
/// The same, with attributes for the static dimensions.
SmallVector<OpFoldResult> mixedSizes(BuildContext &ctx, ArrayRef<int64_t> shape,
                                     ArrayRef<int64_t> sizes);
/// The shape that has these sizes: dynamic wherever one is an operand.
Sizes shapeOf(ArrayRef<OpFoldResult> sizes);

/// The `dim` of a tensor or memref, which is not offered.
Value sizeOf(BuildContext &ctx, Value shaped, int64_t dimension);

/// An index in [0, bound), by preference one that is already there.
Value indexBelow(BuildContext &ctx, int64_t bound);
/// The indices of one element of a ranked value.
SmallVector<Value> indicesInto(BuildContext &ctx, Value shaped);

} // namespace foldfuzz
