// What fastmath flags allow an op to give.
#pragma once

#include "lib/semantics/State.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

namespace foldfuzz::semantics {

using arith::FastMathFlags;

/// The flags that let a result be computed in another way.
constexpr FastMathFlags looseFlags =
    FastMathFlags::reassoc | FastMathFlags::arcp | FastMathFlags::contract |
    FastMathFlags::afn;

FastMathFlags flagsOf(Operation *op);

/// The name of `op`, or of the op of `arith` or `math` whose meaning it shares.
StringRef meaningOf(Operation *op);
template <typename... Ops>
bool means(Operation *op) {
  return llvm::is_contained({StringRef(Ops::getOperationName())...},
                            meaningOf(op));
}

/// Whether `nnan` or `ninf` makes poison of `value`.
Term breaksFlags(FastMathFlags flags, const Float &value);

/// Under `nsz`: `usual`, with either sign where `condition` holds.
Scalar withEitherSign(State &state, const Term &condition, const Scalar &usual,
                      const Format &format);

/// The result of an op under its loose `flags`. It may be `usual` or one of
/// `others`, and unless that list `isComplete`, something else again. For the
/// solver, each flag is an unknown function of the usual result.
Scalar loosen(State &state, FastMathFlags flags, Scalar usual,
              ArrayRef<Float> others = {}, bool isComplete = false);

/// What the loose flags of an elementwise op allow, given the ops that feed it.
class Leeway {
public:
  Leeway(State &state, Operation *op);

  /// The values beyond the op's operands that another computation reads.
  ArrayRef<Value> reads() const { return inner; }
  /// `operands` are those of the op, and then what it `reads`.
  Scalar apply(ArrayRef<Val> operands, const Scalar &usual,
               const Format &format) const;

private:
  /// An operand, and where its own operands are among those of `apply`.
  struct Feed {
    unsigned operand, first;
    Operation *producer;
  };

  bool has(FastMathFlags flag) const { return bitEnumContainsAny(flags, flag); }
  bool isModelled() const;

  State *state;
  Operation *op;
  FastMathFlags flags;
  SmallVector<Feed, 2> feeds;
  SmallVector<Value, 4> inner;
  bool isComplete = false;
};

} // namespace foldfuzz::semantics
