// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s
// CHECK: (definite) in IndexCastUIOfIndexCastUI on

// kind: miscompile
// reproduces: 16 19 22
// fault: An unsigned cast from index to a narrow integer and back is removed, losing the truncation.
// cause: IndexCastUIOfIndexCastUI
// witness: n=37 -> 5 (rewritten gives 37)
// upstream: https://github.com/llvm/llvm-project/issues/90238
func.func @through_nibble(%n: index) -> index {
  %lo = arith.index_castui %n : index to i4
  %back = arith.index_castui %lo : i4 to index
  return %back : index
}
