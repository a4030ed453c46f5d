// kind: invalid
// pipeline: inline
// rule: inline
// signature: func.call-inline-b143
// also: func.call-inline-c8bc
// op: func.call
// former: affine.for-inline-6645
// fault: A callee that uses its argument as an affine symbol is inlined into a loop, where the value is no symbol.
// cause: AffineInlinerInterface::isLegalToInline
// releases: 16 19 21 22
// confirmed: mlir-opt fails to verify its output
// input: ordinary
// report: no report found
// source: reading
func.func private @g(%n: index, %m: memref<?xi32>) -> i32 {
  %v = affine.load %m[symbol(%n)] : memref<?xi32>
  return %v : i32
}
func.func @f(%m: memref<?xi32>, %k: memref<4xindex>) {
  affine.for %i = 0 to 4 {
    %n = affine.load %k[%i] : memref<4xindex>
    %v = func.call @g(%n, %m) : (index, memref<?xi32>) -> i32
    affine.store %v, %m[%i] : memref<?xi32>
  }
  return
}
