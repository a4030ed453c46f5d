// The operations that an atomic update or a reduction can name.
#pragma once

#include "lib/semantics/State.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

namespace foldfuzz::semantics {

Scalar combine(State &state, arith::AtomicRMWKind kind, Type type,
               const Scalar &old, const Scalar &operand);

/// Whether updates of this kind give one result in any order.
bool commutes(arith::AtomicRMWKind kind);

} // namespace foldfuzz::semantics
