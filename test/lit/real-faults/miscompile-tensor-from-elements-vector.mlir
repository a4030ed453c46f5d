// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s
// CHECK: (definite) in tensor.from_elements::fold on

// kind: miscompile
// reproduces: 16 19 22
// fault: Vector-typed constant elements are folded as if they were strings and their values are lost.
// cause: FromElementsOp::fold
// witness: no inputs -> [[1,2,3],[1,2,3]] (rewritten gives dense<"">)
// upstream: https://github.com/llvm/llvm-project/pull/183659
// note: upstream report is an assertion; this is the release-build symptom
func.func @boxed() -> tensor<2xvector<3xi16>> {
  %k = arith.constant dense<[1, 2, 3]> : vector<3xi16>
  %r = tensor.from_elements %k, %k : tensor<2xvector<3xi16>>
  return %r : tensor<2xvector<3xi16>>
}
