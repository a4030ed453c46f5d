// The casts between integers, indices and floats.
#pragma once

#include "generators/core/Types.h"

namespace foldfuzz {

/// An element type to convert `value` to: often one that it had before.
Type drawTarget(BuildContext &ctx, Value value, Scalars scalars);

/// Converts the elements of a value that is not unranked, and offers the
/// result. There is no cast between an index and a float, or another index.
Value convert(BuildContext &ctx, Value value, Type element);

} // namespace foldfuzz
