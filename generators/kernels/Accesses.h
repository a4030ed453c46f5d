// Loads and stores whose subscripts follow the counters of loops.
#pragma once

#include "generators/core/BuildContext.h"

namespace foldfuzz {

/// A loop's counter, and its least and greatest value in the concrete run.
struct Counter {
  Value value;
  int64_t first, last;
};

/// How the accesses of one kernel look, as chances in a hundred.
struct AccessStyle {
  static AccessStyle draw(Random &random, bool isAffine);

  /// The op is of `affine`, where the subscripts allow that.
  unsigned affine;
  /// It moves a vector.
  unsigned vectors;
  /// A subscript is not just the counter of its dimension.
  unsigned irregular;
  /// It has a constant offset, or one that only `symbol` tells.
  unsigned shifted, symbolic;
  /// An index that is 1 in the concrete run; null if `symbolic` is 0.
  Value symbol;

  /// The same, but each iteration has its own element.
  AccessStyle disjoint() const;
};

/// These stay in bounds in the concrete run. A load gives a scalar, and offers
/// it; a store takes one.
Value emitLoad(BuildContext &ctx, const AccessStyle &style, Value buffer,
               ArrayRef<Counter> counters);
void emitStore(BuildContext &ctx, const AccessStyle &style, Value scalar,
               Value buffer, ArrayRef<Counter> counters);

/// A value that depends on two scalars of one type, which is not offered.
Value combine(BuildContext &ctx, Value lhs, Value rhs);

} // namespace foldfuzz
