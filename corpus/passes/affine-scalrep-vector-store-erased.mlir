// kind: miscompile
// pipeline: func.func(affine-scalrep)
// rule: affine-scalrep
// signature: affine.vector_store-affine_scalrep-a098
// op: affine.vector_store
// former: affine.store-affine_scalrep-d410
// fault: A vector store is erased because a scalar store to its first element follows; for x = 1 and v = [7, 8] the buffer is [1, 8] and becomes [1, 0].
// cause: findUnusedStore, which does not compare the stored types
// releases: 16 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: no report found
// source: reading
func.func @f(%m: memref<2xi32>, %x: i32, %v: vector<2xi32>) {
  affine.vector_store %v, %m[0] : memref<2xi32>, vector<2xi32>
  affine.store %x, %m[0] : memref<2xi32>
  return
}
