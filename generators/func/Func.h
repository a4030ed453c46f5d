// Private functions, and calls of them.
#pragma once

#include "generators/core/BuildContext.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace foldfuzz {

struct Callee {
  func::FuncOp function;
  /// The run-time sizes that each parameter is to have.
  SmallVector<Sizes> sizes;
};

/// Adds a private function to the module. Its parameters are the arguments that
/// `fill` asks for, and it returns what is left unused.
Callee defineCallee(BuildContext &ctx, function_ref<void(BuildContext &)> fill);

/// `first`, and then some value for each further parameter.
SmallVector<Value> operandsFor(BuildContext &ctx, const Callee &callee,
                               ValueRange first = {});

} // namespace foldfuzz
