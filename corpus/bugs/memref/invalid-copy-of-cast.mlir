// kind: invalid
// rule: memref.copy::fold
// signature: memref.copy-fold-10d9
// fault: A cast is folded into a copy although the static sizes of its two sides then differ.
// cause: CopyOp::fold
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: degenerate
// report: no report found
// source: campaign
func.func @copy(%from: memref<2xi32>, %to: memref<3xi32>) {
  %any = memref.cast %from : memref<2xi32> to memref<?xi32>
  memref.copy %any, %to : memref<?xi32> to memref<3xi32>
  return
}
