// kind: invalid
// rule: SimplifyAffineOp
// signature: affine.store-printer-37b7
// also: affine.load-printer-c9fd affine.parallel-printer-a1f6 affine.vector_load-printer-2fc0
// fault: Composing maps puts results of one op into the subscripts of an access, where the parser cannot tell them apart.
// cause: SimplifyAffineOp, and the parser of maps with inline operands
// releases: 16? 19? 21 22
// confirmed: mlir-opt -canonicalize prints IR that does not parse
// report: https://github.com/llvm/llvm-project/pull/215539
// source: reading
// disputed: The fault is real, but it is the parser's: the rewritten IR verifies, and its generic form parses.
func.func @f(%m: memref<?x?xi8>, %v: i8) {
  affine.for %k = 0 to 8 {
    %d:2 = affine.delinearize_index %k into (4) : index, index
    %i = affine.apply affine_map<(d0) -> (d0 + 1)>(%d#0)
    %j = affine.apply affine_map<(d0) -> (d0 + 1)>(%d#1)
    affine.store %v, %m[%i, %j] : memref<?x?xi8>
  }
  return
}
