// REQUIRES: mlir-22.1.8
// RUN: %exits 1 foldfuzz check %s | FileCheck %s
// CHECK: (definite) in vector.mask::fold on

// kind: crash
// reproduces: 22
// fault: An all-true mask around a region with no maskable op makes the folder use a null op.
// cause: MaskOp::fold
// upstream: https://github.com/llvm/llvm-project/pull/183781
func.func @masked_nothing(%a: vector<3xi16>, %b: vector<3xi16>) -> vector<3xi16> {
  %m = vector.constant_mask [3] : vector<3xi1>
  %r = vector.mask %m, %b { vector.yield %a : vector<3xi16> } : vector<3xi1> -> vector<3xi16>
  return %r : vector<3xi16>
}
