// kind: invalid
// rule: SubViewOpMemRefCastFolder
// signature: memref.subview-SubViewOpMemRefCastFolder-133a
// former: memref.subview-SubViewOpMemRefCastFolder-68c1
// fault: A cast is folded into a subview that overruns the static size of the cast's source.
// cause: SubViewOpMemRefCastFolder
// releases: 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// input: degenerate
// report: no report found
// source: campaign
func.func @tail(%m: memref<4xi8>) -> memref<3xi8, strided<[1], offset: 2>> {
  %any = memref.cast %m : memref<4xi8> to memref<?xi8>
  %r = memref.subview %any[2] [3] [1] : memref<?xi8> to memref<3xi8, strided<[1], offset: 2>>
  return %r : memref<3xi8, strided<[1], offset: 2>>
}
