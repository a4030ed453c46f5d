// kind: miscompile
// pipeline: func.func(affine-loop-fusion)
// rule: affine-loop-fusion
// signature: affine.load-affine_loop_fusion-ebe9
// op: affine.load
// fault: The private buffer covers only what the producer writes, although the consumer reads another element.
// cause: createPrivateMemRef
// releases: 16 19 21 22
// confirmed: mlir-opt gives a load at index -1 of a buffer of one element
// input: ordinary
// report: https://github.com/llvm/llvm-project/issues/212039
// source: campaign
func.func @f(%arg0: memref<2xi8>, %arg1: memref<?xi8>, %arg2: i8) {
  affine.for %arg3 = 0 to 2 {
    affine.store %arg2, %arg1[%arg3] : memref<?xi8>
    affine.store %arg2, %arg0[1] : memref<2xi8>
  }
  affine.for %arg3 = 0 to 1 {
    %0 = affine.load %arg0[0] : memref<2xi8>
    affine.store %0, %arg1[0] : memref<?xi8>
  }
  return
}
