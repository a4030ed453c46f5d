// kind: invalid
// rule: vector.load::fold
// signature: vector.load-fold-07fd
// also: memref.cast-fold-eba2 vector.store-fold-849b
// fault: Any ranked cast is folded into its user, even where the user is valid only for the cast's result type.
// cause: memref::foldMemRefCast
// releases: 22
// confirmed: mlir-opt -canonicalize fails to verify
// report: no report found
// source: campaign
func.func @load_pair(%m: memref<8xi32, strided<[?]>>, %i: index) -> vector<2xi32> {
  %dense = memref.cast %m : memref<8xi32, strided<[?]>> to memref<8xi32>
  %r = vector.load %dense[%i] : memref<8xi32>, vector<2xi32>
  return %r : vector<2xi32>
}
