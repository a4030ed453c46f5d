// Integers of known range, and ops at the edge of what such a range allows.
#pragma once

#include "generators/core/BuildContext.h"

namespace foldfuzz {

/// Applies an op or two to an integer or index, with operands of known range.
/// The result may be of another integer type.
Value computeInRange(BuildContext &ctx, Value value);

/// The recipe that does so with a value of known range.
void buildRanges(BuildContext &ctx);

} // namespace foldfuzz
