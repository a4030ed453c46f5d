// kind: invalid
// rule: affine.max::fold
// signature: builtin.affine_map-printer-921c
// also: builtin.integer_set-printer-4068 affine.for-affine_loop_normalize-751c affine.linearize_index-affine_expand_index_ops_as_affine-d2aa memref.load-affine_raise_from_memref-b97e memref.store-affine_raise_from_memref-06eb
// fault: The constant INT64_MIN is moved into a map or a set, where the parser rejects it.
// cause: canonicalizeMapOrSetAndOperands, and the parser of affine constants
// releases: 16 19 21 22
// confirmed: mlir-opt -canonicalize prints IR that does not parse
// report: https://github.com/llvm/llvm-project/pull/186155
// source: campaign
// disputed: The fault is real, but it is the parser's: the rewritten IR verifies.
func.func @f(%x: index) -> index {
  %min = arith.constant -9223372036854775808 : index
  %r = affine.max affine_map<()[s0, s1] -> (s0, s1)>()[%x, %min]
  return %r : index
}
