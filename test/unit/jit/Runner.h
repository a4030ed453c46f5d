// Runs many small programs in few processes of mlir-opt and mlir-runner.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/MLIRContext.h"

#include <string>
#include <vector>

namespace foldfuzz::jit {

struct Run {
  enum class End : uint8_t { NotLowered, Failed, Finished };
  End end = End::NotLowered;
  /// For each call of the harness, the integers that it printed.
  std::vector<SmallVector<APInt>> calls;
};

/// Lowers each program, and calls its `@entry`.
std::vector<Run> runAll(MLIRContext &context, ArrayRef<std::string> programs);

} // namespace foldfuzz::jit
