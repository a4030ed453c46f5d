// kind: crash
// release: 21
// signature: vector.from_elements-fold-bc41
// shares: ../bugs/vector/crash-from-elements-undef.mlir
// fault: The fold reads a poison element as a number.
// report: https://github.com/llvm/llvm-project/pull/158528
func.func @f() -> vector<2xi8> {
  %p = ub.poison : i8
  %c = arith.constant 3 : i8
  %r = vector.from_elements %c, %p : vector<2xi8>
  return %r : vector<2xi8>
}
