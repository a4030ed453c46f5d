// How one kernel departs from plain loops over plain accesses.
#pragma once

#include "lib/support/Random.h"

#include "mlir/IR/Value.h"

namespace foldfuzz {

/// The numbers are chances in a hundred.
struct KernelStyle {
  /// A pass gives up on most of these features, so only one or two are on.
  static KernelStyle draw(Random &random, bool isAffine);

  /// An access is an op of `affine`, where its subscripts allow that.
  unsigned affine = 0;
  /// It moves a vector.
  unsigned vectors = 0;
  /// A subscript is not just the counter of its dimension.
  unsigned irregular = 0;
  /// It has a constant offset; that offset is one that only `symbol` tells.
  unsigned shifted = 0, symbolic = 0;
  /// A buffer has a second name.
  unsigned aliased = 0;
  /// A loop's end is an argument; it has another start, step or length than the
  /// others; it carries a value.
  unsigned unknownBounds = 0, oddBounds = 0, carries = 0;
  /// A statement is a branch, a call, a copy, or that of any other recipe.
  unsigned branches = 0, calls = 0, copies = 0, others = 0;

  /// Each iteration must have its own element, so a vector has only one.
  bool isOwned = false;
  /// An index that is 1 in the concrete run; null if `symbolic` is 0.
  mlir::Value symbol;
};

} // namespace foldfuzz
