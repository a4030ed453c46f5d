// Which elements an op may touch, by interval arithmetic on its indices.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/AffineMap.h"
#include "mlir/Interfaces/ViewLikeInterface.h"

namespace foldfuzz::refinement {

/// From `low` to `high`, both included. By default, any number.
struct Interval {
  /// Nothing is known of a number this far from zero, so none can wrap.
  static constexpr int64_t far = 1 << 30;

  bool isAny() const { return low <= -far || high >= far; }
  bool isPoint() const { return low == high; }
  bool operator==(const Interval &) const = default;

  int64_t low = -far, high = far;
};

/// An interval for each dimension, or nothing for no element at all.
using Box = std::optional<SmallVector<Interval, 4>>;

Box everything(Value value);
Box hull(const Box &a, const Box &b);
bool meet(const Box &a, const Box &b);

struct Bounds {
  Interval low, high, step;
};

class Footprints {
public:
  Interval rangeOf(OpFoldResult number) const;
  /// Of the loop whose counter this is.
  std::optional<Bounds> boundsOf(Value counter) const;
  /// The elements of a shaped operand that its op may read or write.
  Box touched(OpOperand &operand) const;
  /// What `map` gives on the points of `box`.
  Box image(AffineMap map, const Box &box) const;
  /// From the indices of a slice to those of the whole, and back. `part` is the
  /// slice, whose type may leave out unit dimensions.
  Box toWhole(OffsetSizeAndStrideOpInterface op, Value part,
              const Box &box) const;
  Box toPart(OffsetSizeAndStrideOpInterface op, Value part,
             const Box &box) const;

  /// The counters that take only some of their values.
  DenseMap<Value, Interval> narrowed;

private:
  Interval compute(Operation *op) const;
  SmallVector<Interval, 4> rangesOf(ValueRange values) const;
  Interval extreme(AffineMap map, ValueRange operands, bool isMax) const;

  /// Bounds the work on a long chain of arithmetic.
  mutable unsigned depth = 0;
};

} // namespace foldfuzz::refinement
