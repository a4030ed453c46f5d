// Operands and ops that work on scalars, or on each element of a container.
#pragma once

#include "generators/core/Types.h"

namespace foldfuzz {

/// A scalar, vector or tensor whose elements are among `scalars`.
Value someNumbers(BuildContext &ctx, Scalars scalars, bool ranked = false);

/// A second operand to go with `first`, of its type and sizes: a constant, the
/// same value, one that it was computed from, one computed the same way, or
/// any.
Value partner(BuildContext &ctx, Value first);

/// `first` and a partner, in either order.
std::pair<Value, Value> withPartner(BuildContext &ctx, Value first);

/// Builds and offers the op of this name, with flags as the policy has them.
/// Its results have the sizes of its last operand.
Operation *emitElementwise(BuildContext &ctx, StringRef name,
                           ValueRange operands, TypeRange results,
                           ArrayRef<NamedAttribute> attributes = {});

/// A binary integer op, as a row of a recipe's table.
struct IntegerOp {
  enum Kind : uint8_t {
    Add,
    Subtract,
    Multiply,
    /// Undefined for a right operand of zero.
    Divide,
    /// Poison unless the right operand is below the width.
    Shift,
    /// Always defined, and not followed by the concrete run.
    Other,
  };
  StringLiteral name;
  Kind kind = Other;
};

/// Applies `op` to `first` and a partner for which it is mostly defined.
Value emitIntegerOp(BuildContext &ctx, const IntegerOp &op, Value first);

} // namespace foldfuzz
