// kind: invalid
// rule: SimplifyAffineOp
// signature: builtin.affine_map-printer-921c
// fault: A loop counter that is used as a symbol is made a dimension even where it is a divisor, which is not affine.
// cause: legalizeDemotedDims
// releases: 21 22
// confirmed: mlir-opt -canonicalize prints IR that does not parse
// input: ordinary
// report: no report found
// source: reading
func.func @f(%m: memref<8xindex>, %n: index) {
  affine.for %i = 1 to 8 {
    %r = affine.min affine_map<()[s0, s1] -> (s0 floordiv s1, 5)>()[%n, %i]
    affine.store %r, %m[%i] : memref<8xindex>
  }
  return
}
