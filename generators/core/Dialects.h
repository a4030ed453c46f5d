// The ops that a dialect has.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/MLIRContext.h"
#include "mlir/IR/OperationSupport.h"
#include "llvm/ADT/SmallVectorExtras.h"

namespace foldfuzz {

/// MLIRContext::getRegisteredOperationsByDialect finds none for some dialects,
/// depending on which others are loaded.
inline SmallVector<RegisteredOperationName> opsOfDialect(MLIRContext &context,
                                                         StringRef dialect) {
  return llvm::filter_to_vector(context.getRegisteredOperations(),
                                [&](OperationName name) {
                                  return name.getDialectNamespace() == dialect;
                                });
}

} // namespace foldfuzz
