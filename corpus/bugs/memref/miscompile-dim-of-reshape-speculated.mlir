// kind: miscompile
// rule: DimOfMemRefReshape
// signature: memref.dim-DimOfMemRefReshape-56f1
// fault: A dim that may never run becomes a load that always runs, right after the reshape, with an index that may be out of bounds.
// cause: DimOfMemRefReshape
// releases: 16 19 21 22
// confirmed: mlir-runner prints 0 before and crashes after, for trips = 0 and i = 2^40
// input: ordinary
// report: no report found
// source: reading
func.func @size_per_trip(%m: memref<4xi32>, %shape: memref<?xindex>, %i: index, %trips: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %view = memref.reshape %m(%shape) : (memref<4xi32>, memref<?xindex>) -> memref<*xi32>
  %r = scf.for %k = %c0 to %trips step %c1 iter_args(%sum = %c0) -> index {
    %size = memref.dim %view, %i : memref<*xi32>
    %more = arith.addi %sum, %size : index
    scf.yield %more : index
  }
  return %r : index
}
