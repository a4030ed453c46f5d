// Loads and stores whose subscripts follow the counters of loops.
#pragma once

#include "generators/core/BuildContext.h"
#include "generators/kernels/Style.h"

namespace foldfuzz {

/// A loop's counter, and its least and greatest value in the concrete run.
struct Counter {
  Value value;
  int64_t first, last;
};

/// These stay in bounds in the concrete run. A load gives a scalar, and offers
/// it; a store takes one.
Value emitLoad(BuildContext &ctx, const KernelStyle &style, Value buffer,
               ArrayRef<Counter> counters);
void emitStore(BuildContext &ctx, const KernelStyle &style, Value scalar,
               Value buffer, ArrayRef<Counter> counters);

/// A value that depends on two scalars of one type, which is not offered.
Value combine(BuildContext &ctx, Value lhs, Value rhs);

} // namespace foldfuzz
