// Names from LLVM and MLIR that the whole project uses unqualified.
#pragma once

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/Error.h"

namespace foldfuzz {

using namespace mlir;
using llvm::Error;
using llvm::Expected;

/// An error that is only its message. The message names the cause.
inline Error makeError(const Twine &message) {
  return llvm::createStringError(message);
}

} // namespace foldfuzz
