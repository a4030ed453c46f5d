#pragma once

#include "mlir/IR/Builders.h"

namespace foldfuzz::compat {

/// `Op::create`, for the classes that MLIR writes by hand, such as
/// arith::ConstantIndexOp. Where they have none of their own, they inherit one
/// that takes 0 for a null attribute.
template <typename Op, typename... Arguments>
Op create(mlir::OpBuilder &builder, mlir::Location loc,
          Arguments &&...arguments) {
  mlir::OperationState state(loc, Op::getOperationName());
  Op::build(builder, state, std::forward<Arguments>(arguments)...);
  return mlir::cast<Op>(builder.create(state));
}

} // namespace foldfuzz::compat
