// What stands in for the class of an op that this MLIR lacks. CMake declares
// one for each such class that we name, ahead of every source file.
#pragma once

#include "mlir/IR/OpDefinition.h"

namespace foldfuzz::compat {

/// No op is ever of this class, so code that matches it is dead. It has no
/// builders and no accessors of its own.
template <typename Self>
struct AbsentOp : mlir::Op<Self, mlir::OpTrait::VariadicOperands,
                           mlir::OpTrait::VariadicResults> {
  explicit AbsentOp(mlir::Operation *op = nullptr) : AbsentOp::Op(op) {}
  static bool classof(mlir::Operation *) { return false; }
  static constexpr llvm::StringLiteral getOperationName() { return "absent"; }
};

/// Whether this MLIR has the op.
template <typename Op>
constexpr bool has = !std::is_base_of_v<AbsentOp<Op>, Op>;

} // namespace foldfuzz::compat
