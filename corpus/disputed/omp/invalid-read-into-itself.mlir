// kind: invalid
// rule: memref.cast::fold
// signature: omp.atomic.read-verifier-d3d5
// also: acc.atomic.read-verifier-f326
// fault: Once casts are folded, the verifier sees that both locations of a read are the same.
// cause: the verifier of omp.atomic.read, and of acc.atomic.read
// releases: 16? 19 21 22
// confirmed: mlir-opt -canonicalize fails to verify
// report: no report found
// source: campaign
// disputed: The input breaks the same rule at run time.
func.func @into_itself(%cell: memref<i8>) {
  %loose = memref.cast %cell : memref<i8> to memref<*xi8>
  %same = memref.cast %loose : memref<*xi8> to memref<i8>
  omp.atomic.read %same = %cell : memref<i8>, memref<i8>, i8
  return
}
