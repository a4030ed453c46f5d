// Reductions whose order is not promised.
#pragma once

#include "lib/semantics/State.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

namespace foldfuzz::semantics {

/// How a reduction takes in a term.
struct Reducer {
  enum class Kind : uint8_t { Commutative, FloatSum, FloatProduct, Other };
  Kind kind = Kind::Other;
  /// For a sum or a product that is read from IR: the value that it takes in.
  Value term;

  static Reducer of(arith::AtomicRMWKind kind);
  /// Of a body that makes `yielded` out of `carried`.
  static Reducer of(Value carried, Value yielded);

  bool rounds() const {
    return kind == Kind::FloatSum || kind == Kind::FloatProduct;
  }
};

/// Whether this run must answer for every order of its reductions.
bool coversOrders(State &state);

/// `total` is a float sum or product of `terms` in one order. Returns a value
/// that stands for any order and grouping: itself if no step rounds, and
/// otherwise itself as moved by RunOptions::nudge.
Scalar inAnyOrder(State &state, const Reducer &reducer, Type type,
                  const Scalar &total, ArrayRef<Val> terms);

/// `totals` are what `step` makes of `start` and the terms below `count`, in
/// that order. Releases each total that another order changes. All orders of a
/// few terms are tried; of more, the reverse and each swap of neighbours.
void releaseIfOrderMatters(State &state, ArrayRef<Val> start, size_t count,
                           function_ref<Yield(size_t, ArrayRef<Val>)> step,
                           MutableArrayRef<Val> totals);

} // namespace foldfuzz::semantics
