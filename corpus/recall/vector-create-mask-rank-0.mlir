// kind: crash
// release: 19
// signature: vector.create_mask-canonicalize-7fc9
// fault: The constant bound of a mask of rank 0 is matched with a size that its type does not have.
// report: https://github.com/llvm/llvm-project/pull/99314
func.func @f() -> vector<i1> {
  %n = arith.constant 5 : index
  %r = vector.create_mask %n : vector<i1>
  return %r : vector<i1>
}
