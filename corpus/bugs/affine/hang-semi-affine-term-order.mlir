// kind: hang
// rule: SimplifyAffineOp
// signature: affine-SimplifyAffineOp-99b6
// fault: Two quotients of one dimension change places each time that a semi-affine sum is simplified.
// cause: getSemiAffineExprFromFlatForm
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize does not end
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%m: memref<?xi32>, %v: i32, %n: index) {
  affine.for %i = 0 to 8 {
    affine.store %v, %m[%i * symbol(%n) + %i floordiv 2 + %i ceildiv 2 + symbol(%n)] : memref<?xi32>
  }
  return
}
