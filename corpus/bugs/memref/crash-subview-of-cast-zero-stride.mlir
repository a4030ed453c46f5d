// kind: crash
// rule: SubViewOpMemRefCastFolder
// signature: memref.subview-SubViewOpMemRefCastFolder-b6fd
// fault: Type inference gives up on a stride of zero, which the verifier accepts, and its null result is used.
// cause: getCanonicalSubViewResultType
// releases: 16? 19? 21 22
// confirmed: mlir-opt -canonicalize crashes
// input: degenerate
// report: no report found
// source: campaign
func.func @repeat_first(%m: memref<4xi8>) -> memref<1xi8, strided<[0]>> {
  %any = memref.cast %m : memref<4xi8> to memref<?xi8>
  %r = memref.subview %any[0] [1] [0] : memref<?xi8> to memref<1xi8, strided<[0]>>
  return %r : memref<1xi8, strided<[0]>>
}
