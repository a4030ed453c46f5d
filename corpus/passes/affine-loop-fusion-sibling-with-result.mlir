// kind: crash
// pipeline: func.func(affine-loop-fusion{mode=sibling maximal=true})
// rule: affine-loop-fusion
// signature: affine.for-affine_loop_fusion-24ef
// also: affine.for-affine_loop_fusion-ae13 affine.for-affine_loop_fusion-7ea3
// op: affine.for
// fault: A sibling loop is erased after fusion although its result has a use.
// cause: GreedyFusion::fuseWithSiblingNodes
// releases: 16? 19? 21 22
// confirmed: mlir-opt fails to verify its output, in which a returned value has no type
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/216464
// source: campaign
func.func @f(%m: memref<2xi32>, %x: i32) -> (i32, i32) {
  %s = affine.for %i = 0 to 2 iter_args(%a = %x) -> i32 {
    %e = affine.load %m[%i] : memref<2xi32>
    %b = arith.subi %e, %a : i32
    affine.yield %b : i32
  }
  %p = affine.for %i = 0 to 2 iter_args(%a = %x) -> i32 {
    %e = affine.load %m[%i] : memref<2xi32>
    %b = arith.muli %a, %e : i32
    affine.yield %b : i32
  }
  return %s, %p : i32, i32
}
