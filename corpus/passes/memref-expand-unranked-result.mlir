// kind: invalid
// pipeline: memref-expand
// rule: memref-expand
// signature: memref.reshape-memref_expand-47db
// pattern: MemRefReshapeOpConverter
// op: memref.reshape
// fault: A reshape to an unranked type becomes a reinterpret_cast, with sizes that are read from that type as if it were ranked.
// cause: MemRefReshapeOpConverter
// releases: 16 19 21 22
// confirmed: mlir-opt fails to verify its output
// input: ordinary
// report: no report found
// flaky: It takes the sizes from memory that belongs to no shape.
// source: campaign
func.func @f(%m: memref<4xi32>, %shape: memref<2xindex>) -> memref<*xi32> {
  %r = memref.reshape %m(%shape) : (memref<4xi32>, memref<2xindex>) -> memref<*xi32>
  return %r : memref<*xi32>
}
