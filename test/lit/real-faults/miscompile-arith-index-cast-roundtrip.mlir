// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s
// CHECK: (definite) in IndexCastOfIndexCast on

// kind: miscompile
// reproduces: 16 19 22
// fault: A signed cast from index to a narrow integer and back is removed, losing the truncation.
// cause: IndexCastOfIndexCast
// witness: n=70000 -> 4464 (rewritten gives 70000)
// upstream: https://github.com/llvm/llvm-project/issues/90296
func.func @through_short(%n: index) -> index {
  %lo = arith.index_cast %n : index to i16
  %back = arith.index_cast %lo : i16 to index
  return %back : index
}
