// kind: miscompile
// pipeline: func.func(affine-scalrep)
// rule: affine-scalrep
// signature: affine.store-affine_scalrep-965c
// also: affine.vector_load-affine_scalrep-56bd
// op: affine.store
// fault: A vector access counts as touching only its first element, so a store that it reads is erased; for x = 1 and a zeroed buffer the result is [0, 1] and becomes [0, 0].
// cause: MemRefAccess::getAccessRelation
// releases: 16 19 21 22
// confirmed: mlir-runner on both sides, with those values
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%m: memref<2xi32>, %x: i32, %y: i32) -> vector<2xi32> {
  affine.store %x, %m[1] : memref<2xi32>
  %v = affine.vector_load %m[0] : memref<2xi32>, vector<2xi32>
  affine.store %y, %m[1] : memref<2xi32>
  return %v : vector<2xi32>
}
