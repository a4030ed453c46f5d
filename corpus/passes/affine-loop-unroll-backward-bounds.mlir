// kind: hang
// pipeline: func.func(affine-loop-unroll{unroll-factor=-1})
// rule: affine-loop-unroll
// signature: affine.for-affine_loop_unroll-5b23
// also: affine.for-affine_loop_normalize-2125
// op: affine.for
// fault: The trip count -1 of an empty loop is read as unsigned, and the body is copied until memory runs out.
// cause: getConstantTripCount (LoopAnalysis.cpp)
// releases: 16? 19? 21? 22
// confirmed: mlir-opt aborts under a limit of 3 GB
// input: ordinary
// report: no report found
// source: reading
// flaky: It is a hang or a crash, by whether the limit on time or on memory comes first.
func.func @f(%m: memref<i32>, %x: i32, %n: index) {
  affine.for %i = %n to affine_map<()[s0] -> (s0 - 1)>()[%n] {
    affine.store %x, %m[] : memref<i32>
  }
  return
}
