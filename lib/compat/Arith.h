#pragma once

#include "mlir/Dialect/Arith/IR/Arith.h"

namespace foldfuzz::compat {

/// AtomicRMWKind::xori. Where that is missing, a value that no op holds, since
/// the semantics of other reductions need one all the same.
constexpr auto xorKind = []<typename Kind = mlir::arith::AtomicRMWKind> {
  if constexpr (requires { Kind::xori; })
    return Kind::xori;
  else
    return Kind(mlir::arith::getMaxEnumValForAtomicRMWKind() + 1);
}();

} // namespace foldfuzz::compat
